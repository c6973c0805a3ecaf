// Finds and runs the programs that the scripts and tests use, on every platform.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

/** The full path of a program on the PATH, if it is there. */
export function findProgram(name) {
  const file = process.platform === 'win32' ? `${name}.cmd` : name;
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.resolve(folder, file)).find(existsSync);
}

/** The code-server that `.ci/run` installs, or else the one on the PATH. */
export function findCodeServer() {
  const installed = path.join(homedir(), '.cache/rects/code-server/bin/code-server');
  return existsSync(installed) ? installed : findProgram('code-server');
}

/** conda-forge's code-server needs the Node that lies beside it. */
export function codeServerEnvironment(program) {
  return { ...process.env, PATH: path.dirname(program) + path.delimiter + process.env.PATH };
}

/** Runs a program to its end. On Windows `npm` and `code` are batch files, which need a shell. */
export function runProgram(program, args, options) {
  const settings = { stdio: 'inherit', encoding: 'utf8', ...options };
  if (process.platform !== 'win32') return spawnSync(program, args, settings);
  const line = [program, ...args].map((word) => (/[^\w-]/.test(word) ? `"${word}"` : word));
  return spawnSync(line.join(' '), { ...settings, shell: true });
}

/** Runs a script with this Node, and returns whether it succeeded. */
export function runNode(...args) {
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}
