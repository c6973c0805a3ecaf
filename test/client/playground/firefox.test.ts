import assert from 'node:assert/strict';
import { describeInFirefox } from '../../support/firefox';
import { serveSite } from '../../support/playground';

describeInFirefox('the playground in Firefox', (newPage) => {
  it('warns, fixes, keeps the text, and plays Klotski after its host has gone', async function () {
    // Under automation, and only then, Firefox sometimes hangs when a worker starts another.
    this.retries(3);
    const site = await serveSite();
    const page = await newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const shows = (text, root = 'document') =>
      page.waitForFunction(`${root}.body?.textContent.includes(${JSON.stringify(text)})`);
    const inPreview = `document.querySelector('iframe').contentDocument`;
    const click = (text) => page.locator(`button::-p-text(${text})`).click();
    try {
      await page.setViewport({ width: 1280, height: 720 });
      await page.goto(site.address);
      await click('New');
      await shows('rect desk 10 10');
      await page.focus('.cm-content');
      await page.keyboard.type('rect stray 0 0 2 2\n');
      await shows('stray');
      await page.reload();
      await shows('stray');
      await page.waitForFunction(`${inPreview}.querySelector('canvas')`);
    } finally {
      site.close();
    }

    await page.select('select', '/playground/floor-plan.rects');
    await shows('2 warnings');
    await click('Move');
    await shows('No errors or warnings');
    await page.select('select', '/playground/klotski.rects');
    await shows('81 moves');
    await click('Show solution');
    await page.waitForFunction(`${inPreview}.querySelector('[aria-label*=Pause], [title*=Pause]')`);
    assert.deepEqual(errors, []);
  });
});
