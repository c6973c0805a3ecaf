// Draws media/icon.png from media/icon.svg, since the marketplace takes no SVG.
import { readFileSync } from 'node:fs';
import { launchChromium } from '../test/support/chromium';

async function drawIcon() {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  await page.setContent(`<body style="margin: 0">${readFileSync('media/icon.svg', 'utf8')}`);
  await page.screenshot({ path: 'media/icon.png', omitBackground: true });
  await browser.close();
}

void drawIcon();
