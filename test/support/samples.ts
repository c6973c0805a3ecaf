import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';

const folder = path.join(__dirname, '../../samples');

/** The text of one of the samples. */
export const anySample = fc.constantFrom(
  ...readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8')),
);
