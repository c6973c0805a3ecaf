// Fixes for the diagnostics on the statements of a `.rects` file.
import type { TextEdit } from 'vscode-languageserver-types';
import type { RectsLayout, DocumentPuzzle, RectsDocument } from '../document';
import { insertAt, insertLine, replace } from '../edits';
import { removeStatements } from '../edits/layout';
import { lineInField, manualFix, withCommas, type Diagnostic, type Fix } from '../diagnostics';
import { formatExact } from '../geometry';
import { showName, writeName } from '../scene';
import {
  indentOf,
  meantKind,
  parseLine,
  readNumber,
  separateNumbers,
  startOfOptions,
  wordsOf,
  type Source,
} from '../syntax';
import { bracketFix } from './brackets';
import { renameFix } from './rename';

/** A pasted table is converted whole, up to this many lines. */
const MAX_PASTED = 10_000;

const COMMENT_TITLE = 'Start the comment with //';

export function statementFixes(document: RectsDocument, found: Diagnostic): Fix[] {
  const field = document.fieldAt(found.line);
  if (found.code === 'unused-allow' && field?.kind === 'layout') {
    const edits = removeStatements(field, [lineInField(field, found.line)]);
    const keyword = document.source.statementAt(found.line)?.kind ?? 'line';
    return [...collideFix(document, field, found), manualFix(`Remove this ${keyword}`, edits)];
  }
  const { source } = document;
  return [
    ...suggestedFix(source, found),
    ...bracketFix(source, found),
    ...renameFix(document, found),
    ...positiveSizeFix(source, found),
    ...pastedCodeFixes(source, found),
  ];
}

/** Adds `par=` to a puzzle that makes no claim yet. A wrong claim's diagnostic has a fix of its own. */
export function parFix({ parsed, check, firstLine }: DocumentPuzzle, moves: number): Fix[] {
  const last = wordsOf(parsed.text.line(0)).words.at(-1);
  if (check.par || !parsed.header || !last) return [];
  return [manualFix(`Set par=${moves}`, [insertAt(firstLine, last.end, ` par=${moves}`)])];
}

/** A `gap` line does nothing between layers that are never compared. */
function collideFix(
  { source }: RectsDocument,
  { layout }: RectsLayout,
  { line }: Diagnostic,
): Fix[] {
  const statement = source.statementAt(line);
  if (statement?.kind !== 'gap') return [];
  const { layers, rects } = layout;
  const names = statement.selectors.flatMap(({ value: word }) => {
    const n = word === undefined ? undefined : rects.names.first(word);
    const layer = n === undefined ? layers.find(word ?? '') : layers.of(n);
    return (layer && layers.all[layer].name) || [];
  });
  if (names.length < 2) return [];
  const text = `${indentOf(source.line(line))}collide ${names.map(writeName).join(' ')}`;
  const title = `Add collide ${names.map(showName).join(' ')}`;
  return [manualFix(title, [insertLine(source, line, text)])];
}

/**
 * Turns `# a comment` into `// a comment`, where nothing else can be meant: not a colour, not a
 * rectangle's number, and not a row of walls.
 */
export function commentFix(source: Source, found: Diagnostic): Fix | undefined {
  if (found.code !== 'syntax' || found.suggestion !== '//') return undefined;
  const text = source.line(found.line);
  const isProse =
    /^(#+|--+)\s[^#]*$/.test(text.slice(found.start)) && /\p{Ll}{3}/u.test(text.slice(found.end));
  if (!isProse || parseLine(text.slice(0, found.start))?.kind === 'broken') return undefined;
  return { title: COMMENT_TITLE, safety: 'safe', edits: [replace(found, '//')] };
}

function suggestedFix(source: Source, found: Diagnostic): Fix[] {
  const comment = commentFix(source, found);
  if (comment) return [comment];
  const { suggestion, code, line, start, end } = found;
  if (suggestion === undefined) return [];
  // A number that ran into a keyword, a key or a fixed word is not a typo to be dropped.
  const numbers = source.line(line).slice(start, end).match(/\d+/g) ?? [];
  if (code === 'syntax' && !numbers.every((it) => suggestion.includes(it))) return [];
  const title =
    code === 'par'
      ? `Set par=${suggestion}`
      : suggestion === '//'
        ? COMMENT_TITLE
        : `Change to ${suggestion}`;
  return [manualFix(title, [replace(found, suggestion)])];
}

/** `10 0 -4 5` covers what `6 0 4 5` does. */
function positiveSizeFix(source: Source, { code, line }: Diagnostic): Fix[] {
  const statement = source.statementAt(line);
  const kind = statement && meantKind(statement);
  if (code !== 'bad-size' || (kind !== 'rect' && kind !== 'probe')) return [];
  const { words } = wordsOf(source.line(line));
  const box = separateNumbers(words.slice(0, startOfOptions(words))).slice(-4);
  const numbers = box.flatMap(({ text }) => readNumber(text) ?? []);
  const edits = [0, 1].flatMap((axis): TextEdit[] => {
    const [start, size] = [numbers[axis], numbers[axis + 2]];
    if (numbers.length < 4 || size >= 0) return [];
    return [
      replace({ line, ...box[axis] }, formatExact(start + size)),
      replace({ line, ...box[axis + 2] }, formatExact(-size)),
    ];
  });
  return edits.length > 0 ? [manualFix('Make the size positive', edits)] : [];
}

/** `{76, 3, 17, 31},` or `Rect(76, 3, 17, 31);` from a program's source. */
function pastedCodeFixes(source: Source, { line }: Diagnostic): Fix[] {
  const own = pastedLineEdit(source, line);
  if (!own) return [];
  const all = [own];
  for (const step of [-1, 1]) {
    for (let other = line + step; all.length < MAX_PASTED; other += step) {
      const edit = pastedLineEdit(source, other);
      if (!edit) break;
      all.push(edit);
    }
  }
  const fixes = [manualFix('Turn this into a rect line', [own])];
  const title = `Turn these ${withCommas(all.length)} lines into rect lines`;
  return all.length > 1 ? [manualFix(title, all), ...fixes] : fixes;
}

function pastedLineEdit(source: Source, line: number): TextEdit | undefined {
  const text = source.line(line);
  const { words, comment } = wordsOf(text);
  const start = words.at(0)?.start ?? 0;
  const end = text.slice(0, comment?.start).trimEnd().length;
  const groups = text
    .slice(start, end)
    .split(/[\])}]/)
    .map((it) => it.split(/[\s,;[({]+/).filter(Boolean));
  const rects = groups
    .filter((it) => it.length > 0)
    .map((it) => `rect ${it.slice(Number(it[0].toLowerCase() === 'rect')).join(' ')}`);
  const hasKeyword = /^rect\b/i.test(words.at(0)?.text ?? '');
  const isPasted = (rect: string): boolean => {
    const statement = parseLine(rect);
    return (
      statement?.kind === 'rect' &&
      (hasKeyword || !statement.name) &&
      statement.options.length === 0
    );
  };
  // A quoted name would not survive being split at its commas and brackets.
  const isWrong = !text.slice(start, end).includes('"') && parseLine(text)?.kind === 'broken';
  if (!isWrong || rects.length === 0 || !rects.every(isPasted)) return undefined;
  return replace({ line, start, end }, rects.join(source.lineEnd + text.slice(0, start)));
}
