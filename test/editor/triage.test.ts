import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runRects } from '../support/cli';
import { boxAt, mapOf } from '../support/lsp-workspace';
import { describeInEditor, eventually } from './harness';

const [CAT, DOG] = ['0 0.3 0.3 0.3 0.3\n', '1 0.7 0.7 0.3 0.3\n'];

describeInEditor('accepting, fixing and reviewing problems in the editor', (editor) => {
  const shows = (text: string | RegExp) => editor.preview.getByText(text).first().waitFor();
  const check = (...flags: string[]) => runRects(['check', editor.workspace, ...flags]);
  const exitsWith = (code: number) =>
    eventually(async () => assert.equal((await check()).status, code));

  it('follows the baseline that the command writes, and warns of a newly pasted warp', async () => {
    const warp = `class="warp" ${boxAt(50)}`;
    await editor.open('rules.rects', 'files "*.tmx"\n');
    await editor.open('cave.tmx', mapOf(boxAt(0), boxAt(8), warp));
    await editor.waitForSquiggles('warning', 2);
    await check('--update-baseline');
    await editor.waitForSquiggles('warning', 0);

    editor.write('cave.tmx', mapOf(boxAt(0), boxAt(8), warp, warp));
    await editor.waitForSquiggles('warning', 1);
    await exitsWith(1);
  });

  it('creates and extends the baseline with Accept this warning, so that the command passes', async () => {
    await editor.open('rules.rects', 'files "*.tmx"\n');
    await editor.open('cave.tmx', mapOf(boxAt(0), boxAt(8), boxAt(50), boxAt(58)));
    await editor.waitForSquiggles('warning', 4);
    for (const [id, left] of [
      [1, 2],
      [3, 0],
    ]) {
      await editor.select(`<object id="${id}"`);
      await editor.takeFix('Accept this warning');
      await editor.waitForSquiggles('warning', left);
    }
    await exitsWith(0);
  });

  it('removes an exact copy of a label with Fix All', async () => {
    await editor.open('rules.rects', 'files "labels/*.txt"\n');
    await editor.open('labels/a.txt', CAT + DOG + CAT);
    await editor.waitForSquiggles('warning', 1);
    await editor.execute('editor.action.fixAll');
    await editor.waitForText(CAT + DOG);
  });

  it('writes a first rule for a YOLO folder, and none for a file that it cannot read', async () => {
    await editor.open('rules.rects', '');
    await editor.open('package.json', '{ "name": "game" }');
    await editor.run('Rects: Check Files Like This One');
    await editor.notification('No rule was added').waitFor();
    await editor.open('labels/train/a.txt', CAT + CAT);
    await editor.run('Rects: Check Files Like This One');
    await editor.waitForSquiggles('warning', 1);
    const rules = () => readFileSync(path.join(editor.workspace, 'rules.rects'), 'utf8');
    await eventually(() => assert.equal(rules(), 'files "labels/**/*.txt" format=yolo\n'));
  });

  it('leads with F8 through the faulty images of a YOLO folder, where Delete removes a label', async () => {
    editor.write('data.yaml', 'names: [cat, dog]\n');
    editor.write('images/c.png', readFileSync('media/icon.png'));
    const labels = { b: DOG, c: CAT + DOG + CAT, d: CAT, e: DOG + DOG };
    for (const [name, text] of Object.entries(labels)) editor.write(`labels/${name}.txt`, text);
    await editor.open('labels/a.txt', CAT);
    await editor.openPreview();
    await shows('5 images');
    await shows('The image a was not found.');
    await editor.preview.getByRole('button', { name: 'Next problem' }).click();
    await editor.preview
      .getByRole('application', { name: 'Layout with 3 rectangles, over its image' })
      .waitFor();
    await editor.waitForText(labels.c);
    await editor.keepPicture('labels');

    await editor.press('Delete');
    await editor.waitForText(CAT + DOG);
    await editor.press('F8');
    await editor.page.getByRole('tab', { name: 'Preview e.txt' }).waitFor();
    await editor.preview.getByRole('option', { name: /dog \(row 2\)/, selected: true }).waitFor();
    await editor.preview.getByRole('button', { name: 'Only images with problems' }).click();
    await shows('1 of 5 images');
  });

  it('shows an image that appears, and its new content when it is written again', async () => {
    const canvas = editor.preview.locator('canvas');
    const imageOf = (fill: string) =>
      `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9H0" fill="${fill}"/></svg>`;
    const atlas = {
      frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } },
      meta: { image: 'sheet.svg', size: { w: 9, h: 9 } },
    };
    const strongestChannel = (element: HTMLCanvasElement) => {
      const [red, green, blue] = element
        .getContext('2d')!
        .getImageData(element.width / 2, element.height / 2, 1, 1).data;
      return red > green + 50 ? 'red' : blue > green + 50 ? 'blue' : 'none';
    };
    await editor.open('atlas.json', JSON.stringify(atlas));
    await editor.openPreview();
    await shows('The image sheet.svg was not found.');
    for (const color of ['red', 'blue']) {
      editor.write('sheet.svg', imageOf(color));
      await eventually(async () => assert.equal(await canvas.evaluate(strongestChannel), color));
    }
  });
});
