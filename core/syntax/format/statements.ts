// The text of a block of statements of one kind, without indentation and comments.
import type { Span } from '../../diagnostics';
import { displayWidth } from '../display-width';
import type { RowStatement, ValidStatement } from '../statements';
import { isFormula, type Word } from '../words';
import { columnWidths, pad, widestOf } from './columns';

export interface Written<Kind extends ValidStatement = ValidStatement> {
  readonly text: string;
  readonly words: readonly Word[];
  readonly statement: Kind;
}

/** Where formulas would make a table wider than this, only its names are aligned. */
const WIDEST_WITH_FORMULAS = 80;

export function formatStatements(block: readonly Written[]): string[] {
  if (block.every(isRow)) return formatPicture(block);
  const table = block.map(cellsOf);
  const widths = columnWidths(table);
  const hasFormula = widths.map((_, column) =>
    table.some((row) => isFormula(row.at(column) ?? '')),
  );
  if (hasFormula.includes(true) && fullWidthOf(table) > WIDEST_WITH_FORMULAS) widths.fill(0, 2);
  return block.map((written, at) => {
    if (table[at].length === 0) return respaced(written);
    const cells = table[at].map((text, column) =>
      pad(
        text,
        widths[column],
        /^[-.\d０-９]/.test(text) && !hasFormula[column] ? 'right' : 'left',
      ),
    );
    const options = written.statement.options.map(
      (option) => `${slice(written, option.keySpan)}=${slice(written, option)}`,
    );
    return [...cells.filter((cell) => cell !== ''), ...options].join(' ').trimEnd();
  });
}

function fullWidthOf(table: readonly (readonly string[])[]): number {
  return columnWidths(table, Infinity).reduce((sum, width) => sum + width + 1, 0);
}

/** The words of the statements that are set as a table. */
function cellsOf(written: Written): string[] {
  const { statement: it } = written;
  const texts = (...spans: (Span | undefined)[]): string[] =>
    spans.map((span) => (span ? slice(written, span) : ''));
  switch (it.kind) {
    case 'rect':
    case 'probe':
      return texts(it.keyword, it.name, it.left, it.top, it.width, it.height);
    case 'gap':
      return texts(it.keyword, ...it.selectors, it.distance);
    case 'grid':
      return it.height ? [] : texts(it.keyword, ...it.selectors, it.width);
  }
  // Statements about a board's cells are recognised by their shape, so a new mechanic needs no case here.
  if (!('x' in it)) return [];
  if (!('side' in it)) return texts(it.keyword, it.x, it.y, it.size?.width, it.size?.height);
  return texts(it.keyword, it.x, it.y, it.side, 'length' in it ? it.length : undefined);
}

/** One space between words, and none around an option's `=`. A cell written `1,3` stays so. */
function respaced({ text, words, statement }: Written): string {
  if (statement.kind === 'let') return words.map((word) => word.text).join(' ');
  return words
    .map((word, at) => {
      if (at === 0 || word.text === '=' || words[at - 1].text === '=') return word.text;
      const gap = text.slice(words[at - 1].end, word.start);
      return (gap === ',' ? gap : ' ') + word.text;
    })
    .join('');
}

function formatPicture(rows: readonly Written<RowStatement>[]): string[] {
  const table = rows.map((row) => row.statement.cells.map((cell) => slice(row, cell)));
  const isClosed = rows.some(({ words }) => words.at(-1)?.text === '|');
  const finish = (cells: string): string => (isClosed ? `| ${cells} |` : `| ${cells}`.trimEnd());

  const isOneWord = ({ words }: Written): boolean =>
    words.filter((it) => it.text !== '|').length === 1;
  const isCompact = rows.every(isOneWord) && table.flat().every((cell) => displayWidth(cell) === 1);
  return (isCompact ? table.map((cells) => cells.join('')) : alignedCells(table)).map(finish);
}

/** Each row's cells with spaces between them, padded so that the columns line up. */
export function alignedCells(table: readonly (readonly string[])[]): string[] {
  // Numbered tiles read best in a square grid, set to the right.
  const codeWidth = widestOf(table.flat().filter((cell) => /^\d+$/.test(cell)));
  const widths = columnWidths(table).map((width) => Math.max(width, codeWidth));
  const alignment = codeWidth > 1 ? 'right' : 'left';
  return table.map((cells) => cells.map((cell, x) => pad(cell, widths[x], alignment)).join(' '));
}

function isRow(written: Written): written is Written<RowStatement> {
  return written.statement.kind === 'row';
}

function slice({ text }: Written, { start, end }: Span): string {
  return text.slice(start, end);
}
