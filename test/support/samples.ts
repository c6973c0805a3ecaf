import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';

const folder = path.join(__dirname, '../../samples');

export const sampleTexts = readdirSync(folder).map((name) =>
  readFileSync(path.join(folder, name), 'utf8'),
);

export const anySample = fc.constantFrom(...sampleTexts);
