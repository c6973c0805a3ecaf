import assert from 'node:assert/strict';
import { describeInChromium } from '../../support/chromium';
import { layoutOpener } from '../../support/layout-page';

describeInChromium('the Routes panel', (newPage) => {
  const open = layoutOpener(newPage);

  it('plays a route, stops it, and hides it', async () => {
    const { page, picture } = await open(
      'field 100x100\nrect cart 0 0 10 10\nrect bay 80 80 20 20\nroute cart into bay',
    );
    const still = await picture();
    await page.getByRole('button', { name: 'Play cart into bay' }).click();
    assert.notEqual(await picture(), still);
    await page.getByRole('button', { name: 'Stop cart into bay' }).click();
    assert.equal(await picture(), still);
    await page.getByRole('checkbox', { name: /cart into bay.*length 160/ }).uncheck();
    assert.notEqual(await picture(), still);
  });
});
