import assert from 'node:assert/strict';
import { MAX_IMPORT_BYTES } from '../../../../core/formats/importable';
import { accepted, assertRefused, importText, readImportFixture } from '../../../support/importing';

describe('importing any file', () => {
  it('goes by the extension in any case, and by the keys of JSON', async () => {
    await accepted(importText('BOXES.CSV', 'x,y,w,h'));
    const map = await accepted(
      importText('m.json', '{ "orientation": "orthogonal", "layers": [] }'),
    );
    assert.deepEqual(map.lines, ['field m']);
  });

  it('names the cause when the file is something else', async () => {
    await assertRefused(importText('a.png', 'x'), /Only .tmx, .* files can be imported/);
    await assertRefused(
      importText('a.json', '{ "name": "a" }'),
      /neither a Tiled map.*nor an atlas/,
    );
    await assertRefused(importText('a.json', '[]'), /no map and no atlas/);
    await assertRefused(
      importText('a.json', '{\n"a": 1\n"b": 2 }'),
      /not valid JSON: comma expected/,
      3,
    );
    await assertRefused(importText('a.csv', ' \n'), /empty/);
    await assertRefused(importText('a.csv', 'x\0,\0y\0'), /not UTF-8/);
  });

  for (const file of ['level.tmx', 'level.tmj', 'sprites.json']) {
    it(`says that ${file} is cut short, wherever the cut is`, async () => {
      const text = readImportFixture(file).trimEnd();
      for (let length = 1; length < text.length; length++) {
        await assertRefused(importText(file, text.slice(0, length)), /cut short/);
      }
    });
  }

  describe('at its limits', () => {
    it('takes 50 MB', async () => {
      const padded = (length) => importText('m.tmx', '<map/>'.padEnd(length));
      await accepted(padded(MAX_IMPORT_BYTES));
      await assertRefused(padded(MAX_IMPORT_BYTES + 1), /limit of 50 MB/);
    });

    it('takes 50 MB of templates', async () => {
      const template = '<template><object/></template>'.padEnd(MAX_IMPORT_BYTES / 2);
      const map =
        '<map><objectgroup><object template="a"/><object template="b"/></objectgroup></map>';
      await accepted(importText('m.tmx', map, { a: template, b: template }));
      await assertRefused(
        importText('m.tmx', map, { a: template, b: `${template} ` }),
        /limit of 50 MB/,
      );
    });

    it('takes 500 levels', async () => {
      const xml = (levels) =>
        `<map>${'<group>'.repeat(levels - 1)}${'</group>'.repeat(levels - 1)}</map>`;
      const json = (levels) =>
        `{ "frames": [], "a": ${'['.repeat(levels - 1)}${']'.repeat(levels - 1)} }`;
      await accepted(importText('m.tmx', xml(500)));
      await accepted(importText('a.json', json(500)));
      await assertRefused(importText('m.tmx', xml(501)), /limit of 500 levels/);
      await assertRefused(importText('a.json', json(501)), /limit of 500 levels/);
    });

    it('takes 2,000,000 elements and 2,000,000 lines', async () => {
      const elements = (count) =>
        importText('a.json', `{ "frames": [], "a": [${'[],'.repeat(count - 3)}] }`);
      await accepted(elements(2_000_000));
      await assertRefused(elements(2_000_001), /limit of 2,000,000 elements/);
      const lines = (count) => importText('m.tmx', `<map/>${'\n'.repeat(count)}`);
      await accepted(lines(2_000_000));
      await assertRefused(lines(2_000_001), /limit of 2,000,000 lines/);
    });

    it('takes the numbers and lines that the language takes', async () => {
      const row = (x, name = 'a') => importText('t.csv', `x,y,w,h,name\n${x},0,1,1,${name}`);
      await accepted(row('-1e9'));
      await assertRefused(row('-1000000000.000001'), /limit of ±1,000,000,000/, 2);
      await assertRefused(row('1e999'), /limit of ±1,000,000,000/, 2);
      await accepted(row(0, 'a'.repeat(9_900)));
      await assertRefused(row(0, 'a'.repeat(10_000)), /limit of 10,000 characters a line/, 2);
    });
  });
});
