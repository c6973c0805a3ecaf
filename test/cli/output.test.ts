import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { cliPath, folderWith, onUnix, runRects } from '../support/cli';

const failingWith = (code: string) => ({
  write() {
    throw Object.assign(new Error(`${code}: it failed`), { code });
  },
});

describe('what the command prints', () => {
  // It prints more than the command holds back, and only then has the diagnostic that counts.
  const lateDiagnostic = `${'probe 0 0 1 1\n'.repeat(1500)}oops`;

  it('still gives its exit code when its reader goes away', async () => {
    const child = spawn(process.execPath, [cliPath, 'check', '-']);
    let stderr = '';
    child.stderr.on('data', (it) => (stderr += it));
    child.stdout.destroy();
    child.stdin.end(lateDiagnostic);
    assert.deepEqual([(await once(child, 'close'))[0], stderr], [1, '']);
  });

  it('finishes each job whose result is more than its output', async () => {
    const cwd = folderWith({ 'a.rects': 'rect  0 0 1 1\n', 'late.rects': lateDiagnostic });
    const cases = [
      [['check', 'late.rects', '--format', 'json'], 1],
      [['check', 'late.rects', '--ignore', 'syntax'], 0],
      [['check', 'late.rects', 'gone.rects'], 2],
      [['pairs', 'a.rects', '--count'], 0],
      [['fmt', 'a.rects'], 0],
    ];
    for (const [args, status] of cases) {
      assert.equal((await runRects(args, { cwd, output: failingWith('EPIPE') })).status, status);
    }
    assert.equal(readFileSync(path.join(cwd, 'a.rects'), 'utf8'), 'rect 0 0 1 1\n');
  });

  it('exits with 2, and says why once, when a write fails', async () => {
    for (const args of [['check', '-'], ['fmt', '-'], ['--help']]) {
      const run = await runRects(args, { input: lateDiagnostic, output: failingWith('ENOSPC') });
      const stderr = 'rects: cannot write the output: ENOSPC: it failed.\n';
      assert.deepEqual(run, { status: 2, stdout: '', stderr });
    }
  });

  onUnix('escapes the control characters of all names', async () => {
    const [file, name] = ['a\x1b[2J\n.rects', 'b\u009b\u202e'];
    const cwd = folderWith({
      [file]: `field "${name}"\nrect  "${name}" 0 0 2 2\nrect 1 1 2 2\nfield "${name}!"\n| A .\n`,
    });
    const runs = [
      ...['text', 'json', 'sarif', 'github'].map((format) => ['check', file, '--format', format]),
      ['check', `gone${file}`],
      ['check', file, '--field', 'none'],
      ['check', file, '--format', name],
      ['query', file, '0', '0', '1', '1'],
      ['pairs', file, '--format', 'json'],
      ['solve', file],
      ['solve', file, '--format', 'json'],
      ['fmt', file, '--check'],
    ];
    for (const args of runs) {
      const { stdout, stderr } = await runRects(args, { cwd });
      const printed = stdout + stderr;
      assert.doesNotMatch(printed.replaceAll('\n', ''), /[\p{Cc}\u202e]/u, args.join(' '));
      assert.doesNotMatch(printed, /^\.rects/m, args.join(' '));
      assert.match(printed, /\\u009b\\u202e|\\u001b/, args.join(' '));
    }
  });

  it('shows progress only on a terminal, and wipes it', async () => {
    const cwd = folderWith({ 'a.rects': '', 'b.rects': '' });
    const { now } = Date;
    let time = 0;
    Date.now = () => (time += 1000);
    try {
      const { stderr } = await runRects(['check', '.'], { cwd, errors: { columns: 25 } });
      const lines = ['', 'Checking file 1 of 2: a.', 'Checking file 2 of 2: b.', ''];
      assert.deepEqual(stderr.split('\r\x1b[K'), lines);
      assert.equal((await runRects(['check', '.'], { cwd })).stderr, '');
    } finally {
      Date.now = now;
    }
  });

  it('has colour only on a terminal, and without NO_COLOR', async () => {
    const hasColor = async (NO_COLOR) => {
      const options = { input: 'oops', output: { columns: 80 }, env: { NO_COLOR } };
      return (await runRects(['check', '-'], options)).stdout.includes('\x1b[31merror');
    };
    assert.deepEqual([await hasColor(''), await hasColor('1')], [true, false]);
  });

  it('escapes a whole file only for a terminal', async () => {
    const input = 'rect "\u009b" 0 0 1 1\n';
    const printed = async (output) => (await runRects(['fmt', '-'], { input, output })).stdout;
    assert.equal(await printed({}), input);
    assert.equal(await printed({ columns: 80 }), 'rect "\\u009b" 0 0 1 1\n');
  });
});
