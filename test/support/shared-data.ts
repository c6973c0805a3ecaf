import { existsSync } from 'node:fs';
import path from 'node:path';

const folder = path.resolve(__dirname, '../../../shared/data');

/** The path of a file of published test data, which is kept beside the checkout. */
export const sharedData = (...parts) => path.join(folder, ...parts);

/** The rules under which `projects/mana-world.json` lists what must be reported. */
export const MANA_WORLD_RULES = `files "maps/*.tmx" margin=0
  allow spawn *
  allow particle_effect *
  skip "tile 0"
  collide warp Collision when=covered
  collide spawn Collision when=covered
  grid warp 32`;

/**
 * A suite that skips, and says why, where the data is absent. Where it is there, none of its tests
 * may skip in CI.
 */
export function describeWithSharedData(title, body) {
  if (!existsSync(folder)) {
    describe(title, () => it('is skipped, because ../shared/data is absent'));
    return;
  }
  describe(title, function () {
    body.call(this);
    if (process.env.CI) after(() => forbidSkipping(this));
  });
}

function forbidSkipping(suite) {
  const tests = [];
  suite.eachTest((test) => tests.push(test));
  const skipped = tests.filter((test) => test.isPending()).map((test) => test.title);
  if (tests.length === 0) throw new Error('This suite found none of its data.');
  if (skipped.length > 0) throw new Error(`CI may not skip: ${skipped.join('; ')}`);
}
