// Files that are quadratic for an obvious checker, and files that fill its memory.
import assert from 'node:assert/strict';
import { allFindings, RectsDocument } from '../../../core/document';
import { HARD_SHAPES, linesOf } from '../../support/hard-shapes';
import { checkInSmallHeap } from '../measured-process';
import { race, timed } from '../race';
import { formatBytes, formatTime, scalingRow, type Row, type Section } from '../rows';

const picture = `field\n${linesOf(512, () => `|${'1'.repeat(512)}`)}`;

const LARGE_FILES = [
  {
    job: '500,000 fields, in a 1 GB heap',
    text: () => linesOf(500_000, (n) => `field f${n}\nrect 0 0 1 1`),
    summary: /^No errors/,
    seconds: 20,
  },
  {
    job: '100 full pictures, in a 1 GB heap',
    text: () => picture.repeat(100),
    summary: /85 limit/,
    seconds: 15,
  },
];

export const growth: Section = {
  title: 'Hard shapes, at 3,000 and 30,000 lines',
  async *run({ quick }) {
    for (const [job, textOf] of Object.entries(HARD_SHAPES)) {
      const [large, small] = (quick ? [3000, 300] : [30_000, 3000])
        .map(textOf)
        .map((text) => () => check(text));
      const runs = await race(large, [small]);
      yield scalingRow(job, 'time', runs.map((run) => run!.ms).reverse());
    }
    for (const file of quick ? [] : LARGE_FILES) yield await withinSeconds(file);
  },
};

function check(text: string) {
  const { ms } = timed(() => {
    const findings = allFindings(RectsDocument.parse(text));
    while (!findings.next().done);
  });
  return { ms };
}

async function withinSeconds({
  job,
  text,
  summary,
  seconds,
}: (typeof LARGE_FILES)[number]): Promise<Row> {
  const { ms, answer, peakBytes } = await checkInSmallHeap(text());
  assert.match(answer, summary);
  const must = { text: `${seconds} s`, isMet: ms <= 1000 * seconds };
  return { job, ours: formatTime(ms), peer: '', result: formatBytes(peakBytes), must };
}
