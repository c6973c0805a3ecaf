import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import path from 'node:path';
import { cliPath, folderWith, rects } from '../../support/cli';

const OVERLAP = 'rect wall 0 0 10 10\nrect 門 8 2 4 6\n';
const TOUCHING = 'field tolerance=5\nrect a 0 0 1 1\nrect b 1 0 1 1\n';
const check = (input, ...flags) => rects(['check', '-', ...flags], { input });
const diagnosticsOf = (input, ...flags) =>
  JSON.parse(check(input, '--format', 'json', ...flags).stdout).files[0].diagnostics;

describe('rects check', () => {
  it('prints each finding, its line, and a summary', () => {
    assert.deepEqual(check(OVERLAP), {
      status: 1,
      stderr: '',
      stdout: `-:1:6: warning overlap: wall overlaps 門 (partly over it, sharing 2×6 at 8,2).
    1 | rect wall 0 0 10 10
      |      ^^^^
-:2:6: warning overlap: 門 overlaps wall (partly over it, sharing 2×6 at 8,2).
    2 | rect 門 8 2 4 6
      |      ^^
2 warnings in 1 file (2 overlap).
`,
    });
  });

  it('has no cap, and gives later findings one line each', () => {
    const lines = check('rect 0 0 1 1\n'.repeat(2000)).stdout.trimEnd().split('\n');
    assert.equal(lines.length, 2000 + 2 * 10 + 1);
    assert.equal(lines.at(-1), '2,000 warnings in 1 file (2,000 overlap).');
  });

  it('prints JSON with columns from 1 in UTF-16 units, after any byte order mark', () => {
    const [{ message, ...rest }] = diagnosticsOf('\ufeffrect "😀" 0 0 1 x\r\n');
    assert.match(message, /HEIGHT/);
    assert.deepEqual(rest, {
      code: 'syntax',
      severity: 'error',
      line: 1,
      column: 17,
      endLine: 1,
      endColumn: 18,
    });
  });

  it('prints SARIF in which names are no links', () => {
    const cwd = folderWith({ 'a b.rects': 'rect "[x](1)" 0 0 2 2\nrect 1 1 2 2' });
    const log = JSON.parse(rects(['check', 'a b.rects', '--format', 'sarif'], { cwd }).stdout);
    const [{ tool, results }] = log.runs;
    assert.equal(log.version, '2.1.0');
    assert.ok(tool.driver.rules.some((it) => it.id === results[0].ruleId));
    assert.match(results[0].message.text, /^"\\\[x\\\]\(1\)" overlaps #1/);
    assert.deepEqual(results[0].locations[0].physicalLocation, {
      artifactLocation: { uri: 'a%20b.rects' },
      region: { startLine: 1, startColumn: 6, endLine: 1, endColumn: 14 },
    });
    assert.equal(results[0].relatedLocations[0].physicalLocation.region.startLine, 2);
  });

  it('prints GitHub annotations, escaped', () => {
    const cwd = folderWith({ 'a,b.rects': 'field 1 1\nrect "50%" 0 0 2 1' });
    assert.equal(
      rects(['check', 'a,b.rects', '--format', 'github'], { cwd }).stdout.split('\n')[0],
      '::warning file=a%2Cb.rects,line=2,col=6,endLine=2,endColumn=11,title=rects out-of-bounds::"50%25" reaches past the 1×1 field by 1 on the right.',
    );
  });

  it('fails on an error, or on more warnings than allowed', () => {
    const statuses = [
      check(''),
      check('probe 0 0 1 1'),
      check(OVERLAP, '--max-warnings', '2'),
      check(OVERLAP, '--ignore', 'syntax', '--ignore', 'overlap'),
      check(OVERLAP, '--max-warnings', '1'),
      check('oops', '--max-warnings', '9'),
    ].map((it) => it.status);
    assert.deepEqual(statuses, [0, 0, 0, 0, 1, 1]);
  });

  it("replaces each layout's rule", () => {
    const codes = (...flags) =>
      diagnosticsOf(TOUCHING, ...flags)
        .map((it) => it.code)
        .join();
    assert.deepEqual(
      [codes(), codes('--touching', 'overlap'), codes('--gap', '.5')],
      ['', 'overlap,overlap', 'too-close,too-close'],
    );
  });

  it('covers one field, by name or number', () => {
    const text = `field a\noops\nfield b\n${OVERLAP}`;
    assert.deepEqual(
      diagnosticsOf(text, '--field', 'b').map((it) => it.line),
      [4, 5],
    );
    assert.deepEqual(
      diagnosticsOf(text, '--field', '0').map((it) => it.line),
      [2],
    );
  });

  it('finds the files in a folder, and goes on past one that it cannot read', () => {
    const cwd = folderWith({
      'd/b.RECTS': OVERLAP,
      'd/e/a.rects': '',
      'd/node_modules/c.rects': '',
      'd/x.md': '',
    });
    const { status, stdout, stderr } = rects(['check', 'gone.rects', 'd', '--format', 'json'], {
      cwd,
    });
    assert.deepEqual(
      JSON.parse(stdout).files.map((it) => it.path),
      [path.join('d', 'b.RECTS'), path.join('d', 'e', 'a.rects')],
    );
    assert.deepEqual(
      [status, stderr],
      [2, 'rects: cannot read gone.rects: no such file or directory.\n'],
    );
  });

  it('names the cause when it cannot run', () => {
    const cases = [
      [check(Buffer.from(`\ufeff${OVERLAP}`, 'utf16le')), /not UTF-8/],
      [check('', '--format', 'xml'), /text, json, sarif, github/],
      [check('', '--ignore', 'overlaps'), /Did you mean overlap\?/],
      [check('', '--gap', '1', '--tolerance', '1'), /cannot be used with/],
      [check('', '--max-warnings', 'few'), /whole number/],
      [check('field plan', '--field', 'plna'), /no field plna. Did you mean plan\?/],
      [rects(['check', folderWith({})]), /no .rects file/],
      [rects([]), /Usage: rects/],
    ];
    for (const [{ status, stdout, stderr }, cause] of cases) {
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, cause);
      assert.doesNotMatch(stderr, /\n\s+at /);
    }
  });

  it('refuses a file over 200 MB without reading it', () => {
    const file = path.join(folderWith({ 'big.rects': '' }), 'big.rects');
    truncateSync(file, 200_000_001);
    assert.match(rects(['check', file]).stdout, /1:1: error limit: .* 200 MB/);
    assert.equal(rects(['pairs', file]).status, 2);
  });

  it('ends quietly when its reader goes away', async () => {
    const child = spawn(process.execPath, [cliPath, 'check', '-']);
    let stderr = '';
    child.stderr.on('data', (it) => (stderr += it));
    child.stdin.end('rect 0 0 1 1\n'.repeat(20_000));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    assert.deepEqual([(await once(child, 'close'))[0], stderr], [1, '']);
  });
});
