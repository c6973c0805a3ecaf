// Cuts a Sokoban file into levels: their rows, and the notes around them that give their titles.
import type { Span } from '../../../diagnostics';
import { MAX_SIDE } from '../../../puzzle';
import { cited, ImportError } from '../import-error';
import type { FileText } from '../file-text';

interface Row {
  readonly span: Span;
  /** `# $ . * @ +` and spaces, with none at the end. */
  readonly marks: string;
}

interface Note {
  readonly line: number;
  readonly span: Span;
  readonly text: string;
}

export interface Level {
  readonly rows: readonly Row[];
  readonly title: string | undefined;
  /** Its `Author:` lines, and for the first level the file's heading. */
  readonly credits: readonly Note[];
}

interface Block {
  readonly rows: Row[];
  readonly firstLine: number;
  lastLine: number;
  /** The notes between it and the level before. */
  readonly above: Note[];
}

/** Other ways to write a cell. */
const SYNONYMS: Readonly<Record<string, string>> = { p: '@', P: '+', b: '$', B: '*' };
const FLOOR = /[-_\u00a0]/g;
const ROW_CHARACTERS = /^[-#@+$*._ \u00a0pPbB\d()|]*$/;
const TITLE = /^;*\s*title\s*:\s*(.+)/i;
const QUOTED = /^;*\s*(?:'(.+)'|"(.+)")$/;
const KEYED = /^;*\s*[\p{L} -]+:/u;
const NUMBERED = /^;+\s*(?:level\s*)?\d/i;
const SOLUTION = /^solution\b/i;
const STEPS = /^[udlr\d()]+$/i;
const LONGEST_NOTE = 500;

/** A line with a wall, and nothing but cells and their counts. `# 12` is a comment. */
export function isRow(line: string): boolean {
  const text = withoutComment(line);
  return ROW_CHARACTERS.test(text) && text.includes('#') && !/\d$/.test(text);
}

function withoutComment(line: string): string {
  return line.split(';', 1)[0].trimEnd();
}

export function levelsOf(content: FileText, skip: (span: Span) => void): Level[] {
  const { blocks, rest } = blocksOf(content);
  // A `Title:` after the last level shows that the file puts titles below their levels.
  const titlesFollow = rest.some(({ text }) => TITLE.test(text));
  const between = [...blocks.map(({ above }) => above), rest];
  const captions = captionsAmong(between);
  const captionSet = new Set(captions);
  const setTitle = titleOfSet(between);
  const gaps = between.map((notes, at) =>
    shareNotes(notes, at > 0 ? blocks[at - 1] : undefined, blocks.at(at), titlesFollow),
  );
  return blocks.map(({ rows }, at) => {
    const [above, below] = [gaps[at].next, gaps[at + 1].previous].map((notes) =>
      notes.filter((note) => !captionSet.has(note)),
    );
    const caption = captions.slice(at, at + 1);
    const named = titleAmong([...above.filter((note) => note !== setTitle), ...caption], below);
    const credits: Note[] = [];
    for (const note of [...above, ...caption, ...below]) {
      const isHeading = at === 0 && above.includes(note) && !note.text.startsWith('::');
      const isCredit = isHeading || /^;*\s*author\s*:/i.test(note.text);
      if (note === named?.note) continue;
      if (!isCredit || note.text.length > LONGEST_NOTE) skip(note.span);
      else credits.push({ ...note, text: note.text.replace(/^;+\s*/, '') });
    }
    return { rows, title: named?.title, credits };
  });
}

/** Some files have `; 1` below each level, and none above the first. Others have no captions. */
function captionsAmong([heading, ...afterLevels]: readonly (readonly Note[])[]): Note[] {
  const isNumbered = ({ text }: Note): boolean => NUMBERED.test(text);
  const captions = afterLevels.flatMap((notes) => notes.slice(0, 1).filter(isNumbered));
  const areBelow = captions.length === afterLevels.length && !heading.slice(-1).some(isNumbered);
  return areBelow ? captions : [];
}

/** A `Title:` in the heading is that of all the levels, if none of the others has one. */
function titleOfSet([heading, ...afterLevels]: readonly (readonly Note[])[]): Note | undefined {
  const isTitle = ({ text }: Note): boolean => TITLE.test(text);
  const isOnly = afterLevels.length > 1 && !afterLevels.flat().some(isTitle);
  return isOnly ? heading.find(isTitle) : undefined;
}

function blocksOf(content: FileText): { blocks: Block[]; rest: Note[] } {
  const blocks: Block[] = [];
  let notes: Note[] = [];
  let isInComment = false;
  const isRowAt = (line: number): boolean =>
    line < content.lineCount && isRow(content.lineText(line));

  for (let line = 0; line < content.lineCount; line++) {
    const [span, written] = [content.spanOf(line), content.lineText(line)];
    const text = written.trim();
    const open = blocks.at(-1)?.lastLine === line - 1 ? blocks.at(-1) : undefined;
    const isBetweenRows = open !== undefined && isRowAt(line + 1);
    if (/^comment[-_ ]end\s*:?$/i.test(text)) isInComment = false;
    else if (/^comment\s*:$/i.test(text)) isInComment = hasCommentEnd(content, line);

    // Inside a level, a row may have no wall.
    const isInner = isBetweenRows && /^[-@+$*._\s]+$/.test(text);
    if (!isInComment && (isRow(written) || isInner)) {
      const block = open ?? { rows: [], firstLine: line, lastLine: line, above: notes };
      if (!open) blocks.push(block);
      for (const marks of rowsIn(written, span)) block.rows.push({ span, marks });
      [block.lastLine, notes] = [line, []];
    } else if (
      !isInComment &&
      /^#.*#$/s.test(text) &&
      (open || isRowAt(line + 1)) &&
      !/\p{L}{3}/u.test(text)
    ) {
      const [stray] = /[^-#@+$*._ pPbB]/u.exec(written) ?? [text];
      const advice =
        stray === '\t' ? 'Write floor as spaces, - or _.' : 'Those are # $ . * @ + and floor.';
      throw new ImportError(`${cited(stray)} is not a cell of a Sokoban level. ${advice}`, span);
    } else if (text !== '') notes.push({ line, span, text });
  }
  return withoutOrnaments(blocks, notes);
}

/** Whether the comment that starts on a line is closed before another starts. */
function hasCommentEnd(content: FileText, from: number): boolean {
  for (let line = from + 1; line < content.lineCount; line++) {
    const mark = /^\s*comment(?:([-_ ]end)\s*:?|\s*:)\s*$/i.exec(content.lineText(line));
    if (mark) return mark.at(1) !== undefined;
  }
  return false;
}

/** A lone line of `#` underlines a heading, and is not a level. */
function withoutOrnaments(all: Block[], rest: Note[]): { blocks: Block[]; rest: Note[] } {
  const blocks: Block[] = [];
  let notes: Note[] = [];
  for (const block of all) {
    for (const note of block.above) notes.push(note);
    if (block.rows.length === 1 && /^[# ]*$/.test(block.rows[0].marks)) continue;
    blocks.push({ ...block, above: notes });
    notes = [];
  }
  return { blocks, rest: [...notes, ...rest] };
}

/** With run lengths, `3#` is `###`, `2(#-)` is `#-#-`, and `|` ends a row. */
function rowsIn(line: string, span: Span): string[] {
  const groups = [{ count: 1, text: '' }];
  for (const [, digits, mark] of withoutComment(line).matchAll(/(\d*)(\D)/g)) {
    const count = digits === '' ? 1 : Number(digits);
    if (mark === '(') {
      groups.push({ count, text: '' });
      continue;
    }
    const run = mark === ')' ? groups.pop() : { count, text: SYNONYMS[mark] ?? mark };
    const outer = groups.at(-1);
    if (!run || !outer) break;
    if (outer.text.length + run.count * run.text.length > (MAX_SIDE + 1) * MAX_SIDE) {
      throw new ImportError(`A level may have at most ${MAX_SIDE} cells a side.`, span);
    }
    if (run.text !== '') outer.text += run.text.repeat(run.count);
  }
  if (groups.length !== 1) throw new ImportError('The brackets of this row do not pair.', span);
  const rows = groups[0].text.replace(FLOOR, ' ').replace(/\|$/, '').split('|');
  return rows.map((row) => row.trimEnd());
}

/** Notes belong to the level that they touch. Others go below, but for keyed ones in a `.sok` file. */
function shareNotes(
  notes: readonly Note[],
  previous: Block | undefined,
  next: Block | undefined,
  titlesFollow: boolean,
): { previous: Note[]; next: Note[] } {
  if (!previous) return { previous: [], next: [...notes] };
  if (!next) return { previous: [...notes], next: [] };
  const shared = { previous: [] as Note[], next: [] as Note[] };
  notes.forEach((note, at) => {
    const touchesPrevious = note.line === previous.lastLine + 1 + at;
    const touchesNext = note.line === next.firstLine - notes.length + at;
    const isPrevious =
      touchesPrevious === touchesNext ? titlesFollow && KEYED.test(note.text) : touchesPrevious;
    shared[isPrevious ? 'previous' : 'next'].push(note);
  });
  return shared;
}

function titleAmong(
  above: readonly Note[],
  below: readonly Note[],
): { note: Note; title: string } | undefined {
  const nearestFirst = above.toReversed();
  const hasSolution = above.some(({ text }) => SOLUTION.test(text));
  const isPlain = ({ text }: Note): boolean =>
    !KEYED.test(text) && !text.startsWith('::') && !(hasSolution && STEPS.test(text));
  const places = [
    { pattern: TITLE, notes: [...below, ...nearestFirst] },
    { pattern: QUOTED, notes: [...nearestFirst, ...below] },
    { pattern: /^;+\s*([^;].*)/, notes: nearestFirst.filter(isPlain) },
    { pattern: /^(?:#+\s*)?(.*[\p{L}\d].*)/u, notes: nearestFirst.slice(0, 1).filter(isPlain) },
  ];
  for (const { pattern, notes } of places) {
    for (const note of notes) {
      const match = note.text.length <= LONGEST_NOTE ? pattern.exec(note.text) : null;
      if (match) return { note, title: (match.at(1) ?? match[2]).trim() };
    }
  }
  return undefined;
}
