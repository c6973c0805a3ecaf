import { existsSync } from 'node:fs';
import path from 'node:path';

const folder = path.resolve(__dirname, '../../../shared/data');

/** The path of a file of published test data, which is kept beside the checkout. */
export const sharedData = (...parts) => path.join(folder, ...parts);

/** A suite that skips, and says why, where the data is absent. */
export function describeWithSharedData(title, body) {
  if (existsSync(folder)) describe(title, body);
  else describe(title, () => it('is skipped, because ../shared/data is absent'));
}
