import assert from 'node:assert/strict';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { cellSpan, rowsFrom } from '../../../../core/formats/import/csv/rows';
import { FileText } from '../../../../core/formats/import/file-text';
import {
  accepted,
  assertRefused,
  codesOf,
  diagnosticsOf,
  documentOf,
  geometryOf,
  importFixture,
  importPath,
  importText,
  readImportFixture,
} from '../../../support/importing';

const importCsv = (...lines: string[]) => importText('t.csv', lines.join('\n'));
const linesOf = async (...lines: string[]) => (await accepted(importCsv(...lines))).lines;

describe('importing a table of boxes', () => {
  const clean = readImportFixture('boxes.csv');
  const expected = [
    'field street.jpg 1920x1080',
    'rect 10 20 100.5 50 tag=car',
    'rect 100 10 20 50 tag="traffic light"',
    'rect 1200 500 250.25 140 tag=car',
    'field park.jpg 640x480',
    'rect 5 5 50 40 tag=dog',
  ];

  it('makes a field of each image, with its size', async () => {
    const { lines, notes } = await accepted(importCsv(clean));
    assert.deepEqual(lines, expected);
    assert.deepEqual(notes, ['Skipped 1 row with no area (line 6).']);
  });

  it('reads sizes exactly', async () => {
    assert.deepEqual(await linesOf(readImportFixture('sizes.csv')), [
      'field',
      'rect left 1.1 0 2.2 1',
      'rect right 3.3 0 1 1',
      'rect below -0.5 0.5 2 1.5',
    ]);
  });

  const semicolons = clean.replaceAll(',', ';');
  const withDecimalCommas = (text) => text.replace(/(\d)\.(\d)/g, '$1,$2');
  const savedWith = {
    'a byte order mark': `\ufeff${clean}`,
    CRLF: clean.replaceAll('\n', '\r\n'),
    CR: clean.replaceAll('\n', '\r'),
    'no last line end': clean.trimEnd(),
    tabs: clean.replaceAll(',', '\t'),
    semicolons,
    'semicolons and decimal commas': withDecimalCommas(semicolons),
    'quoted decimal commas': clean.replace(/(\d+)\.(\d+)/g, '"$1,$2"'),
    'a sep= line': `sep=;\n${semicolons}`,
    'a title': `Boxes, 5" apart; second try\n,,,\n\n${clean}`,
    'empty rows': clean.replaceAll('\n', '\n\n,,,,,,,\n'),
    'empty columns': clean.replace(/^(.+)$/gm, ',$1,,'),
    'quotes everywhere': clean.replace(/[^,\n]+/g, '"$&"'),
    'spaces around cells': clean.replaceAll(',', ' , '),
    'other headings': clean.replace(/^.*/, 'Image,Width,HEIGHT,Label,X Min,y_min,x-max,YMax'),
    'the header twice': clean.replace(/^(.*\n)(.*\n)/, '$1$2$1'),
    'a row of totals': `${clean}Total,,,,1375,540,1795.75,860\n`,
    'totals of some columns': `${clean}Sum,,,,,,1795.75,860\n`,
    'full-width digits': clean.replace('1200', '１２００'),
    exponents: clean.replace('1200', '1.2E+03'),
  };
  for (const [how, text] of Object.entries(savedWith)) {
    it(`reads the same boxes with ${how}`, async () => {
      assert.deepEqual(await linesOf(text), expected);
    });
  }

  it('counts lines through titles, empty rows and cells of several lines', async () => {
    const rows = ['Title', '', 'x,y,w,h,note', '0,0,1,1,"a', 'b"', '', '2,2,1,1,c'];
    const { document, notes } = await accepted(importText('t.csv', rows.join('\r\n')));
    assert.deepEqual(document.fields[0].origins.place(1), { line: 6, start: 0, end: 9 });
    assert.equal(document.fields[0].layout.rects.alias(1), 'row 6');
    assert.deepEqual(notes, [
      'Skipped 1 line above the header (line 1).',
      'Did not read the column "note".',
    ]);
  });

  it('takes a last box that is only called total for a box', async () => {
    const lines = await linesOf('x,y,w,h,label', '0,0,1,1,date', '0,2,1,1,tax', '0,4,1,1,total');
    assert.equal(lines.at(-1), 'rect 0 4 1 1 tag=total');
  });

  it("takes width and height beside w and h for the image's", async () => {
    const lines = await linesOf('img,width,height,category,x,y,w,h', 'a,640,480,cat,1,2,3,4');
    assert.deepEqual(lines, ['field a 640x480', 'rect 1 2 3 4 tag=cat']);
  });

  it('says which columns it did not read', async () => {
    const { notes } = await accepted(importCsv('x,y,w,h,pose,spare,scene', '0,0,2,2,left,,s'));
    assert.deepEqual(notes, ['Did not read the columns "pose" and "scene".']);
  });

  it('warns of each row that it leaves out and that could hide a problem', async () => {
    const rows = [
      'a,cat,9,9,5,5,,,',
      'image,class,x,y,w,h,note,image_width,image_height',
      'a,cat,0,0,2,2,,10,10',
      'background,,,,,,,,',
      'a,dog,,,,,,,',
      'a,,,,,,"[0, 0, 2, 2]",,',
      'a,cat,5,5,2,2,,20,10',
    ];
    const expected = ['1 unchecked', '5 unchecked', '6 unchecked', '7 unchecked'];
    assert.deepEqual(await codesOf(importCsv(...rows)), expected);
    const statements = ['title', 'dog', 'no-box', 'image-size'].map((word) => ({
      kind: 'skip',
      selectors: [word],
    }));
    const skipping = await documentOf(importText('t.csv', rows.join('\n'), {}, { statements }));
    assert.deepEqual([...skipping.diagnostics()], []);
    assert.deepEqual(skipping.counts, { images: 1, objects: 2, skipped: 4, unchecked: 0 });
    assert.equal(skipping.matchedSelectors.length, 4);
  });

  it('keeps the empty cells between tabs', async () => {
    const lines = await linesOf('name\tlabel\tx\ty\tw\th', '\t\t1\t2\t3\t4');
    assert.deepEqual(lines, ['field', 'rect 1 2 3 4']);
  });

  it("does not take a box's own width and height for the image's", async () => {
    const header = 'image,xmin,ymin,xmax,ymax,width,height';
    assert.equal((await linesOf(header, 'a,1,1,3,4,2,3'))[0], 'field a');
    assert.equal((await linesOf(header, 'a,0,0,3,4,3,4', 'a,5,5,6,6,1,1'))[0], 'field a');
  });

  it('reads 1,024 or 1.024 as a decimal only where the table writes decimals so', async () => {
    assert.deepEqual(await linesOf('x;y;w;h', '1,024;0;1;1'), ['field', 'rect 1.024 0 1 1']);
    assert.deepEqual(await linesOf('x;y;w;h', '1.024;0.5;1;1'), ['field', 'rect 1.024 0.5 1 1']);
    await assertRefused(importCsv('x;y;w;h', '1.024;0;1;1'), /"x" is 1.024, .* mean 1024/, 2);
    await assertRefused(importCsv('x,y,w,h', '"1,024",0,1,1'), /"x" is 1,024, .* mean 1024/, 2);
    await assertRefused(importCsv('x\ty\tw\th', '1,024\t0\t1\t1'), /"x" is 1,024/, 2);
  });

  it('names the row and the cause of an error', async () => {
    const faulty = (row) => importCsv('x,y,w,h,label', '0,0,1,1,a', row);
    await assertRefused(faulty('0,0,12px,1,a'), /"w" should be a number.*"12px"/, 3);
    await assertRefused(faulty('0,0,,1,a'), /"w" should be a number/, 3);
    await assertRefused(faulty('0,5,0,1,1,a'), /6 cells, and the header has 5/, 3);
    await assertRefused(faulty('0,0,1,1'), /cut short/, 3);
    await assertRefused(faulty('\n \n0,0,1,1,"a\n\n'), /never closed/, 5);
    await assertRefused(faulty('0,0,1,1,"a\n0,0,1,1,"b\n'), /stray quote/, 3);
    await assertRefused(importCsv('x,y,w,h,x'), /Two columns are called "x"/, 1);
    await assertRefused(importCsv('x_mid,y_mid,w,h'), /needs the columns xmin/, 1);
  });

  it('reports each wrong value at its cell, and checks the rest', async () => {
    const rows = ['label,x,y,w,h', '"a,b", 1 ,two,1,1', 'a,0,0,2,2', 'a,1,1,2,2', 'a,1,1,1,1e99'];
    const found = await diagnosticsOf(importCsv(...rows));
    assert.deepEqual(
      found.map((it) => it.split(': ')[0]),
      ['2:11 syntax', '3:1 overlap', '4:1 overlap', '5:1 limit'],
    );
    assert.match(found[1], /\(row 3\) overlaps a \(row 4/);
  });

  it('checks fractions against the whole image, whatever its size in pixels', async () => {
    const rows = ['image,cx,cy,w,h,width,height', 'a,0.95,0.5,0.2,0.2,640,480'];
    assert.deepEqual(await codesOf(importCsv(...rows)), ['2 out-of-bounds']);
  });
});

describe('the tables that real tools write', () => {
  const sample = (name) => importPath(importFixture(`edge-cases/${name}`));

  for (const [name, expected] of Object.entries({
    'ocr.tsv': ['field', 'layer "5"', 'rect 0 0 40 10', 'rect 30 0 40 10', 'rect 60 0 40 10'],
    'inch.tsv': ['field', 'rect "24\\" monitor" 0 0 4 4'],
    'csv-prefixed.csv': [
      'field a.jpg 100x100',
      'rect 10 10 40 40 tag=cat',
      'rect 40 40 50 50 tag=dog',
    ],
    'csv-wrapped-heading.csv': ['field', 'rect 0 0 4 4'],
    'csv-roi-header.csv': ['field a.ppm 50x50', 'rect 5 5 40 40 tag="1"'],
    'csv-unknown-image-column.csv': [
      'field p1',
      'rect 10 10 30 30',
      'field p2',
      'rect 12 12 30 30',
    ],
  })) {
    it(`reads ${name}`, async () =>
      assert.deepEqual((await accepted(sample(name))).lines, expected));
  }

  it("keeps Tesseract's pages and levels apart", async () => {
    const { lines } = await accepted(sample('ocr-levels.tsv'));
    assert.equal(lines.filter((line) => line.startsWith('rect')).length, 6);
    assert.deepEqual(await diagnosticsOf(sample('ocr-levels.tsv')), []);
  });

  it('reads four corners as a polygon, in whichever order they come', async () => {
    const read = (row) => geometryOf(importCsv('x1,y1,x2,y2,x3,y3,x4,y4', row));
    assert.deepEqual(await read('1,0,2,1,1,2,0,1'), ['1,0 2,1 1,2 0,1']);
    assert.deepEqual(await read('0,0,4,0,0,2,4,2'), [[0, 0, 4, 2]]);
    assert.equal((await geometryOf(sample('csv-four-corners.csv'))).length, 2);
  });

  it('warns of each row with no area', async () => {
    assert.deepEqual(await diagnosticsOf(sample('csv-backwards.csv')), [
      '3:1 no-area: cat (row 3) in a.jpg has no area: it is -30×30. Its corners may be swapped.',
    ]);
    const found = await diagnosticsOf(sample('csv-zero-width.csv'));
    assert.deepEqual(
      found.map((it) => it.slice(0, 11)),
      ['3:1 no-area', '4:1 no-area'],
    );
  });

  it('knows the other names of a box', async () => {
    for (const [header, row] of [
      ['x0,y0,x1,y1', '1,2,4,6'],
      ['xtl,ytl,xbr,ybr', '1,2,4,6'],
      ['Roi.X1,Roi.Y1,Roi.X2,Roi.Y2', '1,2,4,6'],
      ['xmin,ymin,Width (px),Height (px)', '1,2,3,4'],
      ['bb_left,bb_top,bb_width,bb_height', '1,2,3,4'],
      ['x_center,y_center,w,h', '2.5,4,3,4'],
      ['x,y,width,"Wrapped\nheading",height', '1,2,3,,4'],
    ]) {
      assert.deepEqual(await linesOf(header, row), ['field', 'rect 1 2 3 4'], header);
    }
  });

  it('takes a quote inside a word between commas too', async () => {
    assert.equal((await linesOf('name,x,y,w,h', '5" disk,0,0,1,1'))[1], 'rect "5\\" disk" 0 0 1 1');
  });
});

describe("a table's column of images", () => {
  const table = (row) =>
    ['kind,shot,x,y,w,h', ...Array.from({ length: 60 }, (_, at) => row(at))].join('\n');
  const pile = table((at) => `k${at % 3},s${at >> 1},${10 * (at % 2)},0,9,9`);
  const fieldsOf = async (text, fieldColumn?) =>
    (await accepted(importText('t.csv', text, {}, { fieldColumn }))).document.fields.length;

  it('is asked for, where one that was not read would split a pile', async () => {
    await assertRefused(importCsv(pile), /column "shot".*--field-column shot.*--field-column -/, 1);
  });

  it('is the one that is named, or none', async () => {
    assert.equal(await fieldsOf(pile, 'Shot'), 30);
    assert.equal(await fieldsOf(pile, '-'), 1);
    assert.equal(await fieldsOf(pile.replace('shot', 'image'), '-'), 1);
    await assertRefused(importText('t.csv', pile, {}, { fieldColumn: 'take' }), /no column "take"/);
  });

  it('goes with a column of pages or frames, unless it is named', async () => {
    for (const headings of ['file,page', 'video_id,frame', 'document,page_num']) {
      const rows = ['a,1', 'a,2', 'b,1', 'a,1'].map((it, at) => `${it},${at},0,1,1`);
      assert.deepEqual(await linesOf(`${headings},x,y,w,h`, ...rows), [
        ...['field "a 1"', 'rect 0 0 1 1', 'rect 3 0 1 1'],
        ...['field "a 2"', 'rect 1 0 1 1', 'field b', 'rect 2 0 1 1'],
      ]);
    }
    assert.equal(await fieldsOf('file,page,x,y,w,h\na,1,0,0,1,1\na,2,0,0,1,1', 'file'), 1);
    assert.equal(await fieldsOf('image,frame,x,y,w,h\na,1,0,0,1,1\na,2,0,0,1,1'), 1);
  });

  it("has the plain width and height, where the box's own are named so", async () => {
    for (const size of ['w,h', 'box_w,box_h', 'bbox_width,bbox_height']) {
      assert.deepEqual(await linesOf(`image,width,height,x,y,${size}`, 'a,64,48,1,2,3,4'), [
        'field a 64x48',
        'rect 1 2 3 4',
      ]);
    }
  });

  it('names its picture in any form that a browser shows', async () => {
    for (const name of ['a.jfif', 'a.avif', 'a.svg']) {
      const { document } = await accepted(importCsv('image,x,y,w,h', `${name},0,0,1,1`));
      assert.equal(document.imagePaths(0)[0], name);
    }
  });

  it('is not asked for over ids, classes, or boxes that are not a pile', async () => {
    assert.equal(await fieldsOf(table((at) => `k${at % 3},${at},0,0,9,9`)), 1);
    assert.equal(await fieldsOf(table((at) => `k,s${at >> 1},${8 * at},0,9,9`)), 1);
  });
});

describe("a table's given columns", () => {
  const read = (text, columns = 'image - x y w h', name = 't.csv') =>
    importText(name, text, {}, { columns });
  const expected = ['field a', 'rect 1 2 3 4'];

  it('replace its header, or stand in for one', async () => {
    for (const text of ['a,b,1,2,3,4', 'Title\n\nBild;Art;L;O;B;H;Rest\na;b;1;2;3;4;5']) {
      assert.deepEqual((await accepted(read(text))).lines, expected);
    }
    assert.deepEqual((await accepted(read('a b 1 2 3 4', undefined, 't.txt'))).lines, expected);
  });

  it('do not take a wrong first row for a header', async () => {
    await assertRefused(read('a,b,1,?,3,4\na,b,1,2,3,4'), /"y" should be a number/, 1);
  });

  it('must name a box, and fit the rows', async () => {
    await assertRefused(read('1,2,3,4', 'a b c d'), /should include xmin/);
    await assertRefused(read('1,2,3,4', 'x y w h class'), /5 columns, and this row has 4/, 1);
  });
});

describe("a table's rows", () => {
  it("are the library's, however the text is cut into stretches, with their cells' places", () => {
    const cell = fc.oneof(
      fc.stringMatching(/^ ?[a-c1]{0,3} ?$/),
      fc
        .string({
          unit: fc.constantFrom('a', ',', '""', '\n', '\r\n', 'long'.repeat(900)),
          maxLength: 4,
        })
        .map((it) => `"${it}"`),
    );
    const row = fc.tuple(fc.array(cell, { maxLength: 4 }), fc.constantFrom('\n', '\r\n'));
    const texts = fc
      .array(row, { maxLength: 8 })
      .map((rows) => rows.map(([cells, end]) => cells.join() + end).join(''));
    const options = { trim: true, relax_column_count: true, record_delimiter: ['\r\n', '\n'] };
    const agree = (text) => {
      const rows = [...rowsFrom(new FileText(text), 0, ',')];
      assert.deepEqual(
        rows.map(({ cells, number }) => [number, cells]),
        parse(text, options).flatMap((cells, at) => (cells.some(Boolean) ? [[at + 1, cells]] : [])),
      );
      for (const { cells, span } of rows) {
        cells.forEach((value, column) => {
          const { start, end } = cellSpan(text, span, column, ',');
          assert.ok([value, `"${value.replaceAll('"', '""')}"`].includes(text.slice(start, end)));
        });
      }
    };
    fc.assert(fc.property(texts, agree), { seed: 1, numRuns: 40 });
  });
});
