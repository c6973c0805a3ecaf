import type * as vscode from 'vscode';
import { readDocument, type ReadDependency, type ReadResult } from '../../../core/formats';
import { readAsEdited } from './files';
import type { WorkspaceRules } from './rules';

/** Reads another tool's file, with its unsaved edits, under the rules that name it if any do. */
export async function readImported(
  file: vscode.Uri,
  workspaceRules: WorkspaceRules,
  readDependency: ReadDependency,
): Promise<ReadResult> {
  const rules = (await workspaceRules.rulingOf(file))?.rules;
  return readAsEdited(file).then(
    (text) => readDocument({ fileName: file.path, text, rules, readDependency }),
    (error: unknown) => ({ outcome: 'refused', message: (error as Error).message }),
  );
}
