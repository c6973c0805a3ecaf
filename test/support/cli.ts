import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import type { Stream } from '../../cli/streams';

export const root = path.resolve(__dirname, '../..');
export const cliPath = path.join(root, 'dist/cli.js');

/** For a test of links, or of names that Windows does not allow. */
export const onUnix = (title, test) => (process.platform === 'win32' ? it.skip : it)(title, test);

interface Options {
  /** Its standard input. */
  input?: string | Buffer;
  cwd?: string;
  env?: Record<string, string>;
  /** Replace parts of its streams, to stand for a terminal or a full disk. */
  output?: Partial<Stream>;
  errors?: Partial<Stream>;
}

/** Runs the built command in this process, which is many times quicker. One run at a time. */
export async function runRects(args: string[], options: Options = {}) {
  const { run } = createRequire(cliPath)('./cli-bundle.js');
  const printed = { stdout: '', stderr: '' };
  const [cwd, env] = [process.cwd(), process.env];
  process.chdir(options.cwd ?? root);
  process.env = { ...env, GITHUB_WORKSPACE: '', ...options.env };
  try {
    const status: number = await run(args, {
      input: () => Readable.from([Buffer.from(options.input ?? '')]),
      output: { write: (text) => (printed.stdout += text), ...options.output },
      errors: { write: (text) => (printed.stderr += text), ...options.errors },
    });
    return { status, ...printed };
  } finally {
    process.chdir(cwd);
    process.env = env;
  }
}

/** Runs the built command as a process of its own. */
export function spawnRects(args: string[], options: Pick<Options, 'input' | 'cwd'> = {}) {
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
