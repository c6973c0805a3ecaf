import { statSync } from 'node:fs';
import { runProgram } from './programs.mjs';

const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs the locked dependencies in a fresh clone, or after the lock has changed. */
export function installDependencies() {
  if (modified('node_modules/.package-lock.json') >= modified('package-lock.json')) return;
  const flags = ['--include=dev', '--ignore-scripts', '--no-save', '--no-audit', '--no-fund'];
  // During `npm install -g`, this script inherits npm's global settings.
  flags.push('--global=false', '--prefix=.');
  console.log('Installing the dependencies…');
  if (runProgram('npm', ['install', '--loglevel=error', ...flags]).status !== 0) process.exit(1);
}
