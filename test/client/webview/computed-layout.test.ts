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

  it('moves what depends on a dragged rectangle along with it, and keeps formulas', async () => {
    const { preview, pointer, text, diagnostics, isHatched } = await open(HALL);
    await pointer.hold([10, 10], [25, 10]);
    assert.deepEqual(await diagnostics(), ['dock and pillar overlap.']);
    assert.ok(await isHatched([62.5, 10]));
    await pointer.release();
    const moved = HALL.replace('office 0', 'office 15');
    assert.equal(await text(), moved);

    await pointer.drag([50, 10], [42, 35]);
    assert.equal(await text(), moved.replace('+ 10) 0', '+ 2) 25'));
    assert.equal(preview.version, 3);
  });

  it('moves all copies by the one that is held, and tells its distances', async () => {
    const { preview, pointer, text } = await open(HALL);
    await pointer.drag([19, 80], [19, 88]);
    assert.equal(await text(), HALL.replace('bay 0 50', 'bay 0 58'));
    assert.equal(
      await preview.announcement(),
      'bay[1], 10×40 at 14,58: no warnings. ' +
        'Nearest: bay[0] 4 to the left, bay[2] 4 to the right and office 38 above.',
    );
  });

  it('reflows under a slider, and makes one edit when it is let go', async () => {
    const { page, preview, text, diagnostics } = await open(HALL);
    const slider = page.getByRole('slider', { name: 'aisle' });
    const { x, y, width, height } = (await slider.boundingBox())!;
    const slideTo = (share: number) =>
      page.mouse.move(x + share * width, y + height / 2, { steps: 3 });
    await slideTo(0.4);
    await page.mouse.down();
    await slideTo(1);
    assert.match((await diagnostics())[0], /overlap.*lift|rectangles overlap/);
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

  it('lets a key wait for the drop before it', async () => {
    const { page, pointer, text } = await open(HALL);
    await page.evaluate(`addEventListener('pointerup', () => setTimeout(() =>
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Delete', bubbles: true }))), true)`);
    await pointer.drag([70, 60], [80, 70]);
    assert.equal(await text(), HALL.replace('  rect lift 60 50 20 20\n', ''));
  });
});
