import { placeOf } from '../../diagnostics';
import { listIn } from '../../geometry';
import type { Label, Option } from '../../syntax';
import { cellBeside, DIRECTIONS, type Grid } from '../board';
import { isCode, showLabel } from '../labels';
import { isWildcard, type Picture, type PictureRow } from '../pictures';
import type { PieceTable } from './piece-table';
import type { ReadContext } from './context';
import { checkInheritedOptions } from './rule';
import { withInherited } from './shared-board';

/**
 * Adds the picture's pieces to the table in reading order, and marks its walls. Returns the pieces'
 * options.
 */
export function readStartPicture(
  context: ReadContext,
  picture: Picture,
  table: PieceTable,
  walls: Uint8Array,
): Map<Label, Option[]> {
  const { grid } = table;
  const { rule } = context;
  const { rows, hasStrayLine } = picture;
  if (hasStrayLine || rows.some(({ width }) => width !== grid.width)) {
    context.markUncertain('pieces');
  }

  const labels: Label[] = [];
  const firstCells: number[] = [];
  const rigid = new Map<Label, number[]>();
  let wildRow: PictureRow | undefined;
  rows.forEach((row, y) => {
    row.contents.forEach((written, x) => {
      if (isWildcard(written)) wildRow ??= row;
      if (x >= grid.width || y >= grid.height) return;
      const cell = y * grid.width + x;
      if (written.kind === 'wall') walls[cell] = 1;
      if (written.kind !== 'piece') return;
      const { label } = written;
      if (!isCode(rule, label)) {
        if (rigid.get(label)?.push(cell)) return;
        rigid.set(label, [cell]);
      }
      labels.push(label);
      firstCells.push(cell);
    });
  });
  if (wildRow && !hasStrayLine) reportWildcard(context, wildRow);

  const options = pieceOptions(context, labels);
  const { sources } = table;
  sources.drawn = { rows, labels, firstCells, options };
  labels.forEach((label, piece) => {
    if (table.addWithSameCode(label, firstCells[piece])) return;
    const cells = rigid.get(label) ?? [firstCells[piece]];
    table.add({ label, cells, options: options.get(label) ?? [] });
  });
  for (const [label, cells] of rigid) {
    const apart = firstCellApart(grid, cells);
    if (apart === undefined || context.isUncertain('rule')) continue;
    const title = showLabel(label);
    const message = `${title} is in several parts, which move as one piece. For separate pieces, use other names or a colour code.`;
    context.reportUnless('pieces', 'not-joined', sources.placeOfCell(apart), message, {
      related: [{ ...sources.placeOfCell(cells[0]), message: `The first part of ${title}` }],
    });
  }
  return options;
}

function reportWildcard(context: ReadContext, row: PictureRow): void {
  const wildcard = row.cells?.find(isWildcard) ?? row.place;
  const message =
    'This picture is the start position, which cannot have ? or *. They belong in a picture under a goal or expect line.';
  context.report('bad-picture', placeOf(row.line, wildcard), message);
  context.markUncertain('size');
  context.markUncertain('pieces');
}

/** Collects the options of `piece` lines by label, and adds the inherited ones for drawn pieces. */
function pieceOptions(context: ReadContext, drawn: readonly Label[]): Map<Label, Option[]> {
  const byLabel = new Map<Label, Option[]>();
  for (const { line, statement } of context.all('piece')) {
    const label = statement.label.value;
    const options = listIn(byLabel, label);
    for (const option of statement.options) {
      if (options.some(({ key }) => key === option.key)) {
        const message = `${option.key}= is given twice for ${showLabel(label)}.`;
        context.report('syntax', placeOf(line, option.keySpan), message);
      } else {
        options.push(option);
      }
    }
  }
  const shared = context.inherited?.pieceOptions;
  for (const label of new Set(shared?.size ? drawn : [])) {
    const own = byLabel.get(label) ?? [];
    const all = withInherited(own, shared?.get(label));
    checkInheritedOptions(context, all, own);
    if (all.length > 0) byLabel.set(label, all);
  }
  return byLabel;
}

/** Returns the first cell of a piece that is not connected to its first cell. */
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
