import assert from 'node:assert/strict';
import {
  accepted,
  assertRefused,
  codesOf,
  diagnosticsOf,
  documentOf,
  geometryOf,
  importText,
  readImportFixture,
} from '../../../support/importing';

const BOX = [0.4, 0.3, 0.2, 0.4];
const read = (rows, files = {}, columns?) =>
  importText('set/labels/train/a.txt', [rows].flat().join('\n'), files, { columns });
const withYaml = (text) => ({ '../../data.yaml': text });

describe('reading YOLO', () => {
  it('takes x and y for the centre, and a longer row for a polygon', async () => {
    assert.deepEqual(await geometryOf(read(readImportFixture('yolo.txt'))), [
      BOX,
      '0.1,0.2 0.3,0.1 0.45,0.35',
    ]);
  });

  it('skips a confidence, a track id and key points that can be nothing else', async () => {
    for (const more of ['0.93', '17', '0.9 17', '0.1 0.1 2 0 0 0 0.9 0.9 1']) {
      assert.deepEqual(await geometryOf(read(`0 .5 .5 .2 .4 ${more}`)), [BOX], more);
    }
    for (const more of ['', '0.9', '17', '0.9 17']) {
      assert.deepEqual(await geometryOf(read(`0 .5 0 1 .5 .5 1 0 .5 ${more}`)), [
        '0.5,0 1,0.5 0.5,1 0,0.5',
      ]);
    }
  });

  it('refuses a row that could be two things, and names options that read it each way', async () => {
    for (const more of ['0.9 1', '.45 .4 .55 .6', '.45 .4 .98 0 0 .1 .55 .6 .87', '.5 .4 1']) {
      const row = `0 .5 .5 .2 .4 ${more}`;
      const { message, place } = await read(['0 .1 .1 .1 .1', row]);
      assert.equal(place.line, 1);
      const [box, polygon] = [...message.matchAll(/columns="(.*?)"/g)].map((it) => it[1]);
      assert.deepEqual(await geometryOf(read(row, {}, box)), [BOX]);
      assert.match((await geometryOf(read(row, {}, polygon)))[0], /^0.5,0.5 0.2,0.4 /);
    }
  });

  it('lets the other rows, or data.yaml, settle such a row', async () => {
    const row = '0 .5 .5 .2 .4 .45 .4 .55 .6';
    const polygon = '0.5,0.5 0.2,0.4 0.45,0.4 0.55,0.6';
    assert.equal((await geometryOf(read([row, '0 0 0 1 0 .5 .5'])))[0], polygon);
    assert.deepEqual(await geometryOf(read(row, withYaml('nc: 1'))), [polygon]);
    assert.deepEqual(await geometryOf(read(row, withYaml('kpt_shape: [2, 2]'))), [BOX]);
    await assertRefused(
      read(row, withYaml('kpt_shape: [17, 3]')),
      /9 values.* 56 that "kpt_shape"/,
      1,
    );
    assert.deepEqual(
      (await geometryOf(read(['0 .5 .5 .2 .4 .9 1', '0 .1 .1 .1 .1 .8 2'])))[0],
      BOX,
    );
  });

  it('keeps the bounds under columns=, and takes empty files and classes.txt', async () => {
    const columns = 'class conf cx cy w h';
    assert.deepEqual(await codesOf(read('0 0.9 0.95 0.5 0.2 0.2', {}, columns)), [
      '1 out-of-bounds',
    ]);
    for (const rules of [{}, { columns }]) {
      assert.deepEqual(await codesOf(importText('a.txt', '', {}, rules)), []);
      assert.deepEqual(await codesOf(importText('classes.txt', 'cat\ndog\n', {}, rules)), []);
    }
    const inPixels = await documentOf(read('0 0.9 50 50 20 20', {}, columns));
    assert.equal(inPixels.format, 'csv');
  });

  it('reports nothing for the rounding at an edge, or between boxes that touch', async () => {
    const rows =
      '0 0.050000 0.5 0.100001 0.2\n0 0.150001 0.5 0.100001 0.2\n0 0.95 0.5 0.100001 0.2';
    assert.deepEqual(await codesOf(importText('a.txt', rows, {}, { tolerance: 0 })), []);
  });

  it('reports each invalid row, and checks the others', async () => {
    const rows = ['0 .5 .5 .2 .2', '', '0 .5 x .2 .2', 'cat .5 .5 .2 .2', '0 .5', '1 1 .5 .2 .2'];
    assert.deepEqual(
      (await diagnosticsOf(read(rows))).map((it) => it.slice(0, 18)),
      ['3:6 syntax: Expect', '4:1 syntax: Expect', '5:1 syntax: This r', '6:1 out-of-bounds:'],
    );
  });

  it('looks for the image beside it, and in the twin of its labels folder', async () => {
    const paths = (await documentOf(read(''))).imagePaths(0);
    assert.equal(paths[0], 'a.jpg');
    assert.ok(paths.includes('../../images/train/a.png'));
  });
});

describe('the classes of a YOLO data set', () => {
  const tagsOf = async (files) =>
    (await accepted(read('1 .5 .5 .2 .4', files))).lines[1].replace(/.*?tag/, 'tag');

  it('come from the nearest data.yaml, or else from classes.txt', async () => {
    const named = 'tag=no tag="1"';
    assert.equal(await tagsOf(withYaml('names: [yes, no]')), named);
    assert.equal(
      await tagsOf(withYaml('\ufeffnames:\r\n  0: yes\r\n  1: no # comment\r\n')),
      named,
    );
    assert.equal(await tagsOf({ 'classes.txt': 'yes\r\nno\r\n\r\n' }), named);
    const all = { '../data.yaml': 'names: [a, no]', ...withYaml('{'), 'classes.txt': 'a\nb' };
    assert.equal(await tagsOf(all), named);
    assert.equal(await tagsOf({ ...withYaml('title: x'), 'classes.txt': 'yes\nno' }), named);
    assert.equal(await tagsOf(withYaml('nc: 2')), 'tag="1"');
  });

  it('do not take an undeclared number for the class that has it as its name', async () => {
    const rows = ['0 .1 .1 .1 .1', '1 .3 .3 .1 .1', '2 .5 .5 .1 .1'];
    assert.deepEqual(await codesOf(read(rows, withYaml('names: [1, 2]'))), ['3 unknown-class']);
  });

  it('depend on the files that are missing, too', async () => {
    const { dependencyPaths } = await documentOf(read(''));
    for (const path of ['data.yaml', '../../../data.yaml', '../classes.txt']) {
      assert.ok(dependencyPaths.includes(path), path);
    }
  });

  it('are looked for no further than the nearest data.yaml', async () => {
    const found = importText('set/labels/train/a.txt', '', { '../data.yaml': 'nc: 1' });
    assert.deepEqual((await documentOf(found)).dependencyPaths, ['data.yaml', '../data.yaml']);
  });

  it('must be numbers in the first row too, and names in data.yaml', async () => {
    for (const word of ['-1', 'cat']) {
      const file = importText('a.txt', `${word} .5 .5 .1 .1`, {}, { format: 'yolo' });
      assert.deepEqual(await codesOf(file), ['1 syntax']);
    }
    assert.match((await read('', withYaml('names: a b'))).message, /should be a list of names/);
  });

  it('are never ignored because data.yaml is invalid', async () => {
    await assertRefused(
      read('', withYaml('nc: 2\nnames: [a')),
      /data.yaml". On its line 2: Invalid YAML/,
    );
    await assertRefused(read('', withYaml('names: {cat: 0}')), /"names" should be/);
    await assertRefused(read('', withYaml('nc: 1e9')), /"nc" should be/);
  });
});
