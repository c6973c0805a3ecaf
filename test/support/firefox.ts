import type { Browser, Page } from 'puppeteer-core';
import { findProgram } from '../../scripts/programs.mjs';
import { skipForLackOf } from './missing';

/** A suite with a Firefox, which Puppeteer drives, since Playwright needs a patched one. */
export function describeInFirefox(title: string, body: (newPage: () => Promise<Page>) => void) {
  describe(title, function () {
    this.timeout(120_000);
    let browser: Browser | undefined;
    before(async function () {
      const executablePath = findProgram('firefox-esr') ?? findProgram('firefox');
      if (!executablePath) skipForLackOf('Firefox', this);
      const { launch } = await import('puppeteer-core');
      browser = await launch({ browser: 'firefox', executablePath, timeout: 90_000 });
    });
    after(() => browser?.close());
    body(() => browser!.newPage());
  });
}
