import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const root = path.resolve(__dirname, '../..');
export const cliPath = path.join(root, 'dist/cli.js');

/** Runs the built command. `input` is its standard input. */
export function rects(args: string[], options: { input?: string | Buffer; cwd?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    ...options,
  });
  return { status, stdout, stderr };
}

const folders: string[] = [];
process.on('exit', () => folders.forEach((it) => rmSync(it, { recursive: true, force: true })));

/** A temporary folder that holds the given files. */
export function folderWith(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(path.join(tmpdir(), 'rects-'));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
