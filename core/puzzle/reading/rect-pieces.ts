import { placeOf, type Place, type FieldLine } from '../../diagnostics';
import { ONE } from '../../geometry';
import { showName } from '../../scene';
import { declaredName, meantKind, optionOf, type RectStatement } from '../../syntax';
import { writeCell } from '../board';
import { supports } from '../mechanics';
import { EMPTY } from '../occupancy';
import { cellsIn, coverageOf, isOnBoard, MarkedCells, type Area } from './areas';
import type { NewPiece, PieceTable } from './piece-table';
import type { ReadContext } from './context';

interface RectPiece extends Omit<NewPiece, 'cells'> {
  readonly title: string;
  readonly place: Place;
  readonly area: Area;
}

/**
 * This many overlapping rectangles are still tested cell by cell, so that the preview can show
 * them.
 */
const MAX_OVERLAPS_TRIED = 20;

/** Adds the `rect` pieces to the table. Where several overlap, only the first is placed. */
export function readRects(context: ReadContext, table: PieceTable, walls: Uint8Array): void {
  const rects = rectsOnBoard(context, table);
  if (rects.length === 0) return;
  const overlapping = reportOverlaps(context, rects, table, walls);
  let tried = 0;
  for (const rect of rects) {
    if (overlapping.has(rect) && ++tried > MAX_OVERLAPS_TRIED) continue;
    const cells = cellsIn(table.grid, rect.area);
    if (cells.every((cell) => table.occupancy[cell] === EMPTY && !walls[cell])) {
      const { title, place, options } = rect;
      const color = optionOf(options, 'color')?.value;
      table.add({ ...rect, cells });
      table.sources.rects.push({ title, color, declaredBy: 'rect', place });
    }
  }
}

function rectsOnBoard(context: ReadContext, table: PieceTable): RectPiece[] {
  const lines = context.field.statements.filter(({ statement }) => meantKind(statement) === 'rect');
  const firstPlaces = new Map<string, Place>();
  // A line with an error may not mean the cells that it gives, so its piece is not placed.
  const errors = [...context.field.errors, ...context.diagnostics].filter(
    (it) => it.severity === 'error',
  );
  const wrongLines = new Set(errors.map(({ line }) => line));

  /** A name refers to its first piece, so later pieces with that name are left unnamed. */
  const claim = (name: string, place: Place): string | undefined => {
    const drawn = table.withLabel(name)?.at(0);
    const first = drawn === undefined ? firstPlaces.get(name) : table.sources.at(drawn).place;
    if (!first) {
      firstPlaces.set(name, place);
      table.declare(name);
      return name;
    }
    const message = `Another piece is already named ${showName(name)}. Goals and tests refer to that one.`;
    context.report('duplicate-name', place, message, {
      related: [{ ...first, message: `The first ${showName(name)}` }],
    });
    return undefined;
  };

  return lines.flatMap(({ line, statement }, number) => {
    const name = declaredName(statement);
    const place = placeOf(line, name ?? statement.keyword);
    const label = name && claim(name.value, place);
    const title = name ? showName(name.value) : `#${number}`;
    const isValid = statement.kind === 'rect' && !wrongLines.has(line);
    const area = isValid ? areaOf(context, line, statement) : undefined;
    if (!area) return [];
    if (isOnBoard(table.grid, area))
      return { area, label, title, place, options: statement.options };
    context.reportOffBoard(table.grid, place, `${title} extends past the board`);
    return [];
  });
}

function areaOf(context: ReadContext, line: FieldLine, rect: RectStatement): Area | undefined {
  const numbers = [rect.left, rect.top, rect.width, rect.height];
  const fraction = numbers.find(({ value }) => value % ONE !== 0);
  if (fraction) {
    context.report('bad-size', placeOf(line, fraction), 'In a puzzle, a rect covers whole cells.');
    return undefined;
  }
  const [left, top, width, height] = numbers.map(({ value }) => value / ONE);
  if (!supports(context.rule, 'large-piece') && width * height > 1) {
    const size = { line, start: rect.width.start, end: rect.height.end };
    context.report('wrong-rule', size, `With slide=${context.rule}, every piece is one cell.`);
    return undefined;
  }
  return { left, top, right: left + width, bottom: top + height };
}

function reportOverlaps(
  context: ReadContext,
  rects: readonly RectPiece[],
  { grid, occupancy, sources }: PieceTable,
  walls: Uint8Array,
): Set<RectPiece> {
  const areas = rects.map(({ area }) => area);
  const counts = coverageOf(grid, areas);
  // Where just two rectangles cover a cell, each finds the other in the sum of their indices.
  const indexSums = coverageOf(grid, areas, (index) => index);
  const contested = new MarkedCells(
    grid,
    (cell) => counts[cell] > 1 || walls[cell] === 1 || occupancy[cell] !== EMPTY,
  );

  const partnerOf = (index: number, cell: number): { title: string; place?: Place } => {
    if (walls[cell]) return { title: 'a wall' };
    if (occupancy[cell] !== EMPTY) return sources.at(occupancy[cell]);
    if (counts[cell] === 2) return rects[indexSums[cell] - index];
    return { title: `${counts[cell] - 1} other pieces` };
  };

  const overlapping = new Set<RectPiece>();
  rects.forEach((rect, index) => {
    const cell = contested.firstIn(rect.area);
    if (cell === undefined) return;
    overlapping.add(rect);
    const { title, place } = partnerOf(index, cell);
    const message = `${rect.title} overlaps ${title} at ${writeCell(grid, cell)}.`;
    context.reportUnless('pieces', 'overlap', rect.place, message, {
      severity: 'error',
      related: place && [{ ...place, message: title }],
    });
  });
  return overlapping;
}
