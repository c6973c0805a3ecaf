import { existsSync } from 'node:fs';
import path from 'node:path';

const folder = path.resolve(__dirname, '../../../shared/data');

/** The path of a file of published test data, which is kept beside the checkout. */
export const sharedData = (...parts) => path.join(folder, ...parts);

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
