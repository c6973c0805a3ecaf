// The solver's slow, obvious twin: all positions as strings, moved by the rules themselves.
import assert from 'node:assert/strict';
import { countMoves } from '../../../core/puzzle/counting';
import { codeOf, isSolved } from '../../../core/puzzle/goals';
import type { Position, Puzzle } from '../../../core/puzzle/puzzle';
import { legalSlides, play } from '../../../core/puzzle/rules';
import type { Verdict } from '../../../core/solver/verdict';

export interface PlainNode {
  position: Position;
  before: PlainNode[];
  /** The fewest moves that solve it, or Infinity. */
  moves: number;
}

/** Each position by `keyOf`, the start first. Undefined if there are more than `most`. */
export function plainSearch(puzzle: Puzzle, most: number): Map<string, PlainNode> | undefined {
  const nodes = new Map<string, PlainNode>();
  const nodeOf = (position: Position) => {
    const key = keyOf(puzzle, position);
    if (!nodes.has(key)) nodes.set(key, { position, before: [], moves: Infinity });
    return nodes.get(key)!;
  };
  nodeOf(puzzle.start);
  for (const node of nodes.values()) {
    for (const next of afterOneMove(puzzle, node.position)) nodeOf(next).before.push(node);
    if (nodes.size > most) return undefined;
  }
  const solvable = new Set([...nodes.values()].filter((it) => isSolved(puzzle, it.position)));
  for (const node of solvable) node.moves = 0;
  for (const node of solvable) {
    for (const before of node.before) {
      before.moves = Math.min(before.moves, node.moves + 1);
      solvable.add(before);
    }
  }
  return nodes;
}

/** The same for two positions exactly when the language counts them as one. */
export function keyOf(puzzle: Puzzle, position: Position): string {
  const kindOf = ({ label, offsets, axis }, piece: number) => {
    if (codeOf(puzzle, piece) !== undefined) return `code ${label}`;
    const isNamedInGoal = puzzle.goals.some(
      (goal) =>
        (goal.form === 'anchor' && goal.piece === piece) ||
        (goal.form === 'cells' && goal.cells.some((it) => 'label' in it && it.label === label)),
    );
    return isNamedInGoal ? `name ${label}` : `${offsets} ${axis}`;
  };
  return String(puzzle.pieces.map((it, i) => `${kindOf(it, i)} at ${position[i]}`).sort());
}

function afterOneMove(puzzle: Puzzle, from: Position): Position[] {
  const afterSlides = (position: Position, isWanted) =>
    [...legalSlides(puzzle, position)].filter(isWanted).map((it) => played(puzzle, position, it));
  if (puzzle.count !== 'pieces') {
    return afterSlides(from, (slide) => countMoves(puzzle.count, [slide]) === 1);
  }
  return puzzle.pieces.flatMap((_, piece) => {
    const reached = new Map([[from[piece], from]]);
    for (const position of reached.values()) {
      for (const next of afterSlides(position, (slide) => slide.piece === piece)) {
        reached.set(next[piece], next);
      }
    }
    return [...reached.values()];
  });
}

function played(puzzle: Puzzle, position: Position, slide): Position {
  const outcome = play(puzzle, position, slide);
  assert.ok(!outcome.blocked, `${JSON.stringify(slide)} is blocked`);
  return outcome.position;
}

/** Asserts the fewest moves (Infinity for none), and replays the solution through the rules. */
export function assertVerdict(puzzle: Puzzle, verdict: Verdict, moves: number) {
  if (moves === Infinity) return assert.deepEqual(verdict, { outcome: 'unsolvable' });
  assert.ok(verdict.outcome === 'solved', `${JSON.stringify(verdict)}, not ${moves} moves`);
  assert.equal(verdict.moves, moves);
  assert.equal(countMoves(puzzle.count, verdict.solution), moves);
  const end = verdict.solution.reduce((at, slide) => played(puzzle, at, slide), puzzle.start);
  assert.ok(isSolved(puzzle, end), 'The solution does not solve it.');
}
