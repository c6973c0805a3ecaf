// Runs every check and every test, and ends with one line of totals.
import { createRequire } from 'node:module';
import { installDependencies } from './dependencies.mjs';
import { runProgram } from './programs.mjs';

installDependencies();

// Loaded only now, since a fresh clone has no dependencies.
const require = createRequire(import.meta.url);
const Mocha = require('mocha');
const { globSync } = require('tinyglobby');
const settings = require('../.mocharc.json');

/** The editor's suite is the slowest, so it comes last. */
function testFiles() {
  const files = globSync('test/**/*.test.ts').sort();
  const inEditor = (file) => Number(file.startsWith('test/editor/'));
  return files.sort((a, b) => inEditor(a) - inEditor(b));
}

async function runTests() {
  settings.require.forEach((name) => require(name));
  const mocha = new Mocha({ timeout: settings.timeout, forbidOnly: true, failZero: true });
  mocha.files = testFiles();
  try {
    return await new Promise((resolve) => {
      const runner = mocha.run((failures) => resolve({ ...runner.stats, failures }));
    });
  } catch (unloadable) {
    console.error(unloadable);
    return { passes: 0, failures: 1, pending: 0 };
  }
}

const failedScripts = ['lint', 'types', 'prepare'].filter(
  (script) => runProgram('npm', ['run', script]).status !== 0,
);
const { passes, failures, pending } = await runTests();
const failed = failures + failedScripts.length;

for (const script of failedScripts) console.log(`FAILED: npm run ${script}`);
console.log(`${passes} passed, ${failed} failed${pending > 0 ? `, ${pending} skipped` : ''}`);
// A failed test may have left a process or a socket open.
process.stdout.write('', () => process.exit(failed > 0 ? 1 : 0));
