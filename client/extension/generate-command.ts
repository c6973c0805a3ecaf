import * as vscode from 'vscode';
import { RectsDocument } from '../../core/document';
import {
  MAX_LEVELS,
  parseMoves,
  templateOf,
  type MoveRange,
  type GenerationRequest,
} from '../../core/generator';
import { GENERATE, type GenerateParams } from '../../protocol';
import { openUntitledWithPreview } from './documents';
import { fileInView } from './file-in-view';
import { showError, showInformation } from './notifications';
import type { Preview } from './preview/commands';
import type { Server } from './language-server';

interface Question<Answer> {
  readonly prompt: string;
  /** What is offered: the last answer, once there is one. */
  value: string;
  readonly parse: (text: string) => Answer | undefined;
  readonly ifWrong: string;
}

const wholeNumber = (text: string, least: number, most: number): number | undefined =>
  /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;

/** Registers "Generate Levels…", which takes the puzzle in view as its template. */
export function registerGenerate(server: Server, preview: Preview): vscode.Disposable {
  const count: Question<number> = {
    prompt: 'How many levels?',
    value: '20',
    parse: (text) => wholeNumber(text, 1, MAX_LEVELS),
    ifWrong: `Type a whole number from 1 to ${MAX_LEVELS}.`,
  };
  const moves: Question<MoveRange> = {
    prompt: 'How many moves should the easiest and the hardest take?',
    value: '4..20',
    parse: parseMoves,
    ifWrong: 'Type two numbers, the smaller first, such as 4..20.',
  };
  const walls: Question<number> = {
    prompt: 'How many walls may a level add to the board?',
    value: '0',
    parse: (text) => wholeNumber(text, 0, Number.MAX_SAFE_INTEGER),
    ifWrong: 'Type a whole number, or 0 for none.',
  };
  /** Each run uses the next seed, so that asking again generates other levels. */
  let seed = 1;

  async function askForOrder(): Promise<GenerationRequest | undefined> {
    const levels = await ask(count, 1);
    const range = levels === undefined ? undefined : await ask(moves, 2);
    const added = range && (await ask(walls, 3));
    if (levels === undefined || !range || added === undefined) return undefined;
    return { count: levels, moves: range, walls: added, seed: seed++ };
  }

  return vscode.commands.registerCommand('rects.generateLevels', async () => {
    const template = templateInView(preview);
    const order = template && (await askForOrder());
    if (!order) return;
    const params = { ...template, order };
    const pack = await server.requestWithProgress('Generating levels', GENERATE, params);
    if (pack.text) await openUntitledWithPreview(pack.text);
    if (pack.shortfall) showInformation(pack.shortfall);
  });
}

/** Shows an error if there is none. */
function templateInView(preview: Preview): Pick<GenerateParams, 'text' | 'field'> | undefined {
  const inView = fileInView(preview);
  if (inView?.file.languageId !== 'rects') {
    showError('Open a puzzle in a .rects file. For another format, run Rects: Import… first.');
    return undefined;
  }
  const text = inView.file.getText();
  const document = RectsDocument.parse(text);
  const current = inView.fieldOf(document);
  const puzzles = document.fields.filter((puzzleField) => puzzleField.kind === 'puzzle');
  const puzzleField =
    puzzles.find((it) => it === current) ?? (puzzles.length === 1 ? puzzles[0] : undefined);
  if (!puzzleField) {
    showError('Put the cursor in the puzzle that the levels should be like.');
    return undefined;
  }
  const template = templateOf(puzzleField.name, puzzleField.check);
  if (typeof template !== 'string') return { text, field: puzzleField.number };
  showError(template);
  return undefined;
}

async function ask<Answer>(question: Question<Answer>, step: number): Promise<Answer | undefined> {
  const { prompt, value, parse, ifWrong } = question;
  const typed = await vscode.window.showInputBox({
    title: `Generate Levels (${step}/3)`,
    prompt,
    value,
    ignoreFocusOut: true,
    validateInput: (text) => (parse(text.trim()) === undefined ? ifWrong : undefined),
  });
  if (typed === undefined) return undefined;
  question.value = typed.trim();
  return parse(question.value);
}
