import assert from 'node:assert/strict';
import * as library from '../../library';
import { describeInChromium } from '../support/chromium';
import { blocksOf, runExample } from '../support/manual';

describeInChromium("the manual's Playwright test", (newPage) => {
  const { text } = blocksOf('docs/reference/library.md', 'js').find((it) =>
    it.text.includes('@playwright'),
  );

  /** On a page whose second button is moved this far to the right. */
  async function runWithMargin(margin: number) {
    const page = await newPage({ baseURL: 'http://site.test' });
    const body = `<div style="display: flex; width: 100px; zoom: 1.1">
      <button style="flex: 1">Save</button>
      <button style="flex: 1; margin-left: ${margin}px">Quit</button>
      <button style="flex: 1">Help</button></div>`;
    await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body }));
    let run;
    const test = (_title, body) => (run = body({ page }));
    const modules = { rects: library, 'node:assert/strict': assert, '@playwright/test': { test } };
    await runExample(text, modules);
    await run;
  }

  it('passes where buttons touch, and fails where two overlap', async () => {
    await runWithMargin(0);
    await assert.rejects(runWithMargin(-3), { actual: ['Save and Quit'] });
  });
});
