import { placeOf, type Place } from '../../findings/finding';
import type { Label, Option } from '../../syntax/statements';
import { cellBeside, DIRECTIONS, type Grid } from '../board';
import { showLabel } from '../notation';
import { isWildcard, type Picture } from '../pictures';
import type { PieceTable } from './piece-table';
import type { Reading } from './reading';
import { refuseTakenOptions } from './rule';
import { withTaken } from './shared-board';

interface DrawnPiece {
  readonly label: Label;
  readonly cells: number[];
}

/** Adds the picture's pieces to the table, in reading order, and marks its walls. Gives their options. */
export function readStartPicture(
  reading: Reading,
  picture: Picture,
  table: PieceTable,
  walls: Uint8Array,
): Map<Label, Option[]> {
  const { grid } = table;
  const { rule } = reading;
  const { rows, hasStrayLine } = picture;
  if (hasStrayLine || rows.some(({ cells }) => cells?.length !== grid.width)) {
    reading.doubt('pieces');
  }
  refuseWildcards(reading, picture);

  const drawn: DrawnPiece[] = [];
  const rigid = new Map<Label, DrawnPiece>();
  rows.slice(0, grid.height).forEach(({ cells = [] }, y) => {
    cells.slice(0, grid.width).forEach((written, x) => {
      const cell = y * grid.width + x;
      if (written.kind === 'wall') walls[cell] = 1;
      if (written.kind !== 'piece') return;
      const piece = rigid.get(written.label) ?? { label: written.label, cells: [] };
      if (piece.cells.push(cell) > 1) return;
      drawn.push(piece);
      if (typeof piece.label === 'string' && rule !== 'shift') rigid.set(piece.label, piece);
    });
  });

  const options = pieceOptions(reading, drawn);
  const placeOfCell = (cell: number): Place => {
    const { line, cells, place } = rows[Math.floor(cell / grid.width)];
    return placeOf(line, cells?.[cell % grid.width] ?? place);
  };
  for (const { label, cells } of drawn) {
    const [title, place] = [showLabel(label), placeOfCell(cells[0])];
    const given = options.get(label) ?? [];
    table.add({ label, cells, title, place, options: given, declaredBy: 'picture' });
    const apart = firstCellApart(grid, cells);
    if (apart === undefined || reading.isInDoubt('rule')) continue;
    const message = `${title} is in several parts, which move as one piece. For separate pieces, use other names or a colour code.`;
    reading.reportUnless('pieces', 'not-joined', placeOfCell(apart), message, {
      related: [{ ...place, message: `The first part of ${title}` }],
    });
  }
  return options;
}

function refuseWildcards(reading: Reading, { rows, hasStrayLine }: Picture): void {
  const row = rows.find(({ cells }) => cells?.some(isWildcard));
  const wildcard = row?.cells?.find(isWildcard);
  if (!row || !wildcard || hasStrayLine) return;
  const message =
    'This picture is the start position, which cannot have ? or *. They belong in a picture under a goal or expect line.';
  reading.report('bad-picture', placeOf(row.line, wildcard), message);
  reading.doubt('size');
  reading.doubt('pieces');
}

/** The options on `piece` lines, by name or code, with those that are taken for drawn pieces. */
function pieceOptions(reading: Reading, drawn: readonly DrawnPiece[]): Map<Label, Option[]> {
  const byLabel = new Map<Label, Option[]>();
  for (const { line, statement } of reading.all('piece')) {
    const label = statement.label.value;
    const options = byLabel.get(label) ?? [];
    byLabel.set(label, options);
    for (const option of statement.options) {
      if (options.some(({ key }) => key === option.key)) {
        const message = `${option.key}= is given twice for ${showLabel(label)}.`;
        reading.report('syntax', placeOf(line, option.keySpan), message);
      } else {
        options.push(option);
      }
    }
  }
  const shared = reading.taken?.pieceOptions;
  for (const label of new Set(shared?.size ? drawn.map((piece) => piece.label) : [])) {
    const own = byLabel.get(label) ?? [];
    const all = withTaken(own, shared?.get(label));
    refuseTakenOptions(reading, all, own);
    if (all.length > 0) byLabel.set(label, all);
  }
  return byLabel;
}

/** The first of a piece's cells that is not joined, side by side, to its very first. */
function firstCellApart(grid: Grid, cells: readonly number[]): number | undefined {
  if (cells.length === 1) return undefined;
  const apart = new Set(cells.slice(1));
  const joined = [cells[0]];
  for (const cell of joined) {
    for (const side of DIRECTIONS) {
      const next = cellBeside(grid, cell, side);
      if (apart.delete(next)) joined.push(next);
    }
  }
  return cells.find((cell) => apart.has(cell));
}
