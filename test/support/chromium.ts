import { existsSync } from 'node:fs';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { findProgram } from '../../scripts/programs.mjs';
import { skipForLackOf } from './missing';

/** A Chromium or Chrome on the PATH, or else the one that Playwright has installed. */
export function findChromium() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].map((name) => findProgram(name));
  return [...onPath, chromium.executablePath()].find((file) => file && existsSync(file));
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

/** A page in a browser context of its own. */
export async function openPage(browser: Browser, options?: BrowserContextOptions) {
  const context = await browser.newContext(options);
  // tsx wraps named functions in this call, also those that `evaluate` sends to the page.
  await context.addInitScript('globalThis.__name = (it) => it');
  return context.newPage();
}

/** A suite with a Chromium. The pages that `newPage` opens are closed after each test. */
export function describeInChromium(
  title: string,
  body: (newPage: (options?: BrowserContextOptions) => Promise<Page>) => void,
) {
  describe(title, () => {
    let browser: Browser | undefined;
    before(async function () {
      if (!findChromium()) skipForLackOf('Chromium', this);
      browser = await launchChromium();
    });
    afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
    after(() => browser?.close());
    body((options) => openPage(browser!, options));
  });
}
