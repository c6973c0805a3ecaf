// Files that are quadratic for an obvious checker, and files that fill its memory.
import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { HARD_SHAPES, linesOf } from '../../support/hard-shapes';
import { checkInSmallHeap } from '../measured-process';
import { race, timed } from '../race';
import { formatBytes, formatTime, scalingRow, type Row, type Section } from '../rows';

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
    if (!quick) yield await refusingPictures();
  },
};

function check(text: string) {
  const { ms } = timed(() => {
    const diagnostics = RectsDocument.parse(text).diagnostics();
    while (!diagnostics.next().done);
  });
  return { ms };
}

async function refusingPictures(): Promise<Row> {
  const picture = `field\n${linesOf(512, () => `|${'1'.repeat(512)}`)}`;
  const { ms, answer, peakBytes } = await checkInSmallHeap(picture.repeat(100));
  assert.match(answer, /85 limit/);
  const [job, must] = ['100 full pictures, in a 1 GB heap', { text: '15 s', isMet: ms <= 15_000 }];
  return { job, ours: formatTime(ms), peer: '', result: formatBytes(peakBytes), must };
}
