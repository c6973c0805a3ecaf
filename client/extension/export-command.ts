import * as vscode from 'vscode';
import { type PlacedField, type PlacedPuzzle, RectsDocument } from '../../core/document';
import { faultsOf } from '../../core/document';
import { counted } from '../../core/findings/prose';
import { exportCsv, lostInCsv } from '../../core/formats/export/csv';
import { exportPage, levelsOf } from '../../core/formats/export/html';
import { exportJson } from '../../core/formats/export/json';
import { exportSvg } from '../../core/formats/export/svg/svg';
import { showName } from '../../core/syntax';
import { fileNameOf } from './documents';
import { fileInView, type InView } from './file-in-view';
import { showError, showInformation } from './notifications';
import { readPlayerBundle } from './player-bundle';
import type { Preview } from './preview/commands';

interface Choice extends vscode.QuickPickItem {
  readonly extension: string;
  /** What it covers. */
  readonly fields: readonly PlacedField[];
  readonly write: () => Iterable<string> | Promise<Iterable<string>>;
  readonly lost?: () => string | undefined;
}

/** Without it, Excel reads a table in the system's old encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** Registers "Export…", which saves the file in view as a picture, a page or data. */
export function registerExport(
  { extensionUri }: vscode.ExtensionContext,
  preview: Preview,
): vscode.Disposable {
  return vscode.commands.registerCommand('rects.export', async () => {
    const inView = fileInView(preview);
    if (inView) await exportFrom(inView, extensionUri);
    else showError('Open the .rects file that you want to export.');
  });
}

async function exportFrom({ file, fieldOf }: InView, extension: vscode.Uri): Promise<void> {
  const document = RectsDocument.parse(file.getText());
  const current = fieldOf(document) ?? document.fields.at(0);
  if (!current) {
    const message = document.strayFindings.at(0)?.message ?? 'This file is empty.';
    showError(`There is no field to export. ${message}`);
    return;
  }

  const title = fileNameOf(file.uri).replace(/\.rects$/i, '');
  const writePage = async (levels: readonly PlacedPuzzle[]): Promise<string[]> => [
    exportPage({ document, levels, title }, await readPlayerBundle(extension)),
  ];
  const choices = choicesFor(document, current, writePage);
  const choice = await vscode.window.showQuickPick(choices, {
    placeHolder: 'Export as',
    matchOnDescription: true,
  });
  if (!choice) return;
  const fault = choice.fields.flatMap(faultsOf).at(0);
  if (fault) {
    showError(`Mend line ${fault.line + 1} before you export. ${fault.message}`, file.uri, fault);
    return;
  }

  const target = await vscode.window.showSaveDialog({
    title: `Export as ${choice.label}`,
    saveLabel: 'Export',
    defaultUri: besides(file, `${title}.${choice.extension}`),
    filters: { [choice.label]: [choice.extension] },
  });
  if (target) await write(choice, target);
}

async function write(choice: Choice, target: vscode.Uri): Promise<void> {
  const name = fileNameOf(target);
  try {
    const text = [...(await choice.write())].join('');
    await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(text));
  } catch (error) {
    showError(`${name} could not be written. ${(error as Error).message}`);
    return;
  }
  showInformation([`Exported ${name}.`, choice.lost?.()].filter(Boolean).join(' '));
}

function choicesFor(
  document: RectsDocument,
  current: PlacedField,
  writePage: (levels: readonly PlacedPuzzle[]) => Promise<string[]>,
): Choice[] {
  const { fields } = document;
  const { name } = current;
  const which = name === undefined ? `this ${current.kind}` : showName(name);
  const layouts = fields.filter((placed) => placed.kind === 'layout');
  const levels = levelsOf(document);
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
      write: () => writePage([current]),
    },
    levels.length > 1 && {
      label: 'HTML',
      description: `A game of all ${counted(levels.length, 'level')}, in one page`,
      extension: 'html',
      fields: levels,
      write: () => writePage(levels),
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
      write: () => [BYTE_ORDER_MARK, ...exportCsv(layouts)],
      lost: () => lostInCsv(fields),
    },
  ];
  return choices.filter((choice) => choice !== false);
}

function besides({ uri, isUntitled }: vscode.TextDocument, name: string): vscode.Uri | undefined {
  if (!isUntitled) return vscode.Uri.joinPath(uri, '..', name);
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  return folder && vscode.Uri.joinPath(folder, name);
}
