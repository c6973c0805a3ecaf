import * as vscode from 'vscode';
import { type PlacedField, RectsDocument } from '../../core/document/document';
import { faultsOf } from '../../core/document/findings';
import { exportCsv, lostInCsv } from '../../core/formats/export/csv';
import { exportHtml } from '../../core/formats/export/html';
import { exportJson } from '../../core/formats/export/json';
import { exportSvg } from '../../core/formats/export/svg/svg';
import { showName } from '../../core/syntax/names';
import { readPlayerBundle } from '../../server/player-bundle';
import { fileNameOf } from './documents';
import { showError, showInformation } from './notifications';

interface Choice extends vscode.QuickPickItem {
  readonly extension: string;
  /** What it covers. */
  readonly fields: readonly PlacedField[];
  readonly write: () => Iterable<string> | Promise<Iterable<string>>;
  readonly lost?: () => string | undefined;
}

/** Registers "Export…", which saves the file in view as a picture, a page or data. */
export function registerExport(): vscode.Disposable {
  return vscode.commands.registerCommand('rects.export', async () => {
    // While the preview has the focus, no text editor is the active one.
    const editor = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
      (it) => it?.document.languageId === 'rects',
    );
    if (editor) await exportFrom(editor);
    else showError('Open the .rects file that you want to export.');
  });
}

async function exportFrom(editor: vscode.TextEditor): Promise<void> {
  const document = RectsDocument.parse(editor.document.getText());
  const current = document.fieldAt(editor.selection.active.line) ?? document.fields.at(0);
  if (!current) {
    const message = document.strayErrors.at(0)?.message ?? 'This file is empty.';
    showError(`There is no field to export. ${message}`);
    return;
  }

  const choice = await vscode.window.showQuickPick(choicesFor(document, current), {
    placeHolder: 'Export as',
  });
  if (!choice) return;
  const fault = choice.fields.flatMap(faultsOf).at(0);
  if (fault) {
    const message = `Mend line ${fault.line + 1} before you export. ${fault.message}`;
    showError(message, editor.document.uri, fault);
    return;
  }

  const target = await vscode.window.showSaveDialog({
    title: `Export as ${choice.label}`,
    saveLabel: 'Export',
    defaultUri: besides(editor.document, choice.extension),
    filters: { [choice.label]: [choice.extension] },
  });
  if (!target) return;
  const text = [...(await choice.write())].join('');
  await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(text));
  const message = [`Exported ${fileNameOf(target)}.`, choice.lost?.()].filter(Boolean).join(' ');
  showInformation(message);
}

function choicesFor(document: RectsDocument, current: PlacedField): Choice[] {
  const { fields } = document;
  const { name } = current.field;
  const which = name === undefined ? `this ${current.kind}` : showName(name);
  const layouts = fields.filter((placed) => placed.kind === 'layout');
  const choices: (Choice | false)[] = [
    {
      label: 'SVG',
      description: `A picture of ${which}, with its findings`,
      extension: 'svg',
      fields: [current],
      write: () => exportSvg(document, current),
    },
    current.kind === 'puzzle' && {
      label: 'HTML',
      description: `A page that plays ${which} offline`,
      extension: 'html',
      fields: [current],
      write: () => [exportHtml(current, readPlayerBundle())],
    },
    {
      label: 'JSON',
      description: 'Every field, for a game to load',
      extension: 'json',
      fields,
      write: () => exportJson(fields),
    },
    layouts.length > 0 && {
      label: 'CSV',
      description: 'A table of the rectangles of every layout',
      extension: 'csv',
      fields: layouts,
      write: () => exportCsv(layouts),
      lost: () => lostInCsv(fields),
    },
  ];
  return choices.filter((choice) => choice !== false);
}

function besides(
  { uri, isUntitled }: vscode.TextDocument,
  extension: string,
): vscode.Uri | undefined {
  const name = `${fileNameOf(uri).replace(/\.rects$/i, '')}.${extension}`;
  if (!isUntitled) return vscode.Uri.joinPath(uri, '..', name);
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  return folder && vscode.Uri.joinPath(folder, name);
}
