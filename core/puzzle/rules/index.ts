// The sliding rules. Play, tests and hints all use these, and the solver's faster move generators
// are tested against them.
import { DIRECTIONS, runThrough } from '../board';
import { EMPTY } from '../occupancy';
import { GONE, type Direction, type Position, type Puzzle, type Rule, type Slide } from '../puzzle';
import { stateOf, type BoardState } from '../state';
import { glide } from './glide';
import { push } from './push';
import type { SlideOf, SlideParts, SlideRule } from './rule';
import { shift } from './shift';
import { step } from './step';
import { tilt } from './tilt';
import { Simulation, type Blocked, type Moved, type SlideEvent } from './simulation';

export const RULES: Readonly<Record<Rule, SlideRule>> = {
  step,
  glide,
  tilt,
  shift,
  push,
} satisfies { [Name in Rule]: SlideRule<SlideOf<Name>> };

export type Motion = Blocked | Moved;

export type Outcome = Blocked | { readonly blocked: false; readonly position: Position };

/** Plays one slide and returns the new position. A blocked slide is not played in part. */
export function play(puzzle: Puzzle, position: Position, slide: Slide): Outcome {
  const reached = position.slice();
  const motion = motionOf(stateOf(puzzle, reached), slide);
  if (motion.blocked) return motion;
  for (const { piece, anchor } of motion.arrivals) reached[piece] = anchor;
  return { blocked: false, position: reached };
}

/** Returns what a slide would do, and leaves the state unchanged. */
export function motionOf(state: BoardState, slide: Slide): Motion {
  return attempt(new Simulation(state, slide.direction), slide);
}

/** Returns the events of a slide in order of time, or none if it is blocked. */
export function traceOf(state: BoardState, slide: Slide): SlideEvent[] {
  const events: SlideEvent[] = [];
  const lastOf = new Map<number, number>();
  const record = (event: SlideEvent): void => {
    const at = lastOf.get(event.piece);
    const last = at === undefined ? undefined : events[at];
    const goesOn = last?.kind === 'move' && last.at + last.cells === event.at;
    if (at !== undefined && goesOn && event.kind === 'move') {
      events[at] = { ...last, cells: last.cells + event.cells };
    } else lastOf.set(event.piece, events.push(event) - 1);
  };
  return attempt(new Simulation(state, slide.direction, record), slide).blocked ? [] : events;
}

function attempt(simulation: Simulation, slide: Slide): Motion {
  const blocked = RULES[slide.rule].make(simulation, slide);
  if (!blocked) simulation.clearMatches();
  const arrivals = simulation.undo();
  return (
    blocked ?? { blocked: false, arrivals, steps: simulation.steps, pushes: simulation.pushes }
  );
}

export function slideOf(rule: Rule, parts: SlideParts): Slide {
  return RULES[rule].slideOf(parts);
}

/**
 * Returns the slide for a gesture that starts on a cell, or undefined if it needs a piece there.
 */
export function slideAt(
  { puzzle, occupancy }: BoardState,
  cell: number,
  direction: Direction,
  cells = 1,
): Slide | undefined {
  const piece = occupancy[cell];
  if (piece === EMPTY && RULES[puzzle.rule].subject === 'piece') return undefined;
  return slideOf(puzzle.rule, { piece, cell, direction, cells });
}

/** False for a piece that can only be pushed. */
export function canSlide(puzzle: Puzzle, piece: number): boolean {
  return RULES[puzzle.rule].canSlide?.(puzzle, piece) ?? true;
}

/** Returns the only piece that can be slid, if there is exactly one. */
export function soleMover(puzzle: Puzzle): number | undefined {
  if (RULES[puzzle.rule].subject !== 'piece') return undefined;
  const isMover = (_: unknown, piece: number): boolean => canSlide(puzzle, piece);
  const first = puzzle.pieces.findIndex(isMover);
  return first >= 0 && first === puzzle.pieces.findLastIndex(isMover) ? first : undefined;
}

/** Returns the most steps that a slide can take. For a run, that is one less than its length. */
export function longestSlide(state: BoardState, slide: Slide): number {
  if ('cell' in slide) {
    return Math.max(runThrough(state.puzzle.board, slide.cell, slide.direction).length - 1, 0);
  }
  return motionOf(state, 'cells' in slide ? { ...slide, cells: Infinity } : slide).steps;
}

/** Lists every slide that is not blocked. */
export function* legalSlides(puzzle: Puzzle, position: Position): Generator<Slide, void, void> {
  const rule = RULES[puzzle.rule];
  const state = stateOf(puzzle, position.slice());
  if (rule.legalSlides) {
    yield* rule.legalSlides(state);
    return;
  }
  const subjects = rule.subject === 'piece' ? position.length : 1;
  for (let piece = 0; piece < subjects; piece++) {
    if (rule.subject === 'piece' && position[piece] === GONE) continue;
    for (const direction of DIRECTIONS) {
      const steps = longestSlide(state, rule.slideOf({ piece, cell: 0, direction, cells: 1 }));
      const lengths = rule.takesCells ? steps : Math.min(steps, 1);
      for (let cells = 1; cells <= lengths; cells++) {
        yield rule.slideOf({ piece, cell: 0, direction, cells });
      }
    }
  }
}
