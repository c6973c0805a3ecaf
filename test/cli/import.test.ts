import assert from 'node:assert/strict';
import { readFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { folderWith, runRects } from '../support/cli';
import { describeWithSharedData, sharedData } from '../support/shared-data';

const cwd = path.join(__dirname, '../core/formats/fixtures');
const fixture = (name) => readFileSync(path.join(cwd, name), 'utf8');
const run = (...args) => runRects(args, { cwd });

describe('rects import', () => {
  it('prints the result, and says on standard error what it skipped', async () => {
    const { status, stdout, stderr } = await run('import', 'level.tmx');
    assert.equal(status, 0);
    assert.match(stdout, /^ +rect chest +77 +74 +6 +12 tag=loot/m);
    assert.equal(
      stderr,
      'rects: level.tmx: Left out 1 shape: a .rects file holds only upright rectangles.\n',
    );
  });

  it('reads standard input in the format of --from', async () => {
    const rush = await runRects(['import', '-', '--from', 'rush'], {
      input: fixture('boards.txt'),
    });
    assert.deepEqual([rush, rush.status], [await run('import', 'boards.txt'), 0]);
    const input = '#####\n#@$.#\n#####\n';
    const sokoban = await runRects(['import', '-', '--from', 'sokoban'], { input });
    assert.match(sokoban.stdout, /^field .*slide=push count=pushes/);
  });

  it('exits with 2 and names the cause', async () => {
    const map = fixture('level.tmx');
    const cwd = folderWith({
      'alone.tmx': map,
      'folder.tmx': map.replace('parts/props.xml', '.'),
      'wide.csv': Buffer.from('\ufeffx,y,w,h', 'utf16le'),
      'wrong.csv': 'x,y,w,h\n0,0,1,1\n0,0,1,one',
      'boxes.dat': 'x,y,w,h',
    });
    const causes = {
      'alone.tmx': /alone.tmx:21:3: This object needs the tileset "parts\/props.xml".*no such file/,
      'folder.tmx': /It is a folder/,
      'wide.csv': /not UTF-8/,
      'wrong.csv': /wrong.csv:3:7: /,
      'boxes.dat': /add --from tiled, /,
      'mine.rects': /is a .rects file already/,
      'absent.csv': /no such file/,
      '*.csv': /matches 2 files/,
    };
    for (const [file, cause] of Object.entries(causes)) {
      const { status, stdout, stderr } = await runRects(['import', file], { cwd });
      assert.deepEqual({ status, stdout }, { status: 2, stdout: '' }, file);
      assert.match(stderr, cause);
    }
  });
});

describe("the other commands on another tool's file", () => {
  it('check points at the lines of the original, and names those of the partners', async () => {
    const { status, stdout } = await run('check', 'level.tmx');
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^level.tmx:13:4: warning overlap: room hall \(id 1\) overlaps room cellar.* See line \d+\.$/m,
    );
    assert.match(stdout, /^ +13 \| +<object id="1"/m);
  });

  it('a wrong par is reported on its row', async () => {
    const cwd = folderWith({ 'rows.txt': `\n\n${fixture('boards.txt').replace('02', '03')}` });
    const { stdout } = await runRects(['check', 'rows.txt'], { cwd });
    assert.match(stdout, /^rows.txt:3:1: warning par:/);
  });

  it('pairs lists aliases only with --all, and takes a rule', async () => {
    for (const [count, ...flags] of [[1], [2, '--all'], [0, '--tolerance', '2']]) {
      assert.equal((await run('pairs', 'sprites.json', '--count', ...flags)).stdout, `${count}\n`);
    }
  });

  it('solve finds the moves of each row', async () => {
    const { fields } = JSON.parse((await run('solve', 'boards.txt', '--format', 'json')).stdout);
    assert.deepEqual(
      fields.map(({ moves }) => moves),
      [2, 2],
    );
  });

  it('takes flags that say how to read it', async () => {
    const table = 'batch,x,y,w,h\n1,0,0,9,9\n1,1,1,9,9\n2,0,0,9,9\n';
    const json = '{"a":[{"at":{"x":0,"y":0,"w":2,"h":2}},{"at":{"x":1,"y":1,"w":2,"h":2}}]}';
    const cases = [
      [table, 1, '--from', 'csv', '--field-column', 'batch'],
      [table, 3, '--from', 'csv', '--field-column', '-'],
      ['0,0,9,9\n1,1,9,9\n', 1, '--columns', 'x y w h'],
      [json, 1, '--boxes', '$..at'],
    ];
    for (const [input, count, ...flags] of cases) {
      const { stdout, stderr } = await runRects(['pairs', '-', '--count', ...flags], { input });
      assert.equal(stdout, `${count}\n`, stderr);
    }
  });

  it('prints one refusal for a file of an unknown format, and reads ours by any name', async () => {
    const input = 'local x = 1\n'.repeat(3000);
    const cwd = folderWith({ 'map.lua': input, plan: 'rect 0 0 1 1' });
    for (const args of [
      ['check', 'map.lua'],
      ['pairs', 'map.lua'],
      ['check', '-'],
    ]) {
      const { status, stdout, stderr } = await runRects(args, { cwd, input });
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /^rects: .*\.tmx.*--from .*\n$/);
    }
    assert.equal((await runRects(['check', 'plan'], { cwd })).status, 0);
  });

  it('refuses a file over 500 MB without reading it', async () => {
    const file = path.join(folderWith({ 'big.json': '' }), 'big.json');
    truncateSync(file, 500_000_001);
    assert.match((await runRects(['check', file])).stdout, /1:1: error limit: .* 500 MB/);
  });
});

describeWithSharedData('the command on published files', () => {
  it('prints their counts, directly and after import', async () => {
    const expected = JSON.parse(readFileSync(sharedData('layouts/expected.json'), 'utf8'));
    assert.ok(Object.keys(expected).length > 0);
    // The listed counts leave out shapes, as an import does. These are the pairs with a shape.
    const ofShapes = {
      'sticker-knight/sandbox.tmx': 3,
      'bevy/maps/orthogonal/group_layers.tmx': 2,
      'twelve_level.tmx': 1,
      'map2.json': 1,
    };
    for (const [name, { rects, pairs }] of Object.entries(expected)) {
      const file = sharedData('layouts', name);
      const input = (await runRects(['import', file])).stdout;
      const count = async (file) =>
        Number((await runRects(['pairs', file, '--all', '--count'], { input })).stdout);
      const found = [input.match(/^ *rect /gm).length, await count(file), await count('-')];
      assert.deepEqual(found, [rects, pairs + (ofShapes[name] ?? 0), pairs], name);
    }
  });

  it('finds the 8 duplicates among the blood cells', async () => {
    const table = readFileSync(sharedData('layouts/more/blood-cells.csv'));
    const cwd = folderWith({ 'cells.csv': table, 'rules.rects': 'files "*.csv" iou=0.75' });
    assert.equal((await runRects(['pairs', 'cells.csv', '--count'], { cwd })).stdout, '8\n');
  });
});
