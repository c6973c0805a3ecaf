// The lens on each `files` line of an open `rules.rects`, which counts the files that it matches.
import { CodeLensRefreshRequest } from 'vscode-languageserver';
import type { CodeLens, Connection, InitializeParams } from 'vscode-languageserver';
import { counted } from '../../core/diagnostics';
import { Selection } from '../../core/project';
import { isRectsFile, isRulesFile, Rules, type Section } from '../../core/rules';
import {
  clientOptionsOf,
  MATCHED_FILES,
  PICK_FILE_COMMAND,
  RECTS_FILES,
  uriOfPath,
} from '../../protocol';
import type { MatchedFile } from '../../protocol';
import type { Workspace } from '../workspace/workspace';
import { ignoreFailure } from './requests';

export class RulesFeatures {
  private canPickFiles = false;

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
  ) {
    connection.onRequest(RECTS_FILES, async () => {
      const { files } = await Selection.of(workspace.project, workspace.files.folders);
      return [...files].filter(isRectsFile).map(uriOfPath);
    });
    connection.onRequest(MATCHED_FILES, async ({ uri, line }) => {
      const matches = await this.matchesIn(uri);
      return [...matches].find(([section]) => section.line === line)?.[1] ?? [];
    });
  }

  initialize(params: InitializeParams): void {
    const { capabilities } = params;
    this.canPickFiles = clientOptionsOf(params).commands.includes(PICK_FILE_COMMAND);
    if (!this.canPickFiles || !capabilities.workspace?.codeLens?.refreshSupport) return;
    this.workspace.project.onDidChange(() => {
      if (!this.workspace.documents.some(({ path }) => isRulesFile(path))) return;
      ignoreFailure(this.connection.sendRequest(CodeLensRefreshRequest.type));
    });
  }

  async lensesOf(uri: string): Promise<CodeLens[]> {
    if (!this.canPickFiles) return [];
    return [...(await this.matchesIn(uri))].map(([{ line }, { length }]) => {
      const start = { line, character: 0 };
      const command =
        length > 0
          ? { title: counted(length, 'file'), command: PICK_FILE_COMMAND, arguments: [uri, line] }
          : { title: 'No file matches', command: '' };
      return { range: { start, end: start }, command };
    });
  }

  private async matchesIn(uri: string): Promise<Map<Section, MatchedFile[]>> {
    const { project } = this.workspace;
    const open = this.workspace.getRects(uri);
    if (!open || !isRulesFile(open.path)) return new Map();
    const rules = Rules.of(open.document);
    const matches = new Map(rules.sections.map((section) => [section, [] as MatchedFile[]]));
    for (const file of (await Selection.of(project, [open.path])).files) {
      const path = (await project.rulesFor(file))?.relativePath;
      if (path === undefined) continue;
      for (const section of rules.sectionsFor(path))
        matches.get(section)?.push({ uri: uriOfPath(file), path });
    }
    return matches;
  }
}
