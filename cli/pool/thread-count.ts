import { availableParallelism, totalmem } from 'node:os';
import { CannotRun } from '../exit';

/** What one search may take, at the very most. */
const BYTES_PER_THREAD = 2e9;

/** How many threads may search at once, counting the main one. */
export function threadCount(): number {
  const wanted = process.env.RECTS_THREADS;
  if (wanted) {
    if (/^[1-9]\d{0,2}$/.test(wanted)) return Number(wanted);
    throw new CannotRun('RECTS_THREADS must be a whole number from 1 to 999.');
  }
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_PER_THREAD)));
}
