import * as vscode from 'vscode';
import { counted, withCommas } from '../../core/diagnostics';
import { asListLabel } from '../../core/ide';
import { firstRuleFor } from '../../core/project';
import { includeEdit, isRectsFile, RULES_FILE_NAME } from '../../core/rules';
import { Queue } from '../../core/tasks';
import { CHECK_WORKSPACE, MATCHED_FILES, PICK_FILE_COMMAND } from '../../protocol';
import type { CheckSummary, MatchedFile } from '../../protocol';
import { fileNameOf } from './documents';
import { currentProject, pathOf, uriOf } from './files';
import { showError, showInformation } from './notifications';
import type { Server } from './language-server';

/** Registers "Check Files Like This One" and "Check Workspace". */
export function registerChecks(server: Server): vscode.Disposable {
  // One at a time, so that a second click sees the line that the first has added.
  const including = new Queue();
  // A second click joins the check that is under way.
  let checking: Promise<void> | undefined;
  return vscode.Disposable.from(
    vscode.commands.registerCommand('rects.checkFilesLikeThis', (clicked?: unknown) => {
      const file = clicked instanceof vscode.Uri ? clicked : activeFile();
      return including.run(() => checkFilesLike(file));
    }),
    vscode.commands.registerCommand(
      'rects.checkWorkspace',
      () => (checking ??= checkWorkspace(server).finally(() => (checking = undefined))),
    ),
    vscode.commands.registerCommand(PICK_FILE_COMMAND, (uri: string, line: number) =>
      pickFile(server.client.sendRequest(MATCHED_FILES, { uri, line })),
    ),
  );
}

async function pickFile(files: Promise<MatchedFile[]>): Promise<void> {
  const choices = files.then((all) =>
    all.map(({ uri, path }) => ({ label: asListLabel(path), uri })),
  );
  const picked = await vscode.window.showQuickPick(choices, {
    placeHolder: 'Open a file that this line matches',
  });
  if (picked) await vscode.window.showTextDocument(vscode.Uri.parse(picked.uri));
}

function activeFile(): vscode.Uri | undefined {
  return vscode.window.activeTextEditor?.document.uri;
}

async function checkFilesLike(file: vscode.Uri | undefined): Promise<void> {
  const folder = file && vscode.workspace.getWorkspaceFolder(file);
  if (!file || !folder) {
    showError('Open a map, an atlas or a label file that is saved in a folder of the workspace.');
    return;
  }
  if (isRectsFile(file.path)) {
    showInformation('Every .rects file is checked, with no rule.');
    return;
  }

  const [project, path] = [currentProject(), pathOf(file)];
  const resolved = await project.rulesFor(path);
  const uri = resolved
    ? uriOf(resolved.rulesFile.path)
    : vscode.Uri.joinPath(folder.uri, RULES_FILE_NAME);
  const section = resolved?.rulesFile.rules.sectionsFor(resolved.relativePath).at(0);
  if (section) {
    const place = { line: section.line, start: 0, end: 0 };
    showInformation(`${RULES_FILE_NAME} already matches ${fileNameOf(file)}.`, uri, place);
    return;
  }
  const line = await firstRuleFor(project, path, resolved?.rulesFile.folder ?? pathOf(folder.uri));
  if (typeof line !== 'string') {
    showError(`No rule was added, because ${fileNameOf(file)} cannot be read. ${line.refusal}`);
    return;
  }

  if (!resolved) {
    const creation = new vscode.WorkspaceEdit();
    creation.createFile(uri, { ignoreIfExists: true });
    await vscode.workspace.applyEdit(creation);
  }
  const document = await vscode.workspace.openTextDocument(uri);
  if (!(await addFilesLine(document, line))) {
    showError(`${RULES_FILE_NAME} could not be written.`);
    return;
  }
  const place = { line: document.lineCount - 2, start: 0, end: 0 };
  showInformation(`Added ${line} to ${RULES_FILE_NAME}.`, uri, place);
  await vscode.window.showTextDocument(file);
}

/** The rules are saved for the command, unless the user has unsaved edits there. */
async function addFilesLine(rules: vscode.TextDocument, line: string): Promise<boolean> {
  const { isDirty } = rules;
  const { range, text } = includeEdit(rules.getText(), line);
  const edit = new vscode.WorkspaceEdit();
  edit.insert(rules.uri, new vscode.Position(range.start.line, range.start.character), text);
  return (await vscode.workspace.applyEdit(edit)) && (isDirty || (await rules.save()));
}

async function checkWorkspace(server: Server): Promise<void> {
  if (!vscode.workspace.workspaceFolders?.length) {
    showError('Open the folder that you want to check.');
    return;
  }
  const summary = await server.requestWithProgress('Checking', CHECK_WORKSPACE, {});
  if (summary.withProblems > 0)
    await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
  showInformation(describe(summary));
}

function describe({ checked, files, withProblems, unmatched }: CheckSummary): string {
  if (files === 0) {
    return 'There is no .rects file to check. To check a map, an atlas or labels, open one and run "Rects: Check Files Like This One".';
  }
  const all = counted(files, 'file');
  const done =
    checked < files ? `Stopped after ${withCommas(checked)} of ${all}` : `Checked ${all}`;
  const found = withProblems === 0 ? 'no problems' : `${withCommas(withProblems)} with problems`;
  const notChecked =
    unmatched > 0 ? ` Not checked: ${counted(unmatched, 'file')} that no rule matches.` : '';
  return `${done}: ${found}.${notChecked}`;
}
