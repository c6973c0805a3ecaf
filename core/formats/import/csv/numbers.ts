import type { Exact } from '../../../geometry/exact';
import { parseDecimal } from '../decimal';
import { cited, ImportError } from '../import-error';
import type { Row, Table } from './table';

/** `1,024` and `1.024` can be a thousand and some, or one and a bit. */
const LIKE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const MARK = /[.,]/;

/** Reads the numbers of one table, which may have decimal points or decimal commas. */
export class TableNumbers {
  private readonly decimalMark: string;

  constructor(private readonly table: Table) {
    this.decimalMark = provenMark(table) ?? (table.delimiter === ';' ? ',' : '.');
  }

  tryRead({ cells }: Row, column: number): Exact | undefined {
    const text = plain(cells.at(column));
    const isAmbiguous = LIKE_THOUSANDS.test(text) && !text.includes(this.decimalMark);
    return isAmbiguous ? undefined : parseDecimal(text.replace(',', '.'));
  }

  read(row: Row, column: number): Exact {
    const number = this.tryRead(row, column);
    if (number !== undefined) return number;

    const text = plain(row.cells.at(column));
    const heading = cited(this.table.header.cells[column]);
    const message = LIKE_THOUSANDS.test(text)
      ? `${heading} is ${text}, which may or may not mean ${text.replace(MARK, '')}. ` +
        `Write no thousands separators, and decimals with "${this.decimalMark}".`
      : `${heading} should be a number with no unit or thousands separator, not ${cited(text)}.`;
    throw new ImportError(message, row.span);
  }
}

/** Full-width digits and the typographic minus sign become ASCII. */
function plain(cell = ''): string {
  return cell.normalize('NFKC').replace('−', '-').trim();
}

/** The mark in the first number where it can only be a decimal one. */
function provenMark({ rows, columns }: Table): string | undefined {
  for (const { cells } of rows) {
    for (const column of columns.box) {
      const text = plain(cells.at(column));
      const mark = MARK.exec(text)?.[0];
      if (mark && !LIKE_THOUSANDS.test(text)) return mark;
    }
  }
  return undefined;
}
