// schemas/rects-export.schema.json describes what this writes.
import type { AnyField, PlacedPuzzle, PlacedScene } from '../../document';
import { boxOf, type Box } from '../../geometry/box';
import { fromExact } from '../../geometry/exact';
import { DIRECTIONS, linkOf } from '../../puzzle/board';
import type { PuzzleCheck } from '../../puzzle/check';
import { cellsOf, EMPTY, occupancyOf } from '../../puzzle/occupancy';
import { type Goal, type Puzzle, WALL } from '../../puzzle/puzzle';

type Members = Record<string, unknown>;

/** In pieces, with a line for each rectangle, since a layout may have a million. */
export function* exportJson(fields: readonly AnyField[]): Generator<string> {
  yield '{"fields":[';
  for (const [at, placed] of fields.entries()) {
    const { name = null } = placed;
    const bounds = placed.kind === 'layout' ? placed.layout.bounds : undefined;
    const puzzle = placed.kind === 'puzzle' ? placed.check.puzzle : undefined;
    const width = puzzle?.board.width ?? (bounds ? fromExact(bounds.right) : null);
    const height = puzzle?.board.height ?? (bounds ? fromExact(bounds.bottom) : null);
    const head = JSON.stringify({ field: placed.number, name, width, height });
    yield `${at > 0 ? ',' : ''}\n  ${head.slice(0, -1)},"rects":[`;

    let count = 0;
    for (const rect of placed.kind === 'layout' ? layoutRects(placed) : puzzleRects(placed)) {
      yield `${count++ > 0 ? ',' : ''}\n    ${JSON.stringify(rect)}`;
    }
    yield ']';

    if (placed.kind === 'puzzle' && puzzle) {
      for (const [key, value] of Object.entries(puzzleMembers(puzzle, placed.check))) {
        yield `,\n    "${key}":${JSON.stringify(value)}`;
      }
    }
    yield '}';
  }
  yield ']}\n';
}

function* layoutRects({ layout }: PlacedScene): Generator<Members> {
  const { rects, layers } = layout;
  for (let number = 0; number < rects.count; number++) {
    const name = rects.name(number) ?? null;
    const layer = layers.all[layers.of(number)];
    const { tags, color = layer.color } = rects.traits(number);
    const parent = layout.parentOf(number);
    const box = placeAndSize(rects.box(number));
    yield { number, name, layer: layer.name ?? null, tags, ...box, parent, color };
  }
}

function puzzleRects({ field }: PlacedPuzzle): Members[] {
  return field.statements
    .flatMap(({ statement }) => (statement.kind === 'rect' ? statement : []))
    .map((rect, number) => {
      const name = rect.name?.value ?? null;
      const box = boxOf(rect.left.value, rect.top.value, rect.width.value, rect.height.value);
      return { number, name, layer: null, tags: [], ...placeAndSize(box) };
    });
}

function placeAndSize({ left, top, right, bottom }: Box): Members {
  return {
    left: fromExact(left),
    top: fromExact(top),
    width: fromExact(right - left),
    height: fromExact(bottom - top),
  };
}

function puzzleMembers(puzzle: Puzzle, { par, sources }: PuzzleCheck): Members {
  const { board, pieces, start } = puzzle;
  const cells = [...board.walls.keys()];
  const linksOf = (cell: number): (number | null)[] =>
    DIRECTIONS.map((side) => linkOf(board, cell, side)).map((to) => (to === WALL ? null : to));
  return {
    cells: Array.from(occupancyOf(puzzle, start), (piece) =>
      piece === EMPTY ? null : (pieces[piece].label ?? null),
    ),
    adjacency: cells.map(linksOf),
    walls: cells.filter((cell) => board.walls[cell]),
    slide: puzzle.rule,
    count: puzzle.count,
    par: par?.moves ?? null,
    pieces: pieces.map(({ label = null, axis }, piece) => ({
      label,
      axis,
      cells: cellsOf(puzzle, start, piece),
      color: sources[piece].color,
    })),
    goals: puzzle.goals.flatMap(conditionsOf),
  };
}

function conditionsOf(goal: Goal): Members[] {
  switch (goal.form) {
    case 'anchor':
      return [{ kind: 'anchor', piece: goal.piece, cell: goal.cell }];
    case 'match':
      return [{ kind: 'match', length: goal.length }];
    case 'gone':
    case 'kept':
      return [{ kind: goal.form, label: goal.label ?? null }];
    case 'cells':
      return goal.cells.map((it) =>
        it.holds === 'empty'
          ? { kind: 'empty', cell: it.cell }
          : { kind: 'covered', cell: it.cell, label: it.holds === 'label' ? it.label : null },
      );
  }
}
