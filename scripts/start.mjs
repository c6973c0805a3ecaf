// Builds, and opens the samples in VS Code, or else in a browser page.
import path from 'node:path';
import { installDependencies } from './dependencies.mjs';
import { findProgram, runNode, runProgram } from './programs.mjs';

const samples = path.resolve('samples');
const rects = (...args) => runProgram(process.execPath, ['dist/cli.js', ...args]).status;

/** A development host runs the extension from the checkout, and installs nothing. */
function openInVsCode(code) {
  const args = ['--new-window', `--extensionDevelopmentPath=${process.cwd()}`];
  return runProgram(code, [...args, samples, path.join(samples, 'floor-plan.rects')]).status === 0;
}

/** With no terminal, nobody could stop a server. */
function checkSamples() {
  console.log('Checking the samples, some of which overlap on purpose.\n\n$ rects check samples');
  const status = rects('check', 'samples');
  console.log(`
To edit them beside the preview, run \`npm start\` in a terminal, or:
  node dist/cli.js preview samples`);
  // 1 means that the command found a problem.
  return status === 0 || status === 1;
}

function showSamples() {
  if (!process.stdout.isTTY) return checkSamples();
  const code = findProgram('code');
  // Ctrl+C ends the server with no status.
  return code ? openInVsCode(code) : !rects('preview', 'samples');
}

installDependencies();
process.exitCode = runNode('scripts/build.mjs') && showSamples() ? 0 : 1;
