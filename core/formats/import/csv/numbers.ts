import type { Exact } from '../../../geometry';
import { parseDecimal } from '../parsing/decimal';
import { writeDecimal } from '../parsing/rewriting';
import { cited, ValueError } from '../import-error';
import type { SpanEdit } from '../drafts/layout-draft';
import { cellSpan, type Row } from './rows';
import type { Table } from './table';

/** `1,024` and `1.024` can be a thousand and some, or one and a bit. */
const LIKE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const MARK = /[.,]/;

/** Reads and writes the numbers of one table, which may have decimal points or decimal commas. */
export class TableNumbers {
  private knownMarks: Marks | undefined;

  constructor(private readonly table: Table) {}

  tryRead({ cells }: Row, column: number): Exact | undefined {
    const text = plain(cells.at(column));
    const isAmbiguous =
      LIKE_THOUSANDS.test(text) && (this.marks.isInDoubt || !text.includes(this.decimalMark));
    return isAmbiguous ? undefined : parseDecimal(text.replace(',', '.'));
  }

  read(row: Row, column: number): Exact {
    const number = this.tryRead(row, column);
    if (number !== undefined) return number;

    const { content, headings, delimiter } = this.table;
    const text = plain(row.cells.at(column));
    const heading = cited(headings[column]);
    const message = LIKE_THOUSANDS.test(text)
      ? `${heading} is ${text}, which may or may not mean ${text.replace(MARK, '')}. ` +
        `Write ${text.replace(MARK, '')}, or ${text.replace(MARK, this.decimalMark)}0 if it is a decimal.`
      : `${heading} should be a number with no unit or thousands separator, not ${cited(text)}.`;
    throw new ValueError(message, cellSpan(content.text, row.span, column, delimiter));
  }

  /** Replaces the digits of a cell, inside any quotes that it has. */
  write(row: Row, column: number, value: Exact): SpanEdit {
    const { content, delimiter } = this.table;
    const cell = cellSpan(content.text, row.span, column, delimiter);
    const old = row.cells[column].trim();
    const start = content.text.indexOf(old, cell.start);
    const digits = writeDecimal(value, old, MARK.exec(old)?.[0] ?? this.decimalMark);
    const needsQuotes = digits.includes(delimiter) && start === cell.start;
    return { start, end: start + old.length, text: needsQuotes ? `"${digits}"` : digits };
  }

  private get decimalMark(): string {
    return this.marks.decimal;
  }

  private get marks(): Marks {
    return (this.knownMarks ??= marksOf(this.table));
  }
}

interface Marks {
  readonly decimal: string;
  /** Whether the decimal mark could also be a thousands separator. */
  readonly isInDoubt: boolean;
}

/** Full-width digits and the typographic minus sign become ASCII. */
function plain(cell = ''): string {
  return /^[\d.,]*$/.test(cell) ? cell : cell.normalize('NFKC').replace('−', '-').trim();
}

/** The decimal mark is that of the first number in which it can be nothing else. */
function marksOf({ rows, columns, delimiter }: Table): Marks {
  let [hasWhole, hasPlainThousands] = [false, false];
  for (const { cells } of rows()) {
    for (const column of columns.box) {
      const text = plain(cells.at(column));
      const mark = MARK.exec(text)?.[0];
      const isNumber = mark && parseDecimal(text.replace(',', '.')) !== undefined;
      if (isNumber && !LIKE_THOUSANDS.test(text)) return { decimal: mark, isInDoubt: false };
      hasWhole ||= /^\d+$/.test(text);
      hasPlainThousands ||= /^\d{4,}$/.test(text);
    }
  }
  // Commas and semicolons between the cells each imply a decimal mark. Tabs imply none.
  const isInDoubt = !',;'.includes(delimiter) && hasWhole && !hasPlainThousands;
  return { decimal: delimiter === ';' ? ',' : '.', isInDoubt };
}
