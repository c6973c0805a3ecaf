// The four rules of sliding. Play, tests and hints all come here, and the solver's own fast
// encoding is tested against this.
import {
  barrierAt,
  BOTTOM,
  DIRECTIONS,
  linkOf,
  opposite,
  RIGHT,
  runThrough,
  strideOf,
} from './board';
import { EMPTY, occupancyOf } from './occupancy';
import { WALL, type Board, type Direction, type Position, type Puzzle, type Slide } from './puzzle';
import { reachOf, type Obstacle, type Standing } from './reach';
import { tiltSteps } from './tilt';

export interface Blocked {
  readonly blocked: true;
  /** How many of the slide's steps were free. */
  readonly steps: number;
  /** Undefined if there is nothing to slide: a shift on a wall, or a tilt with no pieces. */
  readonly obstacle: Obstacle | undefined;
}

export type Outcome = Blocked | { readonly blocked: false; readonly position: Position };

/** Where one piece is after a slide. */
export interface Arrival {
  readonly piece: number;
  readonly anchor: number;
}

export type Motion = Blocked | { readonly blocked: false; readonly arrivals: readonly Arrival[] };

type SlideOf<Rule extends Slide['rule']> = Extract<Slide, { rule: Rule }>;

export function standingOf(puzzle: Puzzle, position: Position): Standing {
  return { puzzle, position, occupancy: occupancyOf(puzzle, position) };
}

/** Makes one slide, in full or not at all. */
export function play(puzzle: Puzzle, position: Position, slide: Slide): Outcome {
  const motion = motionOf(standingOf(puzzle, position), slide);
  if (motion.blocked) return motion;
  const reached = position.slice();
  for (const { piece, anchor } of motion.arrivals) reached[piece] = anchor;
  return { blocked: false, position: reached };
}

/** What a slide would do. */
export function motionOf(standing: Standing, slide: Slide): Motion {
  switch (slide.rule) {
    case 'step':
    case 'glide':
      return slidePiece(standing, slide);
    case 'tilt':
      return tilt(standing, slide.direction);
    case 'shift':
      return shift(standing, slide);
  }
}

function slidePiece(standing: Standing, slide: SlideOf<'step' | 'glide'>): Motion {
  const reach = reachOf(standing, slide.piece, slide.direction);
  const steps = slide.rule === 'step' ? slide.cells : Math.max(reach.steps, 1);
  if (steps > reach.steps) return { blocked: true, ...reach };
  return { blocked: false, arrivals: [arrivalOf(standing, slide.piece, slide.direction, steps)] };
}

function tilt(standing: Standing, direction: Direction): Motion {
  const arrivals: Arrival[] = [];
  tiltSteps(standing, direction).forEach((steps, piece) => {
    if (steps > 0) arrivals.push(arrivalOf(standing, piece, direction, steps));
  });
  if (arrivals.length > 0) return { blocked: false, arrivals };
  if (standing.position.length === 0) return { blocked: true, steps: 0, obstacle: undefined };
  return { blocked: true, ...reachOf(standing, 0, direction) };
}

function arrivalOf(
  standing: Standing,
  piece: number,
  direction: Direction,
  steps: number,
): Arrival {
  const stride = strideOf(standing.puzzle.board, direction);
  return { piece, anchor: standing.position[piece] + steps * stride };
}

function shift(standing: Standing, { cell, direction, cells }: SlideOf<'shift'>): Motion {
  const { board } = standing.puzzle;
  const run = runThrough(board, cell, direction);
  if (run.length < 2) {
    const by = run.length > 0 ? barrierAt(board, cell, direction) : undefined;
    return { blocked: true, steps: 0, obstacle: by && { by, cell, side: direction } };
  }
  const arrivals = run
    .map((from, i) => ({ piece: standing.occupancy[from], anchor: run[(i + cells) % run.length] }))
    .filter(({ piece }) => piece !== EMPTY);
  return { blocked: false, arrivals };
}

/** Every slide that is not blocked. A run's rotations are listed once each, by the shorter way. */
export function* legalSlides(puzzle: Puzzle, position: Position): Generator<Slide, void, void> {
  const { rule, pieces, board } = puzzle;
  if (rule === 'shift') {
    yield* legalShifts(board);
    return;
  }
  const standing = standingOf(puzzle, position);
  if (rule === 'tilt') {
    for (const direction of DIRECTIONS) {
      if (!tilt(standing, direction).blocked) yield { rule, direction };
    }
    return;
  }
  for (let piece = 0; piece < pieces.length; piece++) {
    for (const direction of DIRECTIONS) {
      const { steps } = reachOf(standing, piece, direction);
      if (rule === 'step') {
        for (let cells = 1; cells <= steps; cells++) yield { rule, piece, direction, cells };
      } else if (steps > 0) yield { rule, piece, direction };
    }
  }
}

function* legalShifts(board: Board): Generator<Slide, void, void> {
  for (let cell = 0; cell < board.walls.length; cell++) {
    for (const direction of [RIGHT, BOTTOM] as const) {
      const back = opposite(direction);
      if (linkOf(board, cell, back) !== WALL) continue;
      const { length } = runThrough(board, cell, direction);
      for (let cells = 1; 2 * cells <= length; cells++) {
        yield { rule: 'shift', cell, direction, cells };
        if (2 * cells < length) yield { rule: 'shift', cell, direction: back, cells };
      }
    }
  }
}
