// Fields as plain data, for the JSON export and the library. schemas/rects-export.schema.json
// describes it. A key whose value is undefined is left out of the JSON.
import type { DocumentField, DocumentPuzzle, DocumentLayout } from '../../document';
import { boxOf, fromExact, plainBox } from '../../geometry';
import { outlineOf, type Shape } from '../../shapes';
import {
  cellsOf,
  DIRECTIONS,
  EMPTY,
  linkOf,
  MECHANICS,
  mechanicsOf,
  occupancyOf,
  WALL,
  type Count,
  type Goal,
  type Piece,
  type Puzzle,
  type PuzzleCheck,
  type Rule,
} from '../../puzzle';
import type { Label, Side } from '../../syntax';

export interface RectData {
  readonly number: number;
  readonly name: string | null;
  readonly layer: string | null;
  readonly tags: readonly string[];
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly parent?: number;
  readonly color?: string;
  readonly shape?: 'polygon' | 'line' | 'point';
  readonly outline?: readonly { readonly x: number; readonly y: number }[];
}

export interface PieceData {
  readonly label: Label | null;
  readonly axis: Piece['axis'];
  readonly cells: readonly number[];
  readonly color?: string;
  readonly push?: number;
}

export interface ExitData {
  readonly cell: number;
  readonly side: Side;
  readonly for?: readonly Label[];
}

export type GoalData =
  | { readonly kind: 'anchor'; readonly piece: number; readonly cell: number }
  | { readonly kind: 'covered'; readonly cell: number; readonly label: Label | null }
  | { readonly kind: 'empty'; readonly cell: number }
  | { readonly kind: 'match'; readonly length: number }
  | { readonly kind: 'gone' | 'kept'; readonly label: Label | null };

export interface PuzzleData {
  readonly cells: readonly (Label | null)[];
  readonly adjacency: readonly (readonly (number | null)[])[];
  readonly walls: readonly number[];
  readonly slide: Rule;
  readonly count: Count;
  readonly par: number | null;
  readonly pieces: readonly PieceData[];
  readonly goals: readonly GoalData[];
  readonly holes?: readonly number[];
  readonly stops?: readonly number[];
  readonly exits?: readonly ExitData[];
  readonly clear?: number;
}

/** Each copy of a repeat is one rectangle. A rectangle whose line has an error is left out. */
export function rectsAsData(field: DocumentField): Iterable<RectData> {
  return field.kind === 'layout' ? layoutRects(field) : puzzleRects(field);
}

function* layoutRects({ layout }: DocumentLayout): Generator<RectData> {
  const { rects, layers } = layout;
  for (let number = 0; number < rects.count; number++) {
    if (!rects.hasBox(number)) continue;
    const name = rects.name(number) ?? null;
    const layer = layers.all[layers.of(number)];
    const { tags, color = layer.color } = rects.traits(number);
    const parent = layout.parentOf(number);
    const box = plainBox(rects.box(number));
    yield {
      number,
      name,
      layer: layer.name ?? null,
      tags,
      ...box,
      parent,
      color,
      ...shapeAsData(rects.shape(number)),
    };
  }
}

function shapeAsData(shape: Shape | undefined): Pick<RectData, 'shape' | 'outline'> {
  if (!shape) return {};
  const outline = outlineOf(shape).map(({ x, y }) => ({ x: fromExact(x), y: fromExact(y) }));
  return { shape: shape.kind === 'area' ? 'polygon' : shape.kind, outline };
}

function puzzleRects({ parsed }: DocumentPuzzle): RectData[] {
  return parsed.statements
    .flatMap(({ statement }) => (statement.kind === 'rect' ? statement : []))
    .map((rect, number) => {
      const name = rect.name?.value ?? null;
      const box = boxOf(rect.left.value, rect.top.value, rect.width.value, rect.height.value);
      return { number, name, layer: null, tags: [], ...plainBox(box) };
    });
}

export function puzzleAsData(puzzle: Puzzle, { par, sources }: PuzzleCheck): PuzzleData {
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
    pieces: pieces.map(({ label = null, axis, push }, piece) => ({
      label,
      axis,
      cells: cellsOf(puzzle, start, piece),
      color: sources[piece].color,
      push,
    })),
    goals: puzzle.goals.flatMap(conditionsOf),
    ...Object.fromEntries(
      mechanicsOf(puzzle).flatMap((name) => Object.entries(MECHANICS[name].toData?.(puzzle) ?? {})),
    ),
  };
}

function conditionsOf(goal: Goal): GoalData[] {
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
