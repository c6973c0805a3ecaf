import * as vscode from 'vscode';
import {
  errorsOf,
  isRectsField,
  RectsDocument,
  type Document,
  type DocumentField,
} from '../../core/document';
import { counted } from '../../core/diagnostics';
import { exportCsv, exportJson, exportLayoutPage, exportPage, exportSvg } from '../../core/formats';
import { levelsOf, lostInCsv } from '../../core/formats';
import type { BundleName, Pack, PageBundle, PlayerOptions } from '../../core/formats';
import { isRulesFile } from '../../core/rules';
import { showName } from '../../core/scene';
import { fileNameOf, isRects } from './documents';
import { fileInView, type InView } from './file-in-view';
import { currentProject, pathOf, type WriteFile } from './files';
import { showError, showInformation } from './notifications';
import { readPageBundle } from './page-bundle';
import type { Preview } from './preview/commands';

interface Choice extends vscode.QuickPickItem {
  readonly extension: string;
  /** The fields to export. */
  readonly fields: readonly DocumentField[];
  readonly write: (target: vscode.Uri) => Iterable<string> | Promise<Iterable<string>>;
  /** Asks for what else it needs. Returns false if the user cancels. */
  readonly configure?: () => Promise<boolean>;
  readonly lost?: () => string | undefined;
}

/** Registers "Export…", which saves the file in view as a picture, a page or data. */
export function registerExport(
  { extensionUri }: vscode.ExtensionContext,
  preview: Preview,
  writeFile: WriteFile,
): vscode.Disposable {
  return vscode.commands.registerCommand('rects.export', async () => {
    const inView = fileInView(preview);
    if (!inView) showError('Open the file that you want to export.');
    const document = inView && (await read(inView.file));
    if (document) await exportFrom(document, inView, extensionUri, writeFile);
  });
}

/** Shows an error if the file cannot be read. */
async function read(file: vscode.TextDocument): Promise<Document | undefined> {
  const { uri } = file;
  if (isRects(file))
    return RectsDocument.parse(file.getText(), { isRulesFile: isRulesFile(uri.path) });
  const { document, failure } = await currentProject().load(pathOf(uri));
  if (failure)
    showError(`${fileNameOf(uri)} cannot be read. ${failure.message}`, uri, failure.place);
  return document;
}

async function exportFrom(
  document: Document,
  { file, fieldOf }: InView,
  extension: vscode.Uri,
  writeFile: WriteFile,
): Promise<void> {
  const current = fieldOf(document) ?? document.fields.at(0);
  if (!current) {
    const message = [...document.diagnostics()].at(0)?.message ?? 'This file is empty.';
    showError(`There is no field to export. ${message}`);
    return;
  }

  const stem = fileNameOf(file.uri).replace(/\.rects$/i, '');
  const choices = choicesFor(
    document,
    current,
    (name) => readPageBundle(extension, name),
    (page) =>
      // Generated levels are in a new file, and "Untitled-1" is no name for a game.
      file.isUntitled ? fileNameOf(page).replace(/\.html$/i, '') : stem,
  );
  const choice = await vscode.window.showQuickPick(choices, {
    placeHolder: 'Export as',
    matchOnDescription: true,
  });
  if (!choice) return;
  const error = choice.fields.flatMap((field) => errorsOf(document, field)).at(0);
  if (error) {
    showError(`Fix line ${error.line + 1} before you export. ${error.message}`, file.uri, error);
    return;
  }

  if ((await choice.configure?.()) === false) return;
  const target = await vscode.window.showSaveDialog({
    title: `Export as ${choice.label}`,
    saveLabel: 'Export',
    defaultUri: besides(file, `${stem}.${choice.extension}`),
    filters: { [choice.label]: [choice.extension] },
  });
  if (target) await write(choice, target, writeFile);
}

async function write(choice: Choice, target: vscode.Uri, writeFile: WriteFile): Promise<void> {
  const name = fileNameOf(target);
  try {
    const text = [...(await choice.write(target))].join('');
    await writeFile(target, new TextEncoder().encode(text));
  } catch (error) {
    showError(`${name} could not be written. ${(error as Error).message}`);
    return;
  }
  showInformation([`Exported ${name}.`, choice.lost?.()].filter(Boolean).join(' '));
}

function choicesFor(
  document: Document,
  current: DocumentField,
  readBundle: (name: BundleName) => Promise<PageBundle>,
  titleOf: (page: vscode.Uri) => string,
): Choice[] {
  const fields: readonly DocumentField[] = document.fields;
  const { name } = current;
  const which = name === undefined ? `this ${current.kind}` : showName(name);
  const layouts = fields.filter((field) => field.kind === 'layout');
  const { puzzles, rects } = document;
  const levels = puzzles ? levelsOf(puzzles) : [];
  let options: PlayerOptions | undefined;
  const game = (document: RectsDocument, levels: Pack['levels']): Omit<Choice, 'description'> => ({
    label: 'HTML',
    extension: 'html',
    fields: levels,
    configure: async () => (options = await askPlayerOptions()) !== undefined,
    write: async (page) =>
      options
        ? [
            exportPage(
              { document, levels, ...options, title: titleOf(page) },
              await readBundle('player'),
            ),
          ]
        : [],
  });
  const choices: (Choice | false | undefined)[] = [
    {
      label: 'SVG',
      description: `A picture of ${which}, with its problems`,
      extension: 'svg',
      fields: [current],
      write: () => exportSvg(document, current),
    },
    rects &&
      current.kind === 'layout' &&
      isRectsField(current) && {
        label: 'HTML',
        description: `A page that shows ${which} offline, with its sliders, slides and probe`,
        extension: 'html',
        fields: [current],
        write: async (page) => [
          exportLayoutPage(rects, current, titleOf(page), await readBundle('viewer')),
        ],
      },
    puzzles &&
      current.kind === 'puzzle' && {
        ...game(puzzles, [current]),
        description: `A page that plays ${which} offline`,
      },
    puzzles &&
      levels.length > 1 && {
        ...game(puzzles, levels),
        description: `A game of all ${counted(levels.length, 'level')}, in one page`,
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
      write: () => exportCsv(layouts, { byteOrderMark: true }),
      lost: () => lostInCsv(fields),
    },
  ];
  return choices.filter((choice) => typeof choice === 'object');
}

async function askPlayerOptions(): Promise<PlayerOptions | undefined> {
  const hints = { label: 'Hint and Solve', description: 'Also warns of dead ends', picked: true };
  const adjacency = { label: 'Adjacency overlay', description: "Each cell's index and neighbours" };
  const picked = await vscode.window.showQuickPick([hints, adjacency], {
    canPickMany: true,
    placeHolder: 'What the page offers its players',
  });
  return picked && { hints: picked.includes(hints), adjacency: picked.includes(adjacency) };
}

function besides({ uri, isUntitled }: vscode.TextDocument, name: string): vscode.Uri | undefined {
  if (!isUntitled) return vscode.Uri.joinPath(uri, '..', name);
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  return folder && vscode.Uri.joinPath(folder, name);
}
