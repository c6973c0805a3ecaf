// One frame of a game: every bullet against every enemy, with the index built anew.
import Flatbush from 'flatbush';
import RBush from 'rbush';
import { BoxIndex, overlapsBetween } from '../../../library';
import { seededBetween } from '../../support/workloads';
import { fastestOf, race, timed } from '../race';
import { speedRow, type Section } from '../rows';

const FRAMES = 200;

export const gameFrame: Section = {
  title: "A game's frame: 5,000 bullets against 500 enemies",
  async *run() {
    for (const layout of ['spread', 'clumped']) {
      const [bullets, enemies] = [scatter(1, 5000, 4, layout), scatter(2, 500, 32, layout)];
      const jobs = [byOverlapsBetween, byBoxIndex, byFlatbush, byRbush];
      const [between, ...others] = jobs.map((job) => () => {
        const { ms, answer } = timed(() => {
          let hits = 0;
          for (let frame = 0; frame < FRAMES; frame++) hits += job(bullets, enemies);
          return hits;
        });
        return { ms: ms / FRAMES, answer };
      });
      const [ours, index, flatbush, rbush] = await race(between, others);
      const fastest = fastestOf(['flatbush', 'rbush'], [flatbush, rbush]);
      yield speedRow(`overlapsBetween, ${layout}`, ours.ms, fastest, { must: 2, aim: 5 });
      const peer = { name: 'flatbush', ms: flatbush.ms };
      yield speedRow(`BoxIndex, ${layout}`, index.ms, peer, { must: 1, aim: 2 });
    }
  },
};

/** On a screen of 1920 by 1080. The peers count touching too, so no two edges are equal. */
function scatter(seed: number, count: number, size: number, layout: string) {
  const between = seededBetween(seed);
  const around = (centre) => centre + between(-60, 60) + between(-60, 60);
  return Array.from({ length: count }, (_, n) => {
    const [x, y] =
      layout === 'spread'
        ? [between(0, 1920), between(0, 1080)]
        : [around(200 + 380 * (n % 5)), around(200 + 650 * (n % 2))];
    return { x: x + seed / 4, y: y + seed / 4, width: size, height: size };
  });
}

function byOverlapsBetween(bullets, enemies) {
  let hits = 0;
  overlapsBetween(bullets, enemies, () => hits++);
  return hits;
}

function byBoxIndex(bullets, enemies) {
  let hits = 0;
  const count = () => hits++;
  const index = new BoxIndex(enemies);
  for (const bullet of bullets) index.query(bullet, count);
  return hits;
}

function byFlatbush(bullets, enemies) {
  const index = new Flatbush(enemies.length);
  for (const { x, y, width, height } of enemies) index.add(x, y, x + width, y + height);
  index.finish();
  let hits = 0;
  // Its filter is its visitor: returning false keeps the list empty.
  const count = () => hits++ < 0;
  for (const { x, y, width, height } of bullets) index.search(x, y, x + width, y + height, count);
  return hits;
}

function byRbush(bullets, enemies) {
  const edges = ({ x, y, width, height }) => ({
    minX: x,
    minY: y,
    maxX: x + width,
    maxY: y + height,
  });
  const index = new RBush().load(enemies.map(edges));
  let hits = 0;
  for (const bullet of bullets) hits += index.search(edges(bullet)).length;
  return hits;
}
