// Runs every check and every test, and ends with one line of totals.
// --quick runs only the tests that need no build, except the long ones.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { installDependencies } from './dependencies.mjs';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
installDependencies();

// Loaded only now, since a fresh clone has no dependencies.
const require = createRequire(import.meta.url);
const Mocha = require('mocha');
const settings = require('../.mocharc.json');
const { testGroups } = await import('./test-groups.mjs');

const totals = { passed: 0, failed: 0, skipped: 0 };
const failures = [];

/** Runs an npm script and buffers its output, so that several can run at once. */
async function runScript(script) {
  const child = spawn(`npm run --silent ${script}`, { shell: true });
  const [[status], ...printed] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  process.stdout.write(printed.join(''));
  if (status === 0) return;
  totals.failed++;
  failures.push(`npm run ${script}`);
}

async function runTests(files, jobs) {
  const mocha = new Mocha({
    ...settings,
    parallel: jobs > 1,
    jobs,
    reporter: quick ? 'dot' : 'spec',
    forbidOnly: true,
    ...(quick && { grep: /@long/, invert: true }),
  });
  mocha.files = files;
  try {
    await new Promise((resolve) => {
      const runner = mocha.run((failed) => {
        totals.passed += runner.stats.passes;
        totals.skipped += runner.stats.pending;
        // Mocha's own `failZero` fails every parallel run.
        totals.failed += runner.stats.tests === 0 ? 1 : failed;
        resolve();
      });
      runner.on('fail', (test) => failures.push(test.fullTitle()));
    });
  } catch (unloadable) {
    console.error(unloadable);
    totals.failed++;
  }
}

const cores = availableParallelism();
for (const loader of settings.require) require(`../${loader}`);
const groups = await testGroups();
if (quick) {
  await runTests(groups.quick, cores);
} else {
  await runScript('prepare');
  await Promise.all([runScript('lint'), runScript('types'), runTests(groups.quick, cores)]);
  await runTests(groups.slow, cores);
  await runTests(groups.packed, 1);
}

const { passed, failed, skipped } = totals;
for (const failure of failures) console.log(`FAILED: ${failure}`);
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
// A failed test may have left a process or a socket open.
process.stdout.write('', () => process.exit(failed > 0 ? 1 : 0));
