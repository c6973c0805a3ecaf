// Layouts that are quadratic for an obvious checker. None is timed, but each would run for minutes,
// far past the time-out, or out of its heap, if its shortcut were lost.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cliPath } from '../support/cli';
import { toRectsText, workload } from '../support/workloads';

const lines = (count, lineOf) => Array.from({ length: count }, (_, n) => `${lineOf(n)}\n`).join('');

function summaryOf(input) {
  const args = ['--max-old-space-size=1024', cliPath, 'check', '-'];
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    input,
    maxBuffer: 2 ** 30,
    timeout: 55_000,
  });
  assert.equal(String(stderr), '');
  return String(stdout.subarray(-200))
    .trimEnd()
    .split('\n')
    .at(-1)
    .replace(/ with [\w, ]+?(?= \(|\.)/, '');
}

const CLEAN = 'No errors or warnings in 1 file.';
const ALL_OVERLAP = '100,000 warnings in 1 file (100,000 overlap).';
const LIMIT = '1 error in 1 file (1 limit).';
const pile = (options = () => '') => lines(100_000, (n) => `rect 0 0 16 16 ${options(n)}`);
const boards = (count) => 'field 500x500 slide=step\nrect 0 0 1 1\n'.repeat(count);
const lattice = () => workload('lattice', 100_000);

const CASES = {
  '100,000 identical rectangles': [pile, ALL_OVERLAP],
  'the same, with allow * *': [() => `${pile()}allow * *`, CLEAN],
  'the same, with two tags that are allowed': [
    () => `${pile((n) => `tag=t${n % 2}`)}allow t0 t0\nallow t0 t1\nallow t1 t1`,
    CLEAN,
  ],
  'the same, with an allow that is unused': [
    () => `${pile(() => 'tag=t')}rect far 99 99 1 1\nallow t t\nallow t far`,
    CLEAN,
  ],
  'the same, under a gap': [() => `field gap=1\n${pile()}`, ALL_OVERLAP],
  'the same, under a tolerance': [() => `field tolerance=16\n${pile()}`, CLEAN],
  'the same, all ignoring it': [() => pile(() => 'ignore=overlap'), CLEAN],
  'a lattice of 100,000 strips': [() => toRectsText(lattice().reverse()), ALL_OVERLAP],
  'a lattice whose crossings are allowed': [
    () =>
      lattice()
        .map((it, n) => `rect ${it.join(' ')} tag=${n < 50_000 ? 'h' : 'v'}\n`)
        .join('') + 'allow h v',
    CLEAN,
  ],
  '50,000 layers': [() => lines(50_000, (n) => `layer l${n}\nrect ${n % 7} 0 16 16`), CLEAN],
  '50,000 fields': [
    () => lines(50_000, (n) => `field f${n}\nrect 0 0 2 2\nrect 1 1 2 2`),
    ALL_OVERLAP,
  ],
  '50,000 allow lines': [
    () =>
      lines(
        50_000,
        (n) => `rect a${n} ${3 * n} 0 2 2\nrect b${n} ${3 * n} 1 2 2\nallow a${n} b${n}`,
      ),
    CLEAN,
  ],
  'in= nested 20,000 deep': [
    () =>
      lines(
        20_000,
        (n) =>
          `rect r${n} ${n} ${n} ${50_000 - 2 * n} ${50_000 - 2 * n} ${n ? `in=r${n - 1}` : ''}`,
      ),
    CLEAN,
  ],
  'a cycle of 20,000': [
    () => lines(20_000, (n) => `rect r${n} 0 0 1 1 in=r${(n + 1) % 20_000}`),
    '1 error in 1 file (1 cycle).',
  ],
  '50,000 unknown parents': [
    () => lines(50_000, (n) => `rect r${n} ${n} 0 1 1 in=p${n}`),
    '50,000 errors in 1 file (50,000 unknown-name).',
  ],
  '100,000 rectangles with one name': [
    () => lines(100_000, (n) => `rect a ${n} 0 1 1`),
    '99,999 warnings in 1 file (99,999 duplicate-name).',
  ],
  'names such as __proto__': [
    () =>
      'field __proto__\nlayer constructor\nrect __proto__ 0 0 2 2 tag=toString\nrect valueOf 0 0 1 1 in=__proto__\nrect 1 1 2 2\nallow toString constructor',
    CLEAN,
  ],
  'the largest numbers': [() => 'rect -1000000000 1000000000 1000000000 1000000000', CLEAN],
  'a number just past them': [() => 'rect -1000000000.000001 0 1 1', LIMIT],
  'the longest line': [() => `//${'😀'.repeat(9998)}`, CLEAN],
  'a line just longer': [() => `rect 0 0 1 1${' '.repeat(9989)}`, LIMIT],
  'the most cells': [() => boards(16), CLEAN],
  'one cell more': [() => `${boards(16)}field 1x1 slide=shift`, LIMIT],
  '5,000 huge boards': [() => boards(5000), '4,984 errors in 1 file (4,984 limit).'],
  'the most lines': [() => '\n'.repeat(2_000_000), CLEAN],
  'one line more': [() => `${'\n'.repeat(2_000_000)}rect 0 0 1 1`, LIMIT],
  'the most bytes': [() => `//${'x'.repeat(9997)}\n`.repeat(20_000), CLEAN],
  'one byte more': [() => `${`//${'x'.repeat(9997)}\n`.repeat(20_000)}\n`, LIMIT],
};

describe('rects check, in a 1 GB heap', () => {
  for (const [title, [textOf, summary]] of Object.entries(CASES)) {
    it(`checks ${title}`, () => assert.equal(summaryOf(textOf()), summary));
  }
});
