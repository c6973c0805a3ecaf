import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { RectsDocument } from '../../../core/document';

import { checkRoutesQuickly, routePicture } from '../../../core/routes';
import { seededBetween } from '../../support/workloads';
import { race, timed } from '../race';
import { formatCount, formatRatio, formatTime, type Section } from '../rows';

export const routes: Section = {
  title: 'Routes',
  async *run({ quick }) {
    const count = quick ? 1000 : 10_000;
    const plain = scattered(count);
    const [ours, without] = await race(
      () => checked(`${plain}\nroute cart into bay`),
      [() => checked(plain)],
    );
    const ratio = ours.ms / without!.ms;
    yield {
      job: `A route through ${formatCount(count)} obstacles, whole process`,
      ours: formatTime(ours.ms),
      peer: `no route ${formatTime(without!.ms)}`,
      result: `${formatRatio(ratio)} the time`,
      must: { text: '≤ 5×', isMet: ratio <= 5 },
      aim: { text: '≤ 2×', isMet: ratio <= 2 },
    };

    const warehouse = readFileSync('samples/warehouse.rects', 'utf8');
    for (const [state, aisle] of [
      ['open', 3],
      ['blocked', 2],
    ] as const) {
      let step = 0;
      const drag = () => sliderFrame(warehouse.replace('= 3.2', `= ${aisle}.${step++ % 5}`));
      await race(drag, [], 10);
      const [{ ms }] = await race(drag, [], 21);
      yield {
        job: `The warehouse's 240 routes under a slider, ${state}`,
        ours: formatTime(ms),
        peer: '',
        result: '',
        must: { text: '≤ 50 ms', isMet: ms <= 50 },
        aim: { text: '≤ 16 ms', isMet: ms <= 16 },
      };
    }
  },
};

/** One obstacle at a random place in each cell of a grid, with the route from corner to corner. */
function scattered(count: number): string {
  const [side, between] = [Math.ceil(Math.sqrt(count)), seededBetween(1)];
  const obstacles = Array.from({ length: count }, (_, n) => {
    const [width, height] = [between(1, 7), between(1, 7)];
    const left = 10 * (n % side) + between(0, 10 - width);
    const top = 10 * Math.floor(n / side) + between(0, 10 - height);
    return `rect ${left + 10} ${top} ${width} ${height}`;
  });
  const end = 10 * side;
  const ends = ['rect cart 0 0 3 3', `rect bay ${end + 10} ${end - 10} 10 10`];
  return [`field ${end + 20}x${end}`, ...ends, ...obstacles].join('\n');
}

function checked(input: string) {
  return timed(() => {
    const run = spawnSync(process.execPath, ['dist/cli.js', 'check', '-'], { input });
    assert.equal(run.status, 0, String(run.stdout));
  });
}

/** All that a frame computes: the layout, the search and the picture's paths. */
function sliderFrame(text: string) {
  return timed(() => {
    const [check] = checkRoutesQuickly(RectsDocument.parse(text).fields[0].layout)!;
    assert.equal(check.trips.length, 240);
    routePicture(check, (box) => box);
  });
}
