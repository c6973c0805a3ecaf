import { setTimeout } from 'node:timers/promises';

/**
 * Repeats `check` until it no longer throws, and gives its result, or in the end its last error.
 * It is for the state of another process, which sends no event.
 */
export async function eventually<T>(check: () => T | Promise<T>, seconds = 45): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
