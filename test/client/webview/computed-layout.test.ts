import assert from 'node:assert/strict';
import { describeInChromium } from '../../support/chromium';
import { layoutOpener } from '../../support/layout-page';

const HALL = `let aisle = 4
field hall 100x100
  rect office 0 0 20 20
  rect dock (office.right + 10) 0 20 20
  rect pillar 60 0 10 20
  rect bay 0 50 10 40 repeat=4x1 space=(aisle)x0
    rect rack 0 0 10 10 from=bay repeat=1x2
  rect lift 60 50 20 20
`;

describeInChromium('the view of a computed layout', (newPage) => {
  const open = layoutOpener(newPage);

  it('reflows under a slider, and makes one edit when it is let go', async () => {
    const { page, preview, text, problems } = await open(HALL);
    const slider = page.getByRole('slider', { name: 'aisle' });
    const { x, y, width, height } = (await slider.boundingBox())!;
    const slideTo = (share: number) =>
      page.mouse.move(x + share * width, y + height / 2, { steps: 3 });
    await slideTo(0.4);
    await page.mouse.down();
    await slideTo(1);
    assert.match((await problems())[0], /overlap.*lift|rectangles overlap/);
    assert.equal(await text(), HALL);
    await page.mouse.up();
    assert.equal(await text(), HALL.replace('= 4', '= 10'));
    assert.equal(preview.version, 2);

    await page.mouse.down();
    await slideTo(0);
    await page.keyboard.press('Escape');
    await slideTo(0.1);
    await page.mouse.up();
    await slider.press('ArrowLeft');
    await slider.press('ArrowLeft');
    assert.equal(await text(), HALL.replace('= 4', '= 8'));

    await page.getByRole('textbox', { name: 'aisle' }).fill('2.5');
    await page.keyboard.press('Enter');
    assert.equal(await text(), HALL.replace('= 4', '= 2.5'));
    assert.equal(await preview.announcement(), 'aisle is 2.5.');

    await page.keyboard.type('7');
    await page.keyboard.press('Escape');
    await preview.canvas.focus();
    assert.equal(await text(), HALL.replace('= 4', '= 2.5'));
  });

  it("undoes the typing in a value's box, and only then the file's last edit", async () => {
    const { page, press, text } = await open(HALL);
    await press('PageDown', 'ArrowDown');
    const moved = await text();
    const box = page.getByRole('textbox', { name: 'aisle' });
    await box.fill('7');
    await box.press('Control+z');
    assert.deepEqual([await text(), await box.inputValue()], [moved, '4']);
    await box.press('Control+z');
    assert.equal(await text(), HALL);
  });

  it('shows what follows a held slider, and gives a formula a round number', async () => {
    const THIRDS = 'let all = 100\nlet third = all / 3\nrect 0 0 (third) 9';
    const { page, preview, text } = await open(THIRDS);
    const { x, y, width, height } = (await page.getByRole('slider').first().boundingBox())!;
    await page.mouse.move(x + width - 1, y + height / 2);
    await page.mouse.down();
    await preview.settled();
    assert.equal(await page.getByRole('textbox', { name: 'third' }).inputValue(), '66.666666');
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await page.getByRole('slider', { name: 'third' }).press('ArrowRight');
    assert.equal(await text(), THIRDS.replace('/ 3', '/ 3 + 0.1'));
  });
});
