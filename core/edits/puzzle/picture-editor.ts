import type { FieldLine } from '../../diagnostics';
import type { Grid, Picture } from '../../puzzle';
import { isBareName, type Replacement } from '../../scene';
import { alignedCells, displayWidth, type Label, type Lines, type PictureCell } from '../../syntax';
import type { LineEdits } from './line-edits';

type Writer = Pick<LineEdits, 'replace' | 'remove' | 'addBelow'>;

interface Row {
  readonly line: FieldLine;
  readonly text: string;
  readonly cells: readonly PictureCell[];
}

/** Edits the cells of a picture, and preserves its bars, comments and spacing style. */
export class PictureEditor {
  private readonly rows: readonly Row[];
  private readonly written: readonly (readonly string[])[];
  private words: string[][];

  constructor(text: Lines, { rows }: Picture) {
    this.rows = rows.flatMap(({ line, cells }) =>
      cells ? { line, cells, text: text.line(line) } : [],
    );
    this.written = this.rows.map((row) => row.cells.map((it) => row.text.slice(it.start, it.end)));
    this.words = this.written.map((row) => [...row]);
  }

  /** The cells that were written as a piece, or as `*`. */
  get cellsWithPieces(): number[] {
    return this.cellsOfKind('piece', 'any-piece');
  }

  get wallCells(): number[] {
    return this.cellsOfKind('wall');
  }

  /** The word that a cell had before any change. */
  wordAt(cell: number): string {
    const { length } = this.written[0];
    return this.written[Math.floor(cell / length)][cell % length];
  }

  labelAt(cell: number): Label | undefined {
    const { length } = this.written[0];
    const written = this.rows[Math.floor(cell / length)].cells[cell % length];
    return 'label' in written ? written.label : undefined;
  }

  set(cell: number, word: string): void {
    const { length } = this.words[0];
    this.words[Math.floor(cell / length)][cell % length] = word;
  }

  relabel(label: Label, word: string): void {
    this.rows.forEach(({ cells }, y) => {
      cells.forEach((it, x) => 'label' in it && it.label === label && (this.words[y][x] = word));
    });
  }

  resize({ width, height }: Grid, filler: string): void {
    this.words = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => this.words.at(y)?.at(x) ?? filler),
    );
  }

  writeTo(edits: Writer): void {
    const { rows, written } = this;
    // Alone in its row, a bare name would be read as a cell for each character.
    const table = this.words.map(([first, ...others]) =>
      others.length === 0 && isBareName(first) && !isOneCharacter(first)
        ? [JSON.stringify(first)]
        : [first, ...others],
    );
    const hasOneWordRow = rows.some(isOneWord);
    const fits = (word: string, old: string): boolean =>
      word === old ||
      (displayWidth(word) === displayWidth(old) && (!hasOneWordRow || isOneCharacter(word)));
    const fitsInPlace =
      table.length === written.length &&
      table.every((row, y) => row.length === written[y].length) &&
      table.every((row, y) => row.every((word, x) => fits(word, written[y][x])));
    if (!fitsInPlace) {
      this.realign(edits, table);
      return;
    }
    rows.forEach(({ line, cells }, y) => {
      cells.forEach(
        (cell, x) => table[y][x] !== written[y][x] && edits.replace(line, cell, table[y][x]),
      );
    });
  }

  private cellsOfKind(...kinds: PictureCell['kind'][]): number[] {
    const cells = this.rows.flatMap((row) => row.cells);
    return [...cells.keys()].filter((cell) => kinds.includes(cells[cell].kind));
  }

  /** Realigns the picture. Compact rows stay compact if every cell is one narrow character. */
  private realign(edits: Writer, table: readonly (readonly string[])[]): void {
    const { rows } = this;
    const isCompact =
      rows.every(isOneWord) &&
      table.every((words) => words.every((it) => isOneCharacter(it) && displayWidth(it) === 1));
    const texts = isCompact ? table.map((words) => words.join('')) : alignedCells(table);
    const padded = (y: number, { closingBar }: CellSpan): string =>
      closingBar ? texts[y] : texts[y].trimEnd();

    rows.forEach((row, y) => {
      const span = cellSpanOf(row);
      if (y < texts.length) edits.replace(row.line, span, padded(y, span));
      else edits.remove(row.line);
    });
    const last = rows[rows.length - 1];
    const span = cellSpanOf(last);
    for (let y = rows.length; y < texts.length; y++) {
      edits.addBelow(last.line, last.text.slice(0, span.start) + padded(y, span) + span.closingBar);
    }
  }
}

/** Renames a piece in a picture, and realigns the picture if needed. */
export function relabelPicture(
  text: Lines,
  picture: Picture,
  label: Label,
  word: string,
): Replacement[] {
  const editor = new PictureEditor(text, picture);
  const replacements: Replacement[] = [];
  editor.relabel(label, word);
  editor.writeTo({
    replace: (line, { start, end }, it) => replacements.push({ line, start, end, text: it }),
    // Renaming never changes the number of rows.
    remove: () => undefined,
    addBelow: () => undefined,
  });
  return replacements;
}

/** The span of a row's cells, including their padding. */
interface CellSpan {
  readonly start: number;
  readonly end: number;
  /** The closing `|` with the space before it, or empty if the row has none. */
  readonly closingBar: string;
}

function cellSpanOf({ text, cells }: Row): CellSpan {
  const { end } = cells[cells.length - 1];
  const [, padding = '', closingBar = ''] = /^(\s*?)( ?\|)/.exec(text.slice(end)) ?? [];
  const start = Math.min(cells[0].start, text.indexOf('|') + 2);
  return { start, end: end + padding.length, closingBar };
}

function isOneWord({ cells }: Row): boolean {
  return cells[0].end === cells.at(1)?.start;
}

function isOneCharacter(word: string): boolean {
  return /^.\p{M}*$/u.test(word);
}
