import type { BrowserContextOptions, Page } from 'playwright-core';
import { LayoutPointer } from './layout-pointer';
import { PreviewPage, type PreviewOptions } from './preview';

export const insert = (line: number, character: number, text: string, removed = 0) => ({
  range: { start: { line, character }, end: { line, character: character + removed } },
  text,
});

/** Opens layouts in the preview. Its pointer takes each for 100 × 100. */
export function layoutOpener(newPage: (options?: BrowserContextOptions) => Promise<Page>) {
  return async function open(text: string, options?: PreviewOptions, width = 700) {
    const page = await newPage({ viewport: { width, height: 800 } });
    const preview = await PreviewPage.open(page, text, options);
    const pointer = new LayoutPointer(preview.canvas);
    const settled = <T>(read: () => T) => preview.settled().then(read);
    return {
      page,
      preview,
      pointer,
      text: () => settled(() => preview.text),
      status: () => settled(() => page.locator('.status-line .text').textContent()),
      problems: () => settled(() => page.locator('.problems li').allTextContents()),
      picture: () =>
        settled(() => preview.canvas.evaluate((it: HTMLCanvasElement) => it.toDataURL())),
      async press(...keys: string[]) {
        await preview.canvas.focus();
        for (const key of keys) await page.keyboard.press(key);
      },
      /** Whether any pixel near a point has the red of a shared region. */
      async isHatched(at: [number, number]) {
        await preview.settled();
        const look = (canvas: HTMLCanvasElement, { x, y }) => {
          const { top } = canvas.getBoundingClientRect();
          const { data } = canvas.getContext('2d')!.getImageData(x - 4, y - top - 4, 8, 8);
          return data.some((red, at) => at % 4 === 0 && red > data[at + 1] + 80);
        };
        return preview.canvas.evaluate(look, await pointer.onPage(at));
      },
    };
  };
}
