import assert from 'node:assert/strict';
import { describeInChromium } from '../../support/chromium';
import { eventually } from '../../support/eventually';
import { insert, layoutOpener } from '../../support/layout-page';

const MAP = `<map orientation="orthogonal" width="10" height="10" tilewidth="10" tileheight="10">
 <objectgroup name="things">
  <object id="1" name="wall" x="10" y="10" width="40" height="40"/>
  <object id="2" template="sofa.tx" x="40" y="20"/>
  <object id="3" x="0" y="0" width="1" height="1"/>
  <object id="4" x="99" y="99" width="1" height="1"/>
 </objectgroup>
</map>`;
const files = { 'sofa.tx': '<template><object width="30" height="20"/></template>' };

const LABELS = JSON.stringify({
  images: ['a', 'b'].map((name, id) => ({ id, file_name: `${name}.png`, width: 100, height: 100 })),
  categories: [{ id: 1, name: 'cell' }],
  annotations: [0, 1, 1].map((image_id, id) => ({
    id,
    image_id,
    category_id: 1,
    bbox: [30 * id, 0, 20, 20],
  })),
});
const RED_IMAGE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9H0" fill="red"/></svg>',
)}`;

describeInChromium("the view of another tool's file", (newPage) => {
  const open = layoutOpener(newPage);
  const openMap = (rules = {}) => open(MAP, { imported: { fileName: 'cave.tmx', rules }, files });

  it('writes a drag into the map, deletes an object, and adds none', async () => {
    const { preview, pointer, press, text, problems, status } = await openMap();
    assert.deepEqual(await problems(), ['wall and id 2 overlap.']);
    await pointer.drag([60, 30], [80, 30]);
    await press('ArrowDown', 'ArrowUp', 'Control+d');
    assert.equal(await text(), MAP.replace('x="40"', 'x="60"'));
    assert.match((await status())!, /can only be moved/);
    await press('Delete');
    assert.equal(await text(), MAP.replace(/.*sofa.*\n/, ''));
    assert.equal(preview.received.find(({ type }) => type === 'reveal')?.line, 3);
  });

  it('applies its rules, and keeps the last picture while the text is broken', async () => {
    const statements = [{ kind: 'allow', selectors: ['wall', 'id 2'] }];
    const { page, preview, pointer, problems, text } = await openMap({ statements });
    assert.deepEqual(await problems(), []);
    await preview.type(insert(2, 2, '<'));
    await page.getByRole('status').getByText('Line 3').waitFor();
    const broken = preview.text;
    await pointer.drag([60, 30], [80, 30]);
    assert.equal(await text(), broken);
    await preview.type(insert(2, 2, '', 1));
    await page.getByRole('status').waitFor({ state: 'detached' });
  });

  it('follows the cursor within one line, and draws over the image', async () => {
    const options = { imported: { fileName: 'labels.json' }, files: { 'images/b.png': RED_IMAGE } };
    const { preview, status, isHatched } = await open(LABELS, options);
    assert.ok(!(await isHatched([50, 70])));
    const character = LABELS.lastIndexOf('"bbox"');
    await preview.send({ type: 'cursors', lines: [{ first: 0, last: 0, character }] });
    assert.match((await status())!, /^id 2, 20×20 at 60,0/);
    await eventually(async () => assert.ok(await isHatched([50, 70])));
  });

  it('only reads an atlas', async () => {
    const atlas = JSON.stringify({
      frames: { a: { frame: { x: 0, y: 0, w: 20, h: 20 } } },
      meta: { size: { w: 100, h: 100 } },
    });
    const { page, pointer, press, status, text } = await open(atlas, {
      imported: { fileName: 'a.json' },
    });
    await pointer.drag([10, 10], [10, 50]);
    await press('ArrowDown', 'Delete');
    assert.equal(await text(), atlas);
    assert.equal(await status(), await page.getByRole('status').first().textContent());
    assert.match((await status())!, /read-only/);
  });

  it('says why a file cannot be read', async () => {
    const { page } = await open('{"name": "app"}', { imported: { fileName: 'package.json' } });
    assert.doesNotMatch((await page.locator('.notice').textContent())!, /Reading/);
  });

  it('plays and solves a level of a collection', async () => {
    const { page } = await open('#####\n#@$.#\n#####\n', { imported: { fileName: 'one.xsb' } });
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.locator('[aria-live]').getByText(/right/).first().waitFor({ state: 'attached' });
    assert.equal(await page.getByRole('button', { name: 'Design' }).count(), 0);
  });
});
