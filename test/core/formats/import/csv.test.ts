import assert from 'node:assert/strict';
import { accepted, assertRefused, importText, readImportFixture } from '../../../support/importing';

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
    const { originOf, notes } = await accepted(importText('t.csv', rows.join('\r\n')));
    assert.deepEqual(originOf(2), { line: 6, start: 0, end: 9 });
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

  it('says which columns it did not read, and where an image is blank', async () => {
    const rows = ['image,x,y,w,h,angle,spare,scene', 'a,0,0,2,2,90,,s', ',1,1,2,2,0,,s'];
    const { notes } = await accepted(importCsv(...rows));
    assert.equal(notes[0], 'Did not read the columns "angle" and "scene".');
    assert.match(notes[1], /image is blank in 1 row/);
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

  it('names the row and the cause of a fault', async () => {
    const faulty = (row) => importCsv('x,y,w,h,label', '0,0,1,1,a', row);
    await assertRefused(faulty('0,0,12px,1,a'), /"w" should be a number.*"12px"/, 3);
    await assertRefused(faulty('0,0,,1,a'), /"w" should be a number/, 3);
    await assertRefused(faulty('0,5,0,1,1,a'), /6 cells, and the header has 5/, 3);
    await assertRefused(faulty('0,0,1,1'), /cut short/, 3);
    await assertRefused(faulty('\n \n0,0,1,1,"a\n\n'), /never closed/, 5);
    await assertRefused(faulty('0,0,1,1,"a\n0,0,1,1,"b\n'), /stray quote/, 3);
    await assertRefused(importCsv('x,y,w,h,x'), /Two columns are called "x"/, 1);
    await assertRefused(importCsv('x_center,y_center,w,h'), /needs the columns xmin/, 1);
  });

  it("warns of numbers that may be YOLO's", async () => {
    assert.match((await accepted(importCsv('x,y,w,h', '0.5,0.5,1,0.1'))).notes[0], /YOLO/);
  });
});
