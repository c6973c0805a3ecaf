// Keeps out of a pack any level whose start another level can reach.
import { bisect } from '../geometry';
import { GONE, mechanicsOf, traitsOf, type Position, type Puzzle } from '../puzzle';
import type { PositionGraph } from '../solver';
import type { Arrangement } from './arrangement';
import { mixed } from './random';
import type { Template } from './template';

/** Hashes of positions. Two that differ may share one, which only costs a level. */
export interface Footprint {
  readonly start: number;
  /** Of all that the start reaches, ascending. */
  readonly reached: Uint32Array;
}

export function overlap(a: Footprint, b: Footprint): boolean {
  const reaches = ({ reached }: Footprint, { start }: Footprint): boolean =>
    reached[bisect(reached.length, (at) => reached[at] >= start)] === start;
  return reaches(a, b) || reaches(b, a);
}

/** `graph` has just what the arrangement's start reaches. */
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
  // Where every slide can be taken back, any one position stands for all that reach each other.
  if (traitsOf(puzzle).reversible) return { start: reached[0], reached: reached.slice(0, 1) };
  return { start, reached };
}

/** The hash leaves out gone pieces, and the names of those that nothing asks for. */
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
