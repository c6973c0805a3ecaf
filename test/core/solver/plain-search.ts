// The solver's slow, obvious twin: all positions as strings, moved by the rules themselves.
import assert from 'node:assert/strict';
import {
  codeOf,
  isSolved,
  legalSlides,
  movementKeysOf,
  play,
  type Position,
  type Puzzle,
} from '../../../core/puzzle';
import type { Verdict } from '../../../core/solver';
import { movesIn } from '../../support/puzzles';

export interface PlainNode {
  position: Position;
  /** Where each move leads. A cost of 0 is a free step. */
  after: { node: PlainNode; cost: number }[];
  /** The fewest moves that solve it, or Infinity. */
  moves: number;
}

/** Each position by its name, the start first. Undefined if there are more than `most`. */
export function plainSearch(puzzle: Puzzle, most: number): Map<string, PlainNode> | undefined {
  const nameOf = namerOf(puzzle);
  const nodes = new Map<string, PlainNode>();
  const nodeOf = (position: Position) => {
    const name = nameOf(position);
    if (!nodes.has(name)) {
      nodes.set(name, { position, after: [], moves: isSolved(puzzle, position) ? 0 : Infinity });
    }
    return nodes.get(name)!;
  };
  nodeOf(puzzle.start);
  for (const node of nodes.values()) {
    node.after = movesFrom(puzzle, node.position).map(([to, cost]) => ({ node: nodeOf(to), cost }));
    if (nodes.size > most) return undefined;
  }
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const node of nodes.values()) {
      const moves = Math.min(node.moves, ...node.after.map((it) => it.node.moves + it.cost));
      hasChanged ||= moves < node.moves;
      node.moves = moves;
    }
  }
  return nodes;
}

/** Gives two positions the same name exactly when the language counts them as one. */
export function namerOf(puzzle: Puzzle): (position: Position) => string {
  const movementKeys = movementKeysOf(puzzle);
  const kinds = puzzle.pieces.map(({ label }, piece) => {
    const names = (it) => label !== undefined && it.label === label;
    const isInGoal = puzzle.goals.some(
      (goal) =>
        (goal.form === 'anchor' && goal.piece === piece) ||
        (goal.form === 'cells' ? goal.cells.some(names) : names(goal)),
    );
    const isLabelled = isInGoal || codeOf(puzzle, piece) !== undefined;
    return `${movementKeys[piece]} ${isLabelled ? label : ''}`;
  });
  const numbers = kinds.map((kind) => kinds.indexOf(kind));
  return (position) => String(position.map((anchor, i) => numbers[i] * 1e6 + anchor).sort());
}

function movesFrom(puzzle: Puzzle, from: Position): [to: Position, cost: number][] {
  const slidesFrom = (position: Position) => [...legalSlides(puzzle, position)];
  if (puzzle.count === 'slides') return slidesFrom(from).map((it) => [played(puzzle, from, it), 1]);
  if (puzzle.count !== 'pieces') {
    return slidesFrom(from)
      .filter((slide) => slide.cells === 1)
      .map((slide) => [played(puzzle, from, slide), movesIn(puzzle, [slide], from)]);
  }
  return puzzle.pieces.flatMap((_, piece) => {
    const reached = new Map([[from[piece], from]]);
    for (const position of reached.values()) {
      for (const slide of slidesFrom(position).filter((it) => it.piece === piece)) {
        const next = played(puzzle, position, slide);
        reached.set(next[piece], next);
      }
    }
    return [...reached.values()].map((position) => [position, 1]);
  });
}

function played(puzzle: Puzzle, position: Position, slide): Position {
  const outcome = play(puzzle, position, slide);
  if (outcome.blocked) assert.fail(`${JSON.stringify(slide)} is blocked`);
  return outcome.position;
}

/** Asserts the fewest moves (Infinity for none), and replays the solution through the rules. */
export function assertVerdict(puzzle: Puzzle, verdict: Verdict, moves: number) {
  if (moves === Infinity) return assert.deepEqual(verdict, { outcome: 'unsolvable' });
  if (verdict.outcome !== 'solved') assert.fail(`${JSON.stringify(verdict)}, not ${moves} moves`);
  assert.equal(verdict.moves, moves);
  assert.equal(movesIn(puzzle, verdict.solution), moves);
  const end = verdict.solution.reduce((at, slide) => played(puzzle, at, slide), puzzle.start);
  assert.ok(isSolved(puzzle, end), 'The solution does not solve it.');
}
