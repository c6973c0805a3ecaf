import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { fixAll } from '../../../../core/fixes';
import { documentOf, importText } from '../../../support/importing';
import { type Label, LABEL_FILES, randomLabels } from '../../../support/label-files';
import { describeWithSharedData, sharedData } from '../../../support/shared-data';

function countCodes(document) {
  const counts = {};
  for (const { code } of document.diagnostics()) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}

const tidy = (number: number) => Number(number.toFixed(6));

function clamped({ box: [x, y, width, height], ...label }: Label): Label {
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const size = [Math.min(x + width, 100) - left, Math.min(y + height, 100) - top];
  return { ...label, box: [left, top, ...size.map(tidy)] };
}

/** Whether a text is these labels, each of them kept, clamped or deleted, and no other change. */
function isMadeFrom(text: string, write, labels: readonly Label[], chosen: Label[] = []) {
  if (labels.length === 0) return write(chosen) === text.replace(/\[\s+\]/, '[]');
  const [label, ...rest] = labels;
  const fixed = clamped(label);
  const choices = fixed.box.join() === label.box.join() ? [[label], []] : [[label], [fixed], []];
  return choices.some((choice) => isMadeFrom(text, write, rest, [...chosen, ...choice]));
}

describe('fixing a label set in bulk', () => {
  it('deletes a flat label, but not one whose corners are swapped', async () => {
    const swapped = 'image,xmin,ymin,xmax,ymax\na,40,1,10,10\na,40,10,10,1\n';
    const before = await documentOf(importText('a.csv', `${swapped}a,40,1,10,1\n`));
    assert.equal(fixAll(before, { unsafe: true }).document.text, swapped);
  });

  for (const { name, write } of LABEL_FILES) {
    it(`changes only the fixed labels of ${name}, adds no problem, and is then done`, async () => {
      const read = (text) => documentOf(importText(name, text, {}, { iou: 800_000 }));
      let total = 0;
      const check = async (all, unsafe) => {
        const labels = all.slice(0, 6);
        const before = await read(write(labels));
        const { document, fixed } = fixAll(before, { unsafe });
        total += fixed;
        assert.ok(isMadeFrom(document.text, write, labels), document.text);
        if (name.endsWith('.json')) JSON.parse(document.text);

        const after = await read(document.text);
        const [old, left] = [countCodes(before), countCodes(after)];
        for (const code of Object.keys(left)) assert.ok(left[code] <= old[code], code);
        assert.equal(fixed > 0, document.text !== before.text);
        assert.equal(fixAll(after, { unsafe }).document.text, after.text);
      };
      await fc.assert(fc.asyncProperty(randomLabels, fc.boolean(), check), {
        seed: 1,
        numRuns: 25,
      });
      assert.ok(total > 10, `Only ${total} fixes were made.`);
    });
  }
});

describeWithSharedData('fixing a published label set', () => {
  it('deletes 15 copies and clamps 70 labels of Acne, and the unsafe fixes leave it clean @long', async () => {
    const archive = sharedData('projects', 'acne-coco.tar.xz');
    const args = ['-xOf', archive, '--wildcards', '*train/*.json'];
    const text = execFileSync('tar', args, { encoding: 'utf8', maxBuffer: 1e8 });
    const before = await documentOf(importText('train.json', text));
    assert.deepEqual(countCodes(before), { duplicate: 27, 'out-of-bounds': 70 });

    const { document, fixed } = fixAll(before);
    assert.equal(fixed, 85);
    assert.equal(JSON.parse(document.text).annotations.length, 1859 - 15);
    assert.deepEqual(countCodes(document), { duplicate: 12 });
    assert.deepEqual(countCodes(fixAll(document, { unsafe: true }).document), {});
  });
});
