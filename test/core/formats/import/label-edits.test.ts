import assert from 'node:assert/strict';
import fc from 'fast-check';
import { draftFile } from '../../../../core/formats/import/drafts/drafted-file';
import { boxOf, toExact, translate } from '../../../../core/geometry';
import { readImportFixture } from '../../../support/importing';
import { LABEL_FILES, randomLabels } from '../../../support/label-files';

const draftOf = async (fileName, text) => (await draftFile({ fileName, text })).draft;
const exactBox = (numbers, unit = 1) => boxOf(...numbers.map((it) => toExact(it / unit)));

function applied(text, edits) {
  if (typeof edits === 'string') return edits;
  let [result, end] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    assert.ok(edit.start >= end, 'Two edits overlap.');
    result += text.slice(end, edit.start) + edit.text;
    end = edit.end;
  }
  return result + text.slice(end);
}

const resized = async (name, text, numbers) =>
  applied(text, (await draftOf(name, text)).rewrite(0, exactBox(numbers)));

async function shifted(name, text, dx, dy) {
  const draft = await draftOf(name, text);
  return applied(text, draft.rewrite(0, translate(draft.rect(0).box, toExact(dx), toExact(dy))));
}

describe('editing labels', () => {
  for (const { name, write, unit } of LABEL_FILES) {
    it(`gives the bytes that ${name} would have had with other labels`, () => {
      const change = fc.constantFrom('keep', 'delete', 'delete', [1, 2, 3, 4], [10, 20, 12.5, 40]);
      const changes = fc.array(change, { minLength: 9, maxLength: 9 });
      const check = async (labels, wanted) => {
        const text = write(labels);
        const draft = await draftOf(name, text);
        const deleted = [...labels.keys()].filter((at) => wanted[at] === 'delete');
        const moves = labels.flatMap((_, at) =>
          Array.isArray(wanted[at]) ? draft.rewrite(at, exactBox(wanted[at], unit)) : [],
        );
        const after = applied(text, [...moves, ...draft.remove(deleted.toReversed())]);
        const expected = labels
          .map((label, at) => (Array.isArray(wanted[at]) ? { ...label, box: wanted[at] } : label))
          .filter((_, at) => wanted[at] !== 'delete');
        // An emptied JSON list keeps the space that was inside it.
        assert.equal(after.replace(/\[\s+\]/, '[]'), write(expected));
      };
      return fc.assert(fc.asyncProperty(randomLabels, changes, check), { seed: 1, numRuns: 30 });
    });
  }

  const coco = (members) =>
    `{"images":[{"id":1}],"annotations":[{"id":1,"image_id":1,${members}}]}`;

  it("updates COCO's area only where it was the box's area, rounded as it was", async () => {
    for (const [before, after] of [
      ['"area":50.25,"bbox":[0,0,10.05,5]', '"area":21.5,"bbox":[0,0,4.3,5]'],
      ['"area":50,"bbox":[0,0,10.05,5]', '"area":22,"bbox":[0,0,4.3,5]'],
      ['"area":31.7,"bbox":[0,0,10,5]', '"area":31.7,"bbox":[0,0,4.3,5]'],
      ['"bbox":["0",1e-9,"10.00",5]', '"bbox":["0",1e-9,"4.30",5]'],
    ]) {
      assert.equal(await resized('a.json', coco(before), [0, 0, 4.3, 5]), coco(after));
    }
  });

  const rotatedCoco = (x, y) => coco(`"bbox":[${x},${y},4,2],"attributes":{"rotation":90.0}`);
  const rotatedVoc = (x, y) =>
    `<annotation><object><bndbox><xmin>${x}</xmin><ymin>${y}</ymin><xmax>${x + 4}</xmax><ymax>${y + 2}</ymax></bndbox>` +
    '<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes></object></annotation>';

  it('reads the rotation that CVAT adds to COCO and VOC', async () => {
    for (const draft of [
      draftOf('a.json', rotatedCoco(0, 0)),
      draftOf('a.xml', rotatedVoc(0, 0)),
    ]) {
      assert.deepEqual((await draft).rect(0).box, exactBox([1, -1, 2, 4]));
    }
  });

  it('moves a shape, and does not resize it', async () => {
    const cvat = (shape) => `<annotations><image><${shape}/></image></annotations>`;
    for (const [name, before, after] of [
      ['a.json', coco('"segmentation":[[0,0,4,0,0,3]]'), coco('"segmentation":[[1,2,5,2,1,5]]')],
      ['a.json', rotatedCoco(0, 0), rotatedCoco(1, 2)],
      ['a.xml', rotatedVoc(0, 0), rotatedVoc(1, 2)],
      ['a.txt', '0 0 0 0,5 0 0 0,5 0,9', '0 1 2 1,5 2 1 2,5 0,9'],
      ['a.xml', cvat('polygon points="0,0;4,0;0,3"'), cvat('polygon points="1,2;5,2;1,5"')],
      [
        'a.xml',
        cvat('ellipse cx="5" cy="5" rx="2" ry="1"'),
        cvat('ellipse cx="6" cy="7" rx="2" ry="1"'),
      ],
      [
        'a.xml',
        cvat('box xtl="0.00" ytl="0.00" xbr="4.00" ybr="2.00" rotation="90"'),
        cvat('box xtl="1.00" ytl="2.00" xbr="5.00" ybr="4.00" rotation="90"'),
      ],
    ]) {
      assert.equal(await shifted(name, before, 1, 2), after);
      assert.match(await resized(name, before, [0, 0, 9, 9]), /can only be moved/);
    }
  });

  it('resizes an oriented box that is upright', async () => {
    assert.equal(
      await resized('a.txt', '0 0 0 1 0 1 1 0 1', [0, 0.2, 0.5, 0.8]),
      '0 0 0.2 0.5 0.2 0.5 1 0 1',
    );
  });

  it('does not delete a panoptic segment, which is also in an image', async () => {
    const draft = await draftOf('a.json', readImportFixture('misreads/coco-panoptic.json'));
    assert.match(draft.remove([0]), /PNG/);
  });
});

describe('the properties that make an exact copy', () => {
  const annotations = (...all) =>
    JSON.stringify(all.map((it, id) => ({ id, image_id: 1, bbox: [0, 0, 1, 1], ...it })));
  const object = (inside) =>
    `<object>${inside}<bndbox><xmin>0</xmin><ymin>0</ymin><xmax>1</xmax><ymax>1</ymax></bndbox></object>`;
  const box = (more) => `<box xtl="0" ytl="0" xbr="1" ybr="1" ${more}/>`;

  for (const [name, text] of Object.entries({
    'coco.json': annotations({ a: 1, b: [2] }, { b: [2], a: 1 }, { a: 1, b: [3] }),
    'voc.xml': `<annotation>${['<a>1</a>', '\n<a> 1 </a>', '<a>0</a>'].map(object).join('')}</annotation>`,
    'cvat.xml': `<annotations><image>${['a="1" b="2"', 'b="2" a="1"', 'a="1"'].map(box).join('')}</image></annotations>`,
    'yolo.txt': '0 .5 .5 .2 .2 .9\n0 0.50 .5 .2 .2 0.90\n0 .5 .5 .2 .2 .8',
    'table.csv': ',id,x,y,w,h,by\n0,7,1,1,2,2,a\n1,8,1.0,1,2,2,a\n2,9,1,1,2,2,b',
  })) {
    it(`ignore the id, the order and the spelling in ${name}, and nothing else`, async () => {
      const draft = await draftOf(name, text);
      assert.equal(draft.propertiesOf(0), draft.propertiesOf(1));
      assert.notEqual(draft.propertiesOf(0), draft.propertiesOf(2));
    });
  }
});
