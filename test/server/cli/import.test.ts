import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { cliPath, folderWith, rects } from '../../support/cli';
import { importFixture, readImportFixture } from '../../support/importing';
import { describeWithSharedData, sharedData } from '../../support/shared-data';

const cwd = importFixture('.');

describe('rects import', () => {
  it('prints the result, and says on standard error what it skipped', () => {
    const { status, stdout, stderr } = rects(['import', 'level.tmx'], { cwd });
    assert.equal(status, 0);
    assert.match(stdout, /^ +rect chest +77 +74 +6 +12 tag=loot/m);
    assert.equal(stderr, 'rects: level.tmx: Skipped 1 point (line 24).\n');
  });

  it('reads standard input in the format of --from', () => {
    const input = readImportFixture('boards.txt');
    const piped = rects(['import', '-', '--from', 'rush'], { input });
    assert.deepEqual(piped, rects(['import', 'boards.txt'], { cwd }));
    assert.equal(piped.status, 0);
  });

  it('exits with 2 and names the cause', () => {
    const map = readImportFixture('level.tmx');
    const cwd = folderWith({
      'alone.tmx': map,
      'cut.tmx': map.slice(0, 500),
      'folder.tmx': map.replace('parts/props.xml', '.'),
      'other.json': '{ "name": "a" }',
      'wide.csv': Buffer.from('\ufeffx,y,w,h', 'utf16le'),
      'boxes.dat': 'x,y,w,h',
    });
    const causes = {
      'alone.tmx': /alone.tmx:21:3: This object needs the tileset "parts\/props.xml".*no such file/,
      'cut.tmx': /cut short/,
      'folder.tmx': /it is not a file/,
      'other.json': /neither a Tiled map/,
      'wide.csv': /not UTF-8/,
      'boxes.dat': /Add --from tiled, atlas, csv or rush/,
      'mine.rects': /is a .rects file already/,
      'absent.csv': /no such file/,
    };
    for (const [file, cause] of Object.entries(causes)) {
      const { status, stdout, stderr } = rects(['import', file], { cwd });
      assert.deepEqual({ status, stdout }, { status: 2, stdout: '' }, file);
      assert.match(stderr, cause);
    }
  });
});

describe('the other commands on a file that import reads', () => {
  it('check points at the lines of the original', () => {
    const { status, stdout } = rects(['check', 'level.tmx'], { cwd });
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^level.tmx:13:4: warning overlap: hall overlaps cellar.*\n +13 \| +<object id="1"/,
    );
  });

  it('so do the related places', () => {
    const sarif = JSON.parse(rects(['check', 'boxes.csv', '--format', 'sarif'], { cwd }).stdout);
    const lines = sarif.runs[0].results.map(({ locations, relatedLocations }) =>
      [...locations, ...relatedLocations].map((it) => it.physicalLocation.region.startLine),
    );
    assert.deepEqual(lines, [
      [2, 4],
      [4, 2],
    ]);
  });

  it('a message gives the lines of the partners, which may have no name', () => {
    assert.match(rects(['check', 'boxes.csv'], { cwd }).stdout, /^boxes.csv:2:.* See line 4\.$/m);
  });

  it('a wrong par is reported on its row', () => {
    const cwd = folderWith({
      'rows.txt': `\n\n${readImportFixture('boards.txt').replace('02', '03')}`,
    });
    assert.match(rects(['check', 'rows.txt'], { cwd }).stdout, /^rows.txt:3:1: warning par:/);
  });

  it('pairs lists aliases only with --all, and takes a rule', () => {
    const count = (...flags) =>
      rects(['pairs', 'sprites.json', '--count', ...flags], { cwd }).stdout;
    assert.deepEqual([count(), count('--all'), count('--tolerance', '2')], ['1\n', '2\n', '0\n']);
  });

  it('edges that binary floating point gets wrong only touch', () => {
    const query = rects(['query', 'sizes.csv', '3.3', '0', '1', '1', '--format', 'json'], { cwd });
    assert.deepEqual(JSON.parse(query.stdout), { overlaps: [1], touches: [0] });
  });

  it('solve finds the moves of each row', () => {
    const { fields } = JSON.parse(
      rects(['solve', 'boards.txt', '--format', 'json'], { cwd }).stdout,
    );
    assert.deepEqual(
      fields.map(({ moves }) => moves),
      [2, 2],
    );
  });

  it('a .rects file needs none of the importers', () => {
    const cwd = folderWith({ 'a.rects': 'rect 0 0 1 1' });
    copyFileSync(cliPath, path.join(cwd, 'cli.js'));
    assert.equal(spawnSync(process.execPath, ['cli.js', 'pairs', 'a.rects'], { cwd }).status, 0);
    assert.doesNotMatch(
      readFileSync(cliPath, 'utf8'),
      /unclosed tag|CSV_QUOTE_NOT_CLOSED|CloseBraceExpected/,
    );
  });
});

describeWithSharedData('importing published files', () => {
  const counts = sharedData('layouts/expected.json');
  const expected = existsSync(counts) ? JSON.parse(readFileSync(counts, 'utf8')) : {};

  function countsIn(file: string, input?: string) {
    const { fields } = JSON.parse(rects(['export', file, '--to', 'json'], { input }).stdout);
    const pairs = rects(['pairs', file, '--all'], { input }).stdout.split('\n').filter(Boolean);
    const duplicates = pairs.filter((pair) => {
      const [field, a, b] = pair.split('\t');
      const all = fields[field].rects;
      return ['left', 'top', 'width', 'height'].every((key) => all[a][key] === all[b][key]);
    });
    const rectCount = fields.flatMap((field) => field.rects).length;
    return { rects: rectCount, pairs: pairs.length, duplicates: duplicates.length };
  }

  for (const [name, counts] of Object.entries(expected)) {
    it(`gives the counts of ${name}, directly and after import`, () => {
      const file = sharedData('layouts', name);
      const { stdout, stderr } = rects(['import', file]);
      const skipped = Number(/Skipped (\d+)/.exec(stderr)?.[1] ?? 0);
      assert.deepEqual({ ...countsIn(file), skipped }, counts);
      assert.deepEqual({ ...countsIn('-', stdout), skipped }, counts);
    });
  }

  it('checks the import of rush-1000.txt clean', function () {
    this.timeout(600_000);
    const input = rects(['import', sharedData('puzzles/rush-1000.txt')]).stdout;
    assert.equal(input.match(/^field .* par=\d+$/gm)?.length, 1000);
    const { status, stdout } = rects(['check', '-', '--format', 'json'], { input });
    assert.deepEqual(JSON.parse(stdout).files[0].diagnostics, []);
    assert.equal(status, 0);
  });
});
