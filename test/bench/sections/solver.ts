import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import Klotski from 'klotski';
import { xOf, yOf, type Puzzle } from '../../../core/puzzle';
import { finish, solve } from '../../../core/solver';
import { puzzleIn, puzzlesIn } from '../../core/solver/puzzles-in';
import { sharedData } from '../../support/shared-data';
import { race, timed } from '../race';
import { formatTime, speedRow, type Row, type Section } from '../rows';

// The Rush Hour boards are the hardest in Michael Fogleman's database, without and with walls.
const CLASSICS = `
field "Classic Klotski" count=pieces par=81
  | HAAI
  | HAAI
  | JBBK
  | JNOK
  | P..Q
  goal A at 1 3

field "Rush Hour, 51 moves" axis=long par=51
  | GBB.L.
  | GHI.LM
  | GHIAAM
  | CCCK.M
  | ..JKDD
  | EEJFF.
  goal A at 4 2

field "Rush Hour, 60 moves" axis=long par=60
  | IBB#..
  | I..LDD
  | JAAL..
  | J.KEEM
  | FFK..M
  | GGHHHM
  goal A at 4 2
`;

export const solver: Section = {
  title: 'Solving puzzles',
  async *run({ quick }) {
    for (const { name, puzzle, par } of puzzlesIn(CLASSICS)) {
      const game = gameOf(puzzle);
      const [ours, peer] = await race(
        () => timed(() => assert.equal(fewestMoves(puzzle), par)),
        // The peer's solutions are not always the shortest, so it only has to find one.
        [() => timed(() => assert.ok(new Klotski().solve(game)))],
        quick ? 1 : 21,
      );
      const ratios = puzzle.count === 'pieces' ? { must: 47 } : { must: 10 };
      yield speedRow(name!, ours.ms, { name: 'klotski', ms: peer?.ms }, ratios);
    }
    if (quick) return;
    yield* rushHourBoards();
    yield* largestBoards();
  },
};

function fewestMoves(puzzle: Puzzle) {
  const verdict = finish(solve(puzzle, 'quick'));
  return verdict.outcome === 'solved' ? verdict.moves : undefined;
}

/** The same puzzle for the `klotski` package, which can use mirror images only in Klotski. */
function gameOf({ board, pieces, start, goals: [goal], count }: Puzzle) {
  assert.ok(goal.form === 'anchor');
  const placeOf = (cell: number) => [yOf(board, cell), xOf(board, cell)];
  const blocks = pieces.map(({ width, height, axis }, piece) => ({
    shape: [height, width],
    position: placeOf(start[piece]),
    directions: { x: [1, 3], y: [0, 2], both: undefined }[axis],
  }));
  const walls = [...board.walls.keys()]
    .filter((cell) => board.walls[cell])
    .map((cell) => ({ shape: [1, 1], position: placeOf(cell), directions: [] }));
  return {
    blocks: [blocks[goal.piece], ...blocks.toSpliced(goal.piece, 1), ...walls],
    boardSize: [board.height, board.width],
    escapePoint: placeOf(goal.cell),
    useMirror: count === 'pieces',
  };
}

/** The whole process, on every core. It exits 0 only if each `par=` is proved. */
async function* rushHourBoards(): AsyncGenerator<Row> {
  const file = sharedData('puzzles', 'rush-1000.txt');
  if (!existsSync(file))
    return console.log('  rush-1000.txt is skipped: ../shared/data is absent.');
  const check = () =>
    timed(() =>
      assert.equal(spawnSync(process.execPath, ['dist/cli.js', 'check', file]).status, 0),
    );
  const [ours] = await race(check, [], 3);
  yield { job: 'check, 1,000 Rush Hour boards', ours: formatTime(ours.ms), peer: '', result: '' };
}

/** A search that cannot end has to stop at the live limit, which is meant to take a second. */
function* largestBoards(): Generator<Row> {
  const cellAt = (x: number, y: number) => {
    const scattered = (Math.imul(x * 512 + y, 0x9e3779b1) >>> 8) % 1000;
    return x + y === 0 ? 'A' : scattered < 3 ? 1 : scattered < 5 ? '#' : '.';
  };
  const side = [...Array(512).keys()];
  const picture = side.map((y) => `| ${side.map((x) => cellAt(x, y)).join(' ')}`).join('\n');
  for (const options of ['tilt', 'glide', 'step count=pieces', 'shift', 'shift clear=3', 'push']) {
    const mover = options === 'push' ? 'piece A push=1' : '';
    const puzzle = puzzleIn(`field slide=${options}\n${picture}\n${mover}\ngoal match 500`);
    const { ms, answer } = timed(() => finish(solve(puzzle, 'quick')).outcome);
    assert.equal(answer, 'limit');
    const must = { text: '≤ 2 s', isMet: ms <= 2000 };
    yield {
      job: `Live limit, 512 × 512 ${options}`,
      ours: formatTime(ms),
      peer: '',
      result: '',
      must,
    };
  }
}
