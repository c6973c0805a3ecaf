import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';

const COMMIT = '7800cdac4643d1adde9e0ccc4769988d18ea200b';
const FOLDER = path.resolve('.cache/first-release');

/** The command of the first release, which is built from git when it is first needed. */
export function firstReleaseCommand(): string {
  const command = path.join(FOLDER, 'dist/cli.js');
  if (existsSync(command)) return command;
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const archive = execFileSync('git', ['archive', COMMIT], { maxBuffer: 2 ** 30 });
  execFileSync('tar', ['-x'], { cwd: FOLDER, input: archive });
  symlinkSync(path.resolve('node_modules'), path.join(FOLDER, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['scripts/build.mjs', '--release'], { cwd: FOLDER });
  return command;
}
