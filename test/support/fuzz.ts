import { inspect } from 'node:util';
import fc from 'fast-check';

function wholeNumberFrom(variable: string): number | undefined {
  const text = process.env[variable];
  if (!text) return undefined;
  if (!/^\d+$/.test(text)) throw new Error(`${variable} must be a whole number, not ${text}.`);
  return Number(text);
}

/** The same in every run, unless RECTS_FUZZ_SEED gives another. */
export const fuzzSeed = wholeNumberFrom('RECTS_FUZZ_SEED') ?? 1;

/** A fuzzer's own quick number of runs, unless RECTS_FUZZ_RUNS gives another. */
export const fuzzRuns = (quick: number) => wholeNumberFrom('RECTS_FUZZ_RUNS') ?? quick;

/** Runs `check` on generated values. A failure is shrunk, and says how to see it again. */
export async function fuzz<Value>(
  quickRuns: number,
  values: fc.Arbitrary<Value>,
  check: (value: Value) => void | Promise<void>,
) {
  const numRuns = fuzzRuns(quickRuns);
  const property = fc.asyncProperty(values, async (value) => void (await check(value)));
  const result = await fc.check(property, { seed: fuzzSeed, numRuns });
  if (!result.failed) return;
  const input = inspect(result.counterexample?.[0], { depth: null, maxStringLength: null });
  throw new Error(`RECTS_FUZZ_SEED=${fuzzSeed} RECTS_FUZZ_RUNS=${numRuns} fails on ${input}`, {
    cause: result.errorInstance,
  });
}
