// A spreadsheet runs a cell that starts with = + - or @, and shows it as text after an apostrophe.
// One that is set to another separator may also start a cell inside a name.
const CELL_START = String.raw`(?<=^|[;\t\r\n])`;

// Apostrophes that were there already get one more, so that taking one off restores any name.
const FORMULA = String.raw`(?=['" ]*[-+=@－＋＝＠\t\r\n])`;

const UNGUARDED = new RegExp(CELL_START + FORMULA, 'g');
const GUARD = new RegExp(`${CELL_START}'${FORMULA}`, 'g');

export function guardFormula(name: string): string {
  return name.replace(UNGUARDED, "'");
}

export function unguardFormula(cell: string): string {
  return cell.includes("'") ? cell.replace(GUARD, '') : cell;
}
