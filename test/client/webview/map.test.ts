import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Rules } from '../../../core/rules';
import { describeInChromium } from '../../support/chromium';
import { eventually } from '../../support/eventually';
import { layoutOpener } from '../../support/layout-page';

/** The left half of its one tile is red. */
const TILES = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0H10V20H0" fill="red"/></svg>',
)}`;

const cells = (placed) => Array.from({ length: 25 }, (_, at) => placed[at] ?? 0);
const MAP = `<map orientation="orthogonal" width="5" height="5" tilewidth="20" tileheight="20">
 <tileset firstgid="1" tilewidth="20" tileheight="20"><image source="tiles.svg"/></tileset>
 <layer name="art" width="5" height="5"><data encoding="csv">${cells({ 0: 1, 2: 2 ** 31 + 1 })}</data></layer>
 <layer name="walls" width="5" height="5" visible="0"><data encoding="csv">${cells({ 24: 1 })}</data></layer>
 <objectgroup name="things">
  <object id="1" name="ramp" x="0" y="40"><polygon points="0,0 40,0 0,40"/></object>
  <object id="2" name="hero" type="spawn" x="30" y="70"><point/></object>
  <object id="3" name="door" type="warp" x="60" y="40" width="10" height="10"/>
  <object id="4" name="sign" gid="1" x="80" y="20"/>
 </objectgroup>
</map>`;
const rules = Rules.parse('files "*"\ncollide spawn walls\ngrid warp 5').forFile('m.tmx');

describeInChromium('the view of a map', (newPage) => {
  const open = layoutOpener(newPage);
  const openMap = (files: object = { 'tiles.svg': TILES }) =>
    open(MAP, { imported: { fileName: 'm.tmx', rules }, files });

  it('draws its tiles with their flips, and not once the art is off', async () => {
    const { page, isHatched: isRed } = await openMap();
    const reds = async () => Promise.all([5, 15, 45, 55, 84].map((x) => isRed([x, 16])));
    await eventually(async () => assert.deepEqual(await reds(), [true, false, false, true, true]));
    await page.getByRole('button', { name: 'Art' }).click();
    assert.deepEqual(await reds(), [false, false, false, false, false]);
  });

  it('says which image is missing', async () => {
    const { page, problems } = await openMap({});
    await page.getByRole('status').getByText('tiles.svg is missing').waitFor();
    assert.deepEqual(await problems(), []);
  });

  it('picks shapes by their outlines, and moves them by whole cells', async () => {
    const { pointer, status, text, press } = await openMap();
    await pointer.click([36, 60]);
    assert.doesNotMatch((await status())!, /^ramp/);
    await pointer.click([30.5, 70.5]);
    assert.match((await status())!, /^hero/);
    await pointer.drag([5, 45], [5, 28]);
    assert.equal(await text(), MAP.replace('x="0" y="40"', 'x="0" y="20"'));
    await press('Alt+ArrowRight');
    assert.match((await status())!, /Only upright rectangles can be resized/);
  });

  it('snaps a drag to the grid of a rule', async () => {
    const { pointer, text } = await openMap();
    await pointer.drag([65, 45], [71.5, 46]);
    assert.equal(await text(), MAP.replace('x="60"', 'x="65"'));
  });

  it('warns of a point that is dragged into a wall tile', async () => {
    const { pointer, problems, text, status, isHatched } = await openMap();
    await pointer.hold([30, 70], [88, 91]);
    assert.ok(await isHatched([90, 90]));
    await pointer.release();
    assert.equal(await text(), MAP.replace('x="30" y="70"', 'x="90" y="90"'));
    assert.match((await problems()).join(), /hero .*solid tile of walls at column 4, row 4/);
    assert.match((await status())!, /^hero.*: overlapping solid tiles$/);
  });

  it('zooms in on a problem in a large map', async () => {
    const text = readFileSync('docs/examples/village/village.tmx', 'utf8').replace(
      'width="24"',
      'width="400"',
    );
    const { page, press, preview } = await open(text, { imported: { fileName: 'village.tmx' } });
    await press('F8');
    await preview.settled();
    const { entries } = await page.evaluate<{ entries }>('savedState');
    const { scale } = entries.find(({ key }) => key === 'view').value;
    assert.ok(scale > 1 && scale < 10, `The scale is ${scale}.`);
  });
});
