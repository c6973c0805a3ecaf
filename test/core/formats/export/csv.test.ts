import assert from 'node:assert/strict';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { RectsDocument } from '../../../../core/document';
import { exportCsv, lostInCsv } from '../../../../core/formats/export/csv';
import { exportJson } from '../../../../core/formats/export/json';
import { formatExact } from '../../../../core/geometry/exact';
import { writeName } from '../../../../core/scene/names';
import { accepted, documentOf, importText } from '../../../support/importing';

const fieldsOf = (text: string) => RectsDocument.parse(text).fields;
const csvOf = (text: string) =>
  [...exportCsv(fieldsOf(text).filter((it) => it.kind === 'layout'))].join('');
const dataOf = (text: string) => JSON.parse([...exportJson(fieldsOf(text))].join(''));

const character = fc.constantFrom(...'ab1=+-@＝\'"",;| \t\r\n\u00a0\u3000\ufeff部😀\\/*');
const name = fc.string({ unit: character, minLength: 1, maxLength: 5 }).map(writeName);
const length = fc.oneof(
  fc.integer({ min: 1, max: 9 }),
  fc.integer({ min: 1, max: 9_999 }).map((it) => it * 1000),
  fc.integer({ min: 1, max: 1e15 }),
);
const position = fc.oneof(
  fc.constant(0),
  length,
  length.map((it) => -it),
);
const rect = fc.record({
  layer: fc.option(name),
  name: fc.option(name),
  numbers: fc.tuple(position, position, length, length),
  tags: fc.uniqueArray(name, { maxLength: 3 }),
});
const field = fc.record({
  name: fc.option(name),
  size: fc.option(fc.tuple(length, length)),
  rects: fc.uniqueArray(rect, { minLength: 1, maxLength: 4, selector: (it) => it.name ?? it }),
});
const file = fc
  .uniqueArray(field, { minLength: 1, maxLength: 3, selector: (it) => it.name })
  .map((fields) =>
    fields
      .flatMap(({ name, size, rects }) => [
        `field ${name ?? ''} ${size?.map(formatExact).join(' ') ?? ''}`,
        ...rects.flatMap(({ layer, name, numbers, tags }) => [
          layer ? `layer ${layer}` : '',
          `rect ${name ?? ''} ${numbers.map(formatExact).join(' ')} ${tags.map((it) => `tag=${it}`).join(' ')}`,
        ]),
      ])
      .join('\n'),
  );

describe('exporting CSV', () => {
  it('leaves shapes out, and says how many', async () => {
    const objects =
      '<object/><object width="2" height="2"/><object width="2" height="2" rotation="9"/>';
    const { fields } = await documentOf(
      importText('m.tmx', `<map><objectgroup>${objects}</objectgroup></map>`),
    );
    assert.deepEqual([...exportCsv(fields)].slice(1), ['m,,,objects,,0,0,2,2,\n']);
    assert.equal(lostInCsv(fields), 'CSV cannot hold 2 shapes.');
  });

  it('writes a row for each rectangle', () => {
    const text = 'field a 9x8\nrect 0 -1 2 3.5\nlayer top\nrect "=1, 2" 1 1 1 1 tag=x tag=y';
    assert.deepEqual(csvOf(text).split('\n'), [
      'image,image_width,image_height,layer,name,x,y,width,height,class,class_2',
      'a,9,8,,,0,-1,2,3.5,,',
      `a,9,8,top,"'=1, 2",1,1,1,1,x,y`,
      '',
    ]);
  });

  it('imports back as the same fields, whatever their names', () =>
    fc.assert(
      fc.asyncProperty(file, async (text) => {
        const back = await accepted(importText('t.csv', csvOf(text)));
        assert.deepEqual(dataOf(back.text), dataOf(text));
        assert.equal(lostInCsv(fieldsOf(text)), undefined);
      }),
      { seed: 1, numRuns: 60 },
    ));

  it('has no cell that a spreadsheet would run, whichever separator it splits at', () => {
    fc.assert(
      fc.property(file, (text) => {
        for (const cell of parse(csvOf(text)).flat()) {
          if (/^-?[\d.]+$/.test(cell)) continue;
          assert.doesNotMatch(cell, /^[\t\r]|(^|[;\t\r\n])[ "]*[-+=@＝]/);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('keeps apart the fields that share a name, or have none', async () => {
    const text = ['field', 'field', 'field a', 'field a']
      .map((it) => `${it}\nrect 0 0 1 1\n`)
      .join('');
    const { fields } = dataOf((await accepted(importText('t.csv', csvOf(text)))).text);
    assert.deepEqual(
      fields.map(({ name }) => name),
      [null, 'field-1', 'a', 'a-2'],
    );
    assert.equal(lostInCsv(fieldsOf(text)), 'CSV cannot hold 2 repeated or missing field names.');
  });

  it('writes every copy of a repeat', () => {
    const text = 'let w = 2\nrect a 0 0 (w) 1 repeat=2x1';
    assert.deepEqual(csvOf(text).split('\n').slice(1), [
      ',,,,a[0],0,0,2,1,',
      ',,,,a[1],2,0,2,1,',
      '',
    ]);
    assert.equal(lostInCsv(fieldsOf(text)), undefined);
  });

  it('starts with a byte order mark only if asked', () => {
    assert.match([...exportCsv([], { byteOrderMark: true })].join(''), /^\ufeffimage,/);
    assert.match(csvOf(''), /^image,/);
  });

  it('writes no NUL, which nothing would read, and says so', async () => {
    const text = String.raw`rect "a\u0000b" 0 0 1 1`;
    assert.equal((await accepted(importText('t.csv', csvOf(text)))).lines[1], 'rect "a␀b" 0 0 1 1');
    assert.match(lostInCsv(fieldsOf(text)), /1 NUL/);
  });

  it('says what it cannot hold', () => {
    const text = `field a gap=1
      rect p 0 0 9 9 color=red
      rect p 1 1 1 1 in=p ignore=overlap
      layer unused color=blue
      probe 0 0 1 1
      allow p p
      field b
      field c
      | A .`;
    assert.equal(
      lostInCsv(fieldsOf(text)),
      'CSV cannot hold 1 puzzle, 1 gap= option, 2 color= options, 1 probe line, 1 allow line, ' +
        '1 in= option, 1 ignore= option, 1 empty layer, 1 repeated name and 1 empty field.',
    );
  });
});
