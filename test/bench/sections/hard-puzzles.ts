// Sections that take minutes: each proves a whole collection.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { finish, solve } from '../../../core/solver';
import { assertVerdict } from '../../core/solver/plain-search';
import { puzzleIn, puzzlesIn } from '../../core/solver/puzzles-in';
import { sharedData } from '../../support/shared-data';
import { startMeasured } from '../measured-process';
import { timed } from '../race';
import { formatBytes, formatTime, type Row, type Section } from '../rows';

export const hardPuzzles: Section = {
  title: 'Published optima that need a good bound',
  async *run({ quick }) {
    const file = sharedData('puzzles', 'hard.rects');
    if (!existsSync(file)) return console.log('  Skipped: ../shared/data is absent.');
    const puzzles = puzzlesIn(readFileSync(file, 'utf8')).slice(0, quick ? 1 : undefined);
    let proved = 0;
    for (const [field, { name, par }] of puzzles.entries()) {
      const { ms, peakBytes, verdicts } = await solveByCommand(file, '--field', `${field}`);
      const [{ outcome, moves, atLeast }] = verdicts;
      if (outcome === 'solved') assert.equal(moves, par);
      proved += Number(outcome === 'solved');
      yield {
        job: name!,
        ours: `${formatTime(ms)}, ${formatBytes(peakBytes)}`,
        peer: `published: ${par} moves`,
        result: outcome === 'solved' ? 'proved' : `at least ${atLeast}`,
      };
    }
    yield provedRow('Published optima', proved, puzzles.length, { must: puzzles.length });
  },
};

export const pushing: Section = {
  title: 'Pushing: Microban, by David W. Skinner',
  async *run({ quick }) {
    const file = sharedData('puzzles', 'microban.xsb');
    if (!existsSync(file)) return console.log('  Skipped: ../shared/data is absent.');
    const optima = JSON.parse(readFileSync(sharedData('puzzles', 'microban.json'), 'utf8'));
    const { ms, verdicts } = await solveByCommand(file, '--limit', quick ? '5000' : '2000000');
    const known = verdicts.filter((_, level) => optima[level] !== null);
    for (const { field, outcome, moves, atLeast } of known) {
      assert.ok(outcome === 'solved' ? moves === optima[field] : atLeast <= optima[field]);
    }
    const provedOf = (all) => all.filter(({ outcome }) => outcome === 'solved').length;
    const must = quick ? undefined : Math.ceil(0.95 * known.length);
    yield provedRow('Levels with a known optimum', provedOf(known), known.length, { must });
    const all = verdicts.length;
    yield {
      ...provedRow('All levels', provedOf(verdicts), all, { aim: quick ? undefined : all }),
      ours: formatTime(ms),
    };
  },
};

// The two longest of Richard Korf's hundred (1985). 0 is the gap.
const OF_66_MOVES = [
  [15, 14, 0, 4, 11, 1, 6, 13, 7, 5, 8, 9, 3, 2, 10, 12],
  [11, 14, 13, 1, 2, 3, 12, 4, 15, 7, 9, 5, 10, 6, 8, 0],
];

export const fifteenPuzzles: Section = {
  title: 'The 15 puzzle, within the default limit',
  async *run({ quick }) {
    const count = quick ? 3 : 100;
    const runs = solvableShuffles(count).map((tiles) => solveTiles(tiles));
    const proved = runs.filter(({ moves }) => moves !== undefined).length;
    const mean = runs.reduce((sum, { ms }) => sum + ms, 0) / count;
    const slowest = Math.max(...runs.map(({ ms }) => ms));
    yield {
      ...provedRow('Seeded shuffles', proved, count, { must: count }),
      ours: `${formatTime(mean)} on average, ${formatTime(slowest)} at most`,
      aim: { text: '1 s on average', isMet: mean <= 1000 },
    };
    if (quick) return;
    const longest = OF_66_MOVES.map((tiles) => solveTiles(tiles));
    const right = longest.filter(({ moves }) => moves === 66).length;
    const ours = longest.map(({ ms }) => formatTime(ms)).join(', ');
    yield { ...provedRow('Shuffles of 66 moves', right, 2, { must: 2 }), ours };
  },
};

/** Evenly from all that can be solved. The tables of one serve the next, as in one file. */
function solvableShuffles(count: number): number[][] {
  let seed = 15;
  const random = () => (seed = (seed * 48271) % 2147483647);
  const shuffles: number[][] = [];
  while (shuffles.length < count) {
    const left = [...Array(16).keys()];
    const tiles = Array.from({ length: 16 }, () => left.splice(random() % left.length, 1)[0]);
    const inversions = tiles.flatMap((tile, i) =>
      tiles.slice(i).filter((it) => it > 0 && it < tile),
    );
    if ((inversions.length + (tiles.indexOf(0) >> 2)) % 2 === 0) shuffles.push(tiles);
  }
  return shuffles;
}

function solveTiles(tiles: number[]) {
  const rows = (all: number[]) =>
    [0, 4, 8, 12]
      .map(
        (at) =>
          `| ${all
            .slice(at, at + 4)
            .map((it) => it || '.')
            .join(' ')}\n`,
      )
      .join('');
  const puzzle = puzzleIn(`field count=cells\n${rows(tiles)}goal\n${rows([...tiles.keys()])}`);
  const { ms, answer: verdict } = timed(() => finish(solve(puzzle, 'thorough')));
  if (verdict.outcome !== 'limit') assertVerdict(puzzle, verdict, verdict.moves);
  return { ms, moves: verdict.moves };
}

function provedRow(
  job: string,
  proved: number,
  of: number,
  wanted: { must?: number; aim?: number },
): Row {
  const target = (count?: number) =>
    count === undefined ? undefined : { text: `${count}`, isMet: proved >= count };
  const result = `${proved} of ${of} proved`;
  return { job, ours: '', peer: '', result, must: target(wanted.must), aim: target(wanted.aim) };
}

async function solveByCommand(file: string, ...flags: string[]) {
  const start = performance.now();
  const { child, peakBytes } = startMeasured([
    'dist/cli.js',
    'solve',
    file,
    ...flags,
    '--format',
    'json',
  ]);
  const output = await text(child.stdout!);
  const ms = performance.now() - start;
  return { ms, peakBytes: await peakBytes, verdicts: JSON.parse(output).fields };
}
