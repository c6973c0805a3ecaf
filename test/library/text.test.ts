import assert from 'node:assert/strict';
import { check, overlaps, parse, toSvg } from '../../library';
import { read } from '../../library/formats';
import { runRects } from '../support/cli';
import { sampleTexts } from '../support/samples';
import { seededBetween } from '../support/workloads';

const TEXT = `\ufeffoops
field room 20x10
  rect wall 0 0 10 10 tag=solid
  rect broken 0 0
  rect door 8 2 4 6
  rect rug 1 1 2 2
  allow rug *
field game
  | A .
  goal A at 1 0
`;

describe('check and parse', () => {
  it("give the diagnostics of the command's JSON", async () => {
    const args = ['check', '-', '--format', 'json', '--gap', '6', '--margin', '1'];
    const [{ diagnostics }] = JSON.parse((await runRects(args, { input: TEXT })).stdout).files;
    assert.ok(diagnostics.some((it) => it.code === 'out-of-bounds'));
    assert.deepEqual(check(TEXT, { gap: 6, margin: 1 }), diagnostics);
    assert.deepEqual(parse(TEXT, { gap: 6, margin: 1 }).diagnostics, diagnostics);
  });

  it('give each field as data', () => {
    const [room, game] = JSON.parse(JSON.stringify(parse(TEXT))).fields;
    assert.deepEqual([room.kind, room.number, room.name, room.width], ['layout', 0, 'room', 20]);
    assert.deepEqual(
      room.rects.map((it) => it.number),
      [0, 2, 3],
    );
    assert.deepEqual(
      room.diagnostics.map((it) => it.line),
      [3, 4, 5],
    );
    assert.deepEqual([game.kind, game.width, game.puzzle.cells], ['puzzle', 2, ['A', null]]);
  });

  it('give the pairs that are reported, or all', () => {
    const [room] = parse(TEXT).fields;
    assert.deepEqual(
      room.pairs().map((it) => it.names),
      [['wall', 'door']],
    );
    assert.equal(room.pairs({ all: true }).length, overlaps(room.rects).length);
  });

  it('throw for no text, and neither does toSvg', () => {
    const between = seededBetween(1);
    for (const text of ['', 'field slide=step', '\0|\n\ud800', ...sampleTexts]) {
      const cut = between(0, text.length);
      const damaged = text.slice(0, cut) + text.slice(cut + between(1, 30));
      const parsed = parse(damaged);
      assert.deepEqual(JSON.parse(JSON.stringify(parsed)).diagnostics, check(damaged));
      for (const field of parsed.fields.slice(0, 2)) assert.doesNotMatch(toSvg(field), /NaN/);
    }
  });

  it('throw for a text, option or field of the wrong type', () => {
    assert.throws(() => check(Buffer.from('')), /Expected a string/);
    assert.throws(() => parse('', { set: { w: NaN } }), /set.w must be a number/);
    assert.throws(() => toSvg({ ...parse(TEXT).fields[0] }), /not a copy/);
  });

  it('reject an unknown option', async () => {
    assert.throws(() => overlaps([], { tolerence: 1 }), /gap, iou, but not tolerence/);
    assert.throws(() => overlaps([], 'overlap'), /must be a plain object/);
    assert.throws(() => check('', { at: 1 }), /margin, set, but not at/);
    assert.throws(() => check('', { set: new Map([['at', 1]]) }), /set must be a plain object/);
    assert.throws(() => parse(TEXT).fields[0].pairs(true), /must be a plain object/);
    await assert.rejects(read('', 'a.csv'), /must be a plain object/);
    await assert.rejects(read('', { format: 'csv' }), /but not format/);
    assert.deepEqual(check('', { name: undefined }), []);
  });

  it('report a value that is set and has no let', () => {
    const found = check('let at = 1\nrect (at) 0 1 1', { set: { at: 2, att: 3 } });
    assert.deepEqual(
      found.map((it) => [it.code, it.severity, it.message]),
      [['unknown-name', 'error', 'set: no let is called att.']],
    );
  });
});

describe('read', () => {
  const MAP = `<map orientation="orthogonal"><objectgroup>
    <object id="1" template="../box.tx" x="0" y="0"/>
    <object id="2" template="../box.tx" x="1" y="1"/>
    <object id="3" x="9" y="9"><point/></object>
  </objectgroup></map>`;
  const readFile = (path) =>
    ({ '../box.tx': '<template><object width="4" height="4"/></template>' })[path];

  it('takes the size of an atlas page from its image, and goes on without data.yaml', async () => {
    const atlas =
      '<TextureAtlas imagePath="a.gif"><SubTexture x="0" y="0" width="3" height="1"/></TextureAtlas>';
    const readBytes = () => Buffer.from('GIF89a\x02\0\x02\0\0\0\0');
    const fail = () => Promise.reject(new Error('Missing'));
    const codesOf = async (text, options) =>
      (await read(text, options)).diagnostics.map((it) => it.code);
    assert.deepEqual(await codesOf(atlas, { name: 'a.xml', readBytes }), ['out-of-bounds']);
    assert.deepEqual(await codesOf(atlas, { name: 'a.xml', readBytes: fail }), ['unchecked']);
    assert.deepEqual(await codesOf('0 .5 .5 1 1', { name: 'a.txt', readFile: fail }), []);
  });

  it('reads a map with the files that it needs, and reports at its lines', async () => {
    const { format, fields, diagnostics, notes, toRects } = await read(MAP, {
      name: 'a.tmx',
      readFile,
    });
    assert.deepEqual([format, notes.length], ['tiled', 0]);
    assert.deepEqual(
      diagnostics.map((it) => `${it.line} ${it.code}`),
      ['2 overlap', '3 overlap'],
    );
    assert.deepEqual(overlaps(parse(toRects()).fields[0].rects), overlaps(fields[0].rects));
    assert.deepEqual(fields[0].rects[2].outline, [{ x: 9, y: 9 }]);
    assert.match(toSvg(fields[0]), /id 1 overlaps id 2/);
  });

  it("returns the diagnostics of the command's JSON", async () => {
    const input = 'x,y,w,h\n0,0,2,2\n1,1,2,2\n';
    const { stdout } = await runRects(['check', '-', '--from', 'csv', '--format', 'json'], {
      input,
    });
    const { diagnostics } = await read(input, { from: 'csv' });
    assert.match(diagnostics[0].message, /See line 3\.$/);
    assert.deepEqual(diagnostics, JSON.parse(stdout).files[0].diagnostics);
  });

  it('applies the rules that name the file', async () => {
    const rules = 'files "maps/*.tmx"\nallow "id 1" "id 2"';
    const pairsIn = async (name) => (await read(MAP, { name, readFile, rules })).fields[0].pairs();
    assert.deepEqual(
      (await Promise.all(['maps/a.tmx', './maps/a.tmx', 'a.tmx'].map(pairsIn))).map(
        (it) => it.length,
      ),
      [0, 0, 1],
    );
    const { notes } = await read(MAP, { name: 'a.tmx', readFile, rules });
    assert.equal(notes.at(-1), 'No glob of the rules matches "a.tmx".');
  });

  it('reads our own files as the command does', async () => {
    const rules = await read('files "*.tmx"', { name: 'game/rules.rects' });
    assert.deepEqual([rules.diagnostics, rules.toRects()], [[], 'files "*.tmx"']);
    assert.equal((await read('rect 0 0 1', { name: 'a.rects' })).toRects(), null);
  });

  it('returns one error for a file that it refuses', async () => {
    const cases = [
      [MAP, { from: 'tiled' }, /needs the template/],
      [MAP.slice(0, 50), { name: 'a.tmx' }, /cut short/],
      [MAP, {}, /Unknown format/],
      [MAP, { name: 'a.tmx', rules: 'files' }, /line 1 of the rules/],
    ];
    for (const [text, options, cause] of cases) {
      const { fields, format, diagnostics } = await read(text, options);
      assert.deepEqual([fields, format, diagnostics.length], [[], null, 1]);
      assert.match(diagnostics[0].message, cause);
    }
    await assert.rejects(read('', { from: 'tmx' }), /from must be tiled, /);
  });
});
