// Detects duplicate levels: two are duplicates if one can reach the other's start.
import { bisect } from '../geometry';
import { GONE, mechanicsOf, traitsOf, type Position, type Puzzle } from '../puzzle';
import type { PositionGraph } from '../solver';
import type { Arrangement } from './arrangement';
import { mixed } from './random';
import type { Template } from './template';

/** Hashes of a level's positions. A collision only costs a level. */
export interface Footprint {
  readonly start: number;
  /** The hashes of all positions that the start reaches, sorted. */
  readonly reached: Uint32Array;
}

export function areDuplicates(a: Footprint, b: Footprint): boolean {
  const reaches = ({ reached }: Footprint, { start }: Footprint): boolean =>
    reached[bisect(reached.length, (at) => reached[at] >= start)] === start;
  return reaches(a, b) || reaches(b, a);
}

/** `graph` must hold exactly the positions that the arrangement's start reaches. */
export function footprintOf(
  template: Template,
  arrangement: Arrangement,
  puzzle: Puzzle,
  graph: PositionGraph,
): Footprint {
  const hashOf = hasherFor(template, arrangement, puzzle);
  const start = hashOf(puzzle.start);
  // In an open room nearly every start reaches every other, so it is enough that the crates differ.
  if (mechanicsOf(puzzle).includes('push')) return { start, reached: Uint32Array.of(start) };
  const reached = new Uint32Array(graph.size).map((_, at) => hashOf(graph.positionAt(at))).sort();
  // If every slide can be undone, all positions reach each other, so one of them represents the
  // level.
  if (traitsOf(puzzle).reversible) return { start: reached[0], reached: reached.slice(0, 1) };
  return { start, reached };
}

/** The hash ignores gone pieces, and names that no goal or exit refers to. */
function hasherFor(
  { stock }: Template,
  { walls, placements }: Arrangement,
  puzzle: Puzzle,
): (position: Position) => number {
  const kinds = puzzle.pieces.map(({ label, ...rest }, at) => {
    const { isNamed } = stock[placements[at].piece];
    const kind = JSON.stringify([isNamed ? label : null, rest.offsets, rest.axis, rest.push]);
    return kind.split('').reduce((hash, letter) => mixed(hash + letter.charCodeAt(0)), 0);
  });
  // Where a pusher stands does not make a level different.
  const walksFreely = puzzle.pieces.map(({ push }) => push !== undefined);
  const ofWalls = walls.reduce((sum, cell) => sum + mixed(cell + 1), 0);
  return (position) =>
    position.reduce(
      (sum, anchor, at) =>
        anchor === GONE ? sum : sum + mixed(kinds[at] + (walksFreely[at] ? 0 : anchor)),
      ofWalls,
    ) >>> 0;
}
