// Plays a puzzle as a user does: in the preview, in the real editor or in an exported page.
import assert from 'node:assert/strict';
import type { FrameLocator, Page } from 'playwright-core';
import type { DocumentPuzzle } from '../../core/document';
import { finish, solve } from '../../core/solver';
import { eventually } from './eventually';
import { PreviewPage, type PreviewOptions } from './preview';
import { firstPuzzleOf } from './puzzles';

/** X and Y, in cells. A whole number is the middle of a cell. */
type Spot = [x: number, y: number];

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export class Board {
  /** `root` is where the player is. The board must be fitted, as it is at first. */
  constructor(
    readonly page: Page,
    public text: string,
    readonly root: Page | FrameLocator = page,
  ) {}

  get canvas() {
    return this.root.locator('canvas');
  }

  button(name: string) {
    return this.root.getByRole('button', { name, exact: true });
  }

  /** In the page's pixels. */
  async pointOf([x, y]: Spot) {
    const { width, height, exits } = firstPuzzleOf(this.text).check.puzzle!.board;
    const box = (await this.canvas.boundingBox())!;
    const isDesigning = (await this.root.locator('.design').count()) > 0;
    const rim = isDesigning || exits.length > 0 ? 0.46 : 0.12;
    const fits = (pixels, cells) => (pixels - 16) / (cells + 2 * rim);
    const scale = Math.min(160, fits(box.width, width), fits(box.height, height));
    return {
      x: box.x + box.width / 2 + (x + 0.5 - width / 2) * scale,
      y: box.y + box.height / 2 + (y + 0.5 - height / 2) * scale,
    };
  }

  /** Presses at the first spot, and moves through the others without letting go. */
  async hold(...spots: Spot[]) {
    for (const [at, spot] of spots.entries()) {
      const { x, y } = await this.pointOf(spot);
      await this.page.mouse.move(x, y, { steps: at === 0 ? 1 : 3 });
      if (at === 0) await this.page.mouse.down();
    }
  }

  async drag(...spots: Spot[]) {
    await this.hold(...spots);
    await this.page.mouse.up();
  }

  async dragByFinger(...spots: Spot[]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [at, spot] of spots.entries()) {
      const type = at === 0 ? 'touchStart' : 'touchMove';
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [await this.pointOf(spot)],
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** What is painted at a spot, as `#rrggbb`. */
  async colorAt(spot: Spot) {
    const [point, box] = [await this.pointOf(spot), (await this.canvas.boundingBox())!];
    const read = (canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];
    const channels = await this.canvas.evaluate(read, [point.x - box.x, point.y - box.y]);
    return `#${Buffer.from(channels.slice(0, 3)).toString('hex')}`;
  }

  /** Waits until pieces of these colours are drawn there. It looks just beside their text. */
  showsColors(spots: Spot[], colors: string[]) {
    return eventually(async () => {
      const seen = await Promise.all(spots.map(([x, y]) => this.colorAt([x, y + 0.28])));
      assert.deepEqual(seen, colors);
    }, 15);
  }

  /** Waits until the list holds these moves after "Start position". */
  showsMoves(...moves: string[]) {
    return this.shows('.move-list .title', ['Start position', ...moves]);
  }

  /** Waits for the counter, the fewest moves and the moves from here. */
  showsScore(...figures: (number | string)[]) {
    return this.shows('.scoreboard dd', figures.map(String));
  }

  says(pattern: RegExp) {
    const bar = this.root.locator('.message-bar p');
    return eventually(async () => assert.match((await bar.textContent())!, pattern), 15);
  }

  private shows(selector: string, texts: string[]) {
    const found = this.root.locator(selector);
    return eventually(async () => assert.deepEqual(await found.allTextContents(), texts), 15);
  }
}

/** The preview in plain Chromium, whose questions the real solver answers. */
export async function openPuzzle(page: Page, text: string, options: PreviewOptions = {}) {
  const preview = await PreviewPage.open(page, text, {
    solve: ({ field, position }, document) => {
      const puzzle = (document.fields[field] as DocumentPuzzle).check.puzzle!;
      const start = position ? Int32Array.from(position) : puzzle.start;
      return finish(solve({ ...puzzle, start }, 100_000));
    },
    ...options,
  });
  return { preview, board: new Board(page, text) };
}

/** The colours of codes 1 to 4. */
export const [RED, BLUE, YELLOW, GREEN] = ['#d6333f', '#2166d1', '#f7c832', '#3fbf7f'];
