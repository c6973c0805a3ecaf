import type { Locator } from 'playwright-core';

type At = [x: number, y: number];

/** The mouse over a layout that is fitted in its canvas, in the units of the field. */
export class LayoutPointer {
  constructor(
    private readonly canvas: Locator,
    private readonly size: At = [100, 100],
  ) {}

  /** The field is centred between the rulers and the far edges, with a margin. */
  async onPage([x, y]: At) {
    const box = (await this.canvas.boundingBox())!;
    const [ruler, margin, footer] = [18, 16, 28];
    const [width, height] = [box.width, box.height - footer].map(
      (side) => side - ruler - 2 * margin,
    );
    const scale = Math.min(width / this.size[0], height / this.size[1]);
    return {
      x: box.x + ruler + margin + width / 2 + (x - this.size[0] / 2) * scale,
      y: box.y + ruler + margin + height / 2 + (y - this.size[1] / 2) * scale,
    };
  }

  async move(to: At) {
    const { x, y } = await this.onPage(to);
    await this.mouse.move(x, y);
  }

  /** Presses at the first point and goes through the others, without letting go. */
  async hold(from: At, ...through: At[]) {
    await this.move(from);
    await this.mouse.down();
    for (const point of through) await this.move(point);
  }

  release() {
    return this.mouse.up();
  }

  async drag(from: At, ...through: At[]) {
    await this.hold(from, ...through);
    await this.release();
  }

  click(at: At) {
    return this.drag(at);
  }

  private get mouse() {
    return this.canvas.page().mouse;
  }
}
