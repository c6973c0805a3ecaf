// The long run of everything in test/fuzz, with a new seed each time. Arguments go to mocha.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { createRequire } from 'node:module';

const seed = process.env.RECTS_FUZZ_SEED ?? String(randomInt(2 ** 31));
const runs = process.env.RECTS_FUZZ_RUNS ?? '20000';
console.log(`RECTS_FUZZ_SEED=${seed} RECTS_FUZZ_RUNS=${runs}`);

const mocha = createRequire(import.meta.url).resolve('mocha/bin/mocha.js');
const { status } = spawnSync(
  process.execPath,
  [mocha, '--timeout', '0', 'test/fuzz/**/*.test.ts', ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, RECTS_FUZZ_SEED: seed, RECTS_FUZZ_RUNS: runs } },
);
process.exitCode = status ?? 1;
