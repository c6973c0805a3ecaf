import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Polygon, System } from 'check2d';
import { toExact } from '../../../core/geometry';
import { polygonShape } from '../../../core/shapes';
import { Layout } from '../../../core/layout';
import { SceneBuilder } from '../../../core/scene';
import { MANA_WORLD_RULES, sharedData } from '../../support/shared-data';
import { seededBetween } from '../../support/workloads';
import { runToEnd } from '../measured-process';
import { race, timed } from '../race';
import { costRow, formatCount, scalingRow, speedRow, type Section } from '../rows';

type Outline = { x: number; y: number }[];

export const shapePairs: Section = {
  title: 'All pairs of rotated boxes and polygons, from lists of corners',
  async *run({ quick }) {
    const count = quick ? 10_000 : 100_000;
    const [outlines, fewer] = [outlinesOf(count), outlinesOf(count / 10)];
    const [ours, peer] = await race(
      () => timed(() => ourPairs(outlines)),
      [() => timed(() => check2dPairs(outlines))],
      3,
    );
    const job = `${formatCount(count)} shapes, ${formatCount(ours.answer as number)} pairs`;
    yield speedRow(job, ours.ms, { name: 'check2d', ms: peer?.ms }, { must: 3, aim: 10 });
    const [small] = await race(() => timed(() => ourPairs(fewer)), []);
    yield scalingRow('Ten times the shapes', 'time', [small.ms, ours.ms]);
  },
};

export const realMaps: Section = {
  title: '`rects check` on the maps of a real game, the whole process',
  async *run({ quick }) {
    const archive = sharedData('projects/mana-world.tar.xz');
    if (!existsSync(archive)) return console.log(`  Skipped, because ${archive} is absent.`);
    const folder = mkdtempSync(path.join(tmpdir(), 'rects-bench-'));
    try {
      execFileSync('tar', ['xf', archive, '-C', folder]);
      writeFileSync(path.join(folder, 'rules.rects'), MANA_WORLD_RULES);
      const check = async () => {
        const run = await runToEnd(['dist/cli.js', 'check', folder], 1);
        assert.match(run.output, /8 covered/);
        return { ...run, answer: /([\d,]+) objects/.exec(run.output)?.[1] };
      };
      const parse = async () => {
        const run = await runToEnd([`${__dirname}/parse-xml.js`, path.join(folder, 'maps')]);
        return { ...run, answer: formatCount(Number(run.output)) };
      };
      const [ours, peer] = await race(check, [parse], quick ? 1 : 5);
      yield costRow(
        'The Mana World, 141 maps',
        ours,
        'only parsing them with saxes',
        peer!,
        3,
        1.5,
      );
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

/** Half are rotated boxes, and half are polygons of 3 to 8 corners, many of them concave. */
function outlinesOf(count: number): Outline[] {
  const between = seededBetween(19);
  const random = (low: number, high: number) => between(1000 * low, 1000 * high) / 1000;
  const side = Math.round(40 * Math.sqrt(count));
  return Array.from({ length: count }, (_, n) => {
    const [x, y, turn] = [random(0, side), random(0, side), random(0, 7)];
    const [corners, radius, half] = [between(3, 8), random(8, 24), random(0.3, 1.2)];
    const polar =
      n % 2 === 0
        ? [-half, half, Math.PI - half, Math.PI + half].map((angle) => [angle, radius])
        : Array.from({ length: corners }, (_, at) => [(2 * Math.PI * at) / corners, random(8, 24)]);
    return polar.map(([angle, length]) => ({
      x: Number((x + length * Math.cos(turn + angle)).toFixed(3)),
      y: Number((y + length * Math.sin(turn + angle)).toFixed(3)),
    }));
  });
}

function ourPairs(outlines: Outline[]): number {
  const builder = new SceneBuilder();
  for (const outline of outlines) {
    const shape = polygonShape(outline.map(({ x, y }) => ({ x: toExact(x), y: toExact(y) })));
    builder.add({ box: shape.box, shape });
  }
  let pairs = 0;
  new Layout(builder.build()).forEachPair({ visit: () => ++pairs > 0 });
  return pairs;
}

/** Its best use: a tree loaded in bulk, and each pair tested once. */
function check2dPairs(outlines: Outline[]): number {
  const system = new System();
  const bodies = outlines.map((outline, n) => {
    const body = new Polygon({ x: 0, y: 0 }, outline, { userData: n });
    body.bbox = body.getAABBAsBBox();
    return Object.assign(body, body.bbox);
  });
  system.load(bodies);
  let pairs = 0;
  for (const body of bodies) {
    for (const other of system.search(body)) {
      if (other.userData > body.userData && system.checkCollision(body, other)) pairs++;
    }
  }
  return pairs;
}
