import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import Klotski from 'klotski';
import { xOf, yOf } from '../../../core/puzzle/board';
import type { Puzzle } from '../../../core/puzzle/puzzle';
import { solve } from '../../../core/solver/solve';
import { finish } from '../../../core/solver/verdict';
import { puzzlesIn } from '../../core/solver/puzzles-in';
import { sharedData } from '../../support/shared-data';
import { startMeasured } from '../measured-process';
import { race, timed } from '../race';
import { formatBytes, formatTime, speedRow, type Row, type Section } from '../rows';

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
      const aim = puzzle.count === 'pieces' ? 60 : undefined;
      yield speedRow(name!, ours.ms, { name: 'klotski', ms: peer?.ms }, { must: 10, aim });
    }
    if (!quick) yield* hardPuzzles();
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

/** Each is solved once, by `rects solve` with its default limit. */
async function* hardPuzzles(): AsyncGenerator<Row> {
  const file = sharedData('puzzles', 'hard.rects');
  if (!existsSync(file)) return console.log('  hard.rects is skipped: ../shared/data is absent.');
  const puzzles = puzzlesIn(readFileSync(file, 'utf8'));
  let proved = 0;
  for (const [field, { name, par }] of puzzles.entries()) {
    const { ms, peakBytes, verdict } = await solveByCommand(file, field);
    if (verdict.outcome === 'solved') {
      assert.equal(verdict.moves, par);
      proved++;
    }
    yield {
      job: name!,
      ours: `${formatTime(ms)}, ${formatBytes(peakBytes)}`,
      peer: `published: ${par} moves`,
      result: verdict.outcome === 'solved' ? 'proved' : `at least ${verdict.atLeast}`,
    };
  }
  yield {
    job: 'Published optima proved',
    ours: '',
    peer: '',
    result: `${proved} of ${puzzles.length}`,
    must: { text: '4', isMet: proved >= 4 },
    aim: { text: '5', isMet: proved >= 5 },
  };
}

async function solveByCommand(file: string, field: number) {
  const command = ['dist/cli.js', 'solve', file, '--field', `${field}`, '--format', 'json'];
  const start = performance.now();
  const { child, peakBytes } = startMeasured(command);
  const output = await text(child.stdout!);
  const ms = performance.now() - start;
  return { ms, peakBytes: await peakBytes, verdict: JSON.parse(output).fields[0] };
}
