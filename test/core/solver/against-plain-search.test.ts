import assert from 'node:assert/strict';
import fc from 'fast-check';
import { GONE, mechanicsOf, RULES, type Puzzle } from '../../../core/puzzle';
import { analyze, DEAD_END, explore, finish, solve, study } from '../../../core/solver';
import { UNREACHABLE } from '../../../core/solver/bounds/bound';
import { requirementsByLabel } from '../../../core/solver/bounds/requirements';
import { lowerBoundOf } from '../../../core/solver/bounds/lower-bound';
import { patternsOf } from '../../../core/solver/bounds/patterns';
import { DONE } from '../../../core/solver/moves/moves';
import { hasWrongParity } from '../../../core/solver/proofs/parity';
import { failsCounting } from '../../../core/solver/proofs/counting';
import { Deadlocks } from '../../../core/solver/pushing/deadlocks';
import { RegionMoves } from '../../../core/solver/pushing/region-moves';
import { sokobanOf } from '../../../core/solver/pushing/sokoban';
import { isSmallBoard } from '../../../core/solver/small-board/small-board-moves';
import { smallBoardKeysOf } from '../../../core/solver/small-board/small-board-search';
import { solveWithBound } from '../../../core/solver/solve';
import { keyOf, spaceOf } from '../../../core/solver/space';
import { reflectionOf, tileBoardOf } from '../../../core/solver/tiles/tile-board';
import { fuzz } from '../../support/fuzz';
import { mechanicsFor } from '../../support/puzzles';
import { assertVerdict, namerOf, plainSearch, type PlainNode } from './plain-search';
import { randomPuzzles, randomWarehouses, RULES_AND_COUNTS, type Recipe } from './random-puzzles';

type Nodes = Map<string, PlainNode>;
type Note = (path: string, isTaken?: boolean) => void;

const MAX_POSITIONS = 60;
const FAST_MOVES = {
  step: 'PieceMoves',
  glide: 'PieceMoves',
  tilt: 'TiltMoves',
  shift: 'ShiftMoves',
  push: 'PushMoves',
};

/** `'3x2 2x3'` as widths and heights. */
const sized = (sizes: string) =>
  sizes.split(' ').map((it) => it.split('x').map(Number)) as Recipe['sizes'];

/** The same sort of board under each count of these rules. */
const under = (rules: string, recipe: Omit<Recipe, 'rule' | 'count'>) =>
  fc.oneof(
    ...RULES_AND_COUNTS.filter(({ rule }) => rules.includes(rule)).map((mode) =>
      randomPuzzles({ ...mode, ...recipe }),
    ),
  );

describe('the solver, against a plain search', () => {
  for (const [rule, { counts }] of Object.entries(RULES)) {
    const mechanics = mechanicsFor(rule);
    const crowd = { pieces: rule === 'shift' ? 3 : 5 };

    it(`agrees on every mix of mechanics with slide=${rule}`, async () => {
      const sizes = sized(rule === 'shift' ? '3x2 2x3 4x1' : '3x3 4x3 3x4 5x1 1x5 4x2');
      const paths = ['unsolvable', 'tally', 'limit', 'gone', FAST_MOVES[rule], 'RuleMoves'];
      await agree(30, under(rule, { sizes, crowd, mechanics }), [
        ...paths,
        ...mechanics,
        ...counts,
      ]);
    });

    if (rule === 'push') continue;
    it(`agrees on boards that keep their pieces with slide=${rule}`, async () => {
      const sizes = sized(rule === 'shift' ? '3x3 4x2 1x5' : '3x3 4x3 4x4 5x2 3x4 8x8 3x13 11x6');
      const paths = ['bound above 1'];
      if (rule === 'step') paths.push('bit sets');
      await agree(20, under(rule, { sizes, crowd }), paths);
    });
  }

  it('agrees on crowded boards of lanes, where slides can be made in either order', async () => {
    const recipe = { sizes: sized('4x4 5x4 7x5'), crowd: { pieces: 7 }, hasLanes: true };
    await agree(
      15,
      under('step', recipe),
      ['short keys', 'long solution', 'several solutions'],
      150,
    );
  });

  it('agrees on goals in the middle of a symmetric board', async () => {
    const recipe = { sizes: sized('3x3 3x2'), crowd: { pieces: 4 }, isCentred: true };
    const puzzles = under('step glide tilt shift push', {
      ...recipe,
      mechanics: ['large-piece', 'hole'],
    });
    await agree(30, puzzles, ['mirror', 'mirror of short keys']);
  });

  it('agrees on boxes and targets', async () => {
    const puzzles = fc.oneof(...['pushes', 'pushes', 'cells', 'slides'].map(randomWarehouses));
    const paths = [
      'long solution',
      'dead ends',
      'warehouse',
      'dead cell',
      'frozen',
      'corral',
      'turned',
    ];
    await agree(16, puzzles, paths, 4 * MAX_POSITIONS);
  });

  it('agrees on tiles with one gap', async () => {
    const recipe = { sizes: sized('2x2 3x2 2x3'), crowd: { gaps: 1 }, isPicture: true };
    await agree(
      12,
      under('step glide', recipe),
      ['parity', 'patterns', 'deepening', 'reflection'],
      360,
    );
  });

  it('agrees on tiles with two gaps', async () => {
    const recipe: Recipe = { rule: 'step', count: 'cells', sizes: [[3, 2]], crowd: { gaps: 2 } };
    await agree(2, randomPuzzles({ ...recipe, isPicture: true }), ['patterns'], 360);
  });

  it('agrees on shift boards that are full, or nearly', async () => {
    for (const gaps of [0, 1]) {
      const recipe = { sizes: sized('3x1 1x5 2x2'), crowd: { gaps }, isPicture: true };
      await agree(20, under('shift', recipe), ['parity']);
    }
  });
});

/** Also asserts that the random boards led down each of these paths. */
async function agree(
  runs: number,
  puzzles: fc.Arbitrary<Puzzle>,
  paths: string[],
  most = MAX_POSITIONS,
) {
  const taken = new Set<string>();
  const note: Note = (path, isTaken = true) => isTaken && taken.add(path);
  await fuzz(runs, puzzles, (puzzle) => {
    const nodes = plainSearch(puzzle, most);
    if (!nodes) return;
    checkVerdicts(puzzle, nodes, note);
    checkGraph(puzzle, nodes, note);
    if (puzzle.count !== 'pushes') checkBound(puzzle, nodes, note);
    notePruning(puzzle, nodes, note);
    checkRating(puzzle, nodes, note);
  });
  assert.equal(paths.filter((path) => !taken.has(path)).join(), '');
}

function checkVerdicts(puzzle: Puzzle, nodes: Nodes, note: Note) {
  const [start, ...others] = nodes.values();
  const solvable = others.filter((it) => it.moves < Infinity).sort((a, b) => b.moves - a.moves);
  for (const { position, moves } of [start, ...solvable.slice(0, 1), ...others.slice(-1)]) {
    const from = { ...puzzle, start: position };
    assertVerdict(from, finish(solve(from, 'quick')), moves);
    if (moves === 0) continue;
    const space = spaceOf(from, 'solutions', 'quick');
    if (puzzle.count !== 'pushes') assertVerdict(from, finish(solveWithBound(space)), moves);

    const hurried = finish(solve(from, 1 + (nodes.size % 7)));
    if (hurried.outcome === 'limit') assert.ok(hurried.atLeast >= 1 && hurried.atLeast <= moves);
    else assertVerdict(from, hurried, moves);

    const { pieceSlots } = space;
    const tiles = tileBoardOf(pieceSlots);
    for (const mechanic of mechanicsOf(puzzle)) note(mechanic);
    note(space.moves.constructor.name);
    note(puzzle.count);
    note('limit', hurried.outcome === 'limit');
    note('unsolvable', moves === Infinity);
    note('long solution', moves > 2 && moves < Infinity);
    note('tally', failsCounting(pieceSlots));
    note('parity', hasWrongParity(pieceSlots));
    note('mirror', moves > 1 && pieceSlots.traits.symmetric);
    note('bit sets', isSmallBoard(pieceSlots));
    const shortKeys = smallBoardKeysOf(pieceSlots);
    note('short keys', moves > 1 && shortKeys !== undefined);
    note('mirror of short keys', shortKeys?.usesImages === true);
    note('patterns', patternsOf(pieceSlots, requirementsByLabel(pieceSlots)).patterns.length > 0);
    note('deepening', tiles !== undefined && moves < Infinity);
    note('reflection', tiles !== undefined && reflectionOf(tiles).some((it, cell) => it !== cell));
  }
}

function checkGraph(puzzle: Puzzle, nodes: Nodes, note: Note) {
  const nameOf = namerOf(puzzle);
  const graph = finish(explore(puzzle, nodes.size));
  assert.ok(graph.outcome === 'complete');
  const found = Array.from({ length: graph.size }, (_, index) => {
    const moves = graph.movesAt(index);
    return `${nameOf(graph.positionAt(index))}: ${moves === DEAD_END ? Infinity : moves}`;
  });
  assert.deepEqual(found.sort(), [...nodes].map(([name, { moves }]) => `${name}: ${moves}`).sort());

  const distances = [...nodes.values()].map((it) => it.moves).filter(Number.isFinite);
  assert.equal(graph.deadEnds, nodes.size - distances.length);
  assert.equal(
    graph.hardest === undefined ? -Infinity : graph.movesAt(graph.hardest),
    Math.max(...distances),
  );
  note('dead ends', distances.length > 0 && graph.deadEnds > 0);
  note(
    'gone',
    [...nodes.values()].some(({ position }) => position.includes(GONE)),
  );

  const positions = nodes.size - 1;
  if (positions === 0 || puzzle.count === 'pushes') return;
  assert.deepEqual(finish(analyze(puzzle, positions)), { outcome: 'limit', positions });
}

function checkBound(puzzle: Puzzle, nodes: Nodes, note: Note) {
  const space = spaceOf(puzzle, 'solutions', 'quick');
  const bound = finish(lowerBoundOf(space));
  for (const { position, moves } of nodes.values()) {
    const left = bound.movesFrom(space.pieceSlots.anchorsOf(position));
    if (left > moves) assert.fail(`The bound says ${left}, but ${position} is solved in ${moves}.`);
    note('bound above 1', left > 1 && left < UNREACHABLE);
  }
}

/** Lists each shortest solution, as what its counted moves change. */
function checkRating(puzzle: Puzzle, nodes: Nodes, note: Note) {
  const [start] = nodes.values();
  if (start.moves > 5 || nodes.size > MAX_POSITIONS) return;
  const nameOf = namerOf(puzzle);
  const less = (a: PlainNode, b: PlainNode) =>
    nameOf(a.position)
      .split(',')
      .filter((it) => !nameOf(b.position).split(',').includes(it));
  const ways = new Map([['', { node: start, moves: '' }]]);
  for (const { node, moves } of ways.values()) {
    for (const { node: next, cost } of node.moves > 0 ? node.after : []) {
      if (next.moves !== node.moves - cost) continue;
      const made = cost === 0 ? moves : `${moves} ${less(node, next)}>${less(next, node)}`;
      ways.set(`${made} ${nameOf(next.position)}`, { node: next, moves: made });
    }
  }
  const solutions = new Set(
    [...ways.values()].filter((it) => it.node.moves === 0).map((it) => it.moves),
  );
  const { rating } = finish(study({ puzzle, limit: nodes.size, rate: true }));
  assert.equal(rating?.walk?.solutions, solutions.size);
  note('several solutions', solutions.size > 1);
}

/** Asserts that whatever is called a deadlock is one, and notes which pushes were skipped. */
function notePruning(puzzle: Puzzle, nodes: Nodes, note: Note) {
  const space = spaceOf(puzzle, 'solutions', 'quick');
  const sokoban = sokobanOf(space.pieceSlots);
  if (!sokoban) return;
  note('warehouse');
  const deadlocks = new Deadlocks(sokoban);
  const pushes = new RegionMoves(space, sokoban, deadlocks);
  for (const { position, moves } of nodes.values()) {
    const anchors = space.pieceSlots.anchorsOf(position);
    const isOnDeadCell = sokoban.boxes.some((slot) => !deadlocks.prospects[slot][anchors[slot]]);
    if (isOnDeadCell || !deadlocks.freeze(anchors)) {
      assert.equal(moves, Infinity);
      note(isOnDeadCell ? 'dead cell' : 'frozen');
      continue;
    }
    pushes.from(keyOf(space, anchors), 0);
    note('corral', pushes.pushes === pushes.corrals.pushes);
    note('turned', pushes.next() !== DONE && pushes.symmetry !== undefined);
  }
}
