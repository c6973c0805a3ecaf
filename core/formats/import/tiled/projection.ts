import { type Exact, fromExact } from '../../../geometry';
import { ValueError } from '../import-error';
import type { Element } from '../parsing/xml';
import { numberIn } from './elements';

export interface Point {
  readonly x: Exact;
  readonly y: Exact;
}

/** On the screen, one step along the stored x, and one along the stored y. */
interface Axes {
  readonly across: Point;
  readonly down: Point;
}

/**
 * Isometric and oblique maps store places along slanted axes, so a rectangle is drawn as a
 * parallelogram, while tiles and text stay upright. All other maps store the screen's own.
 */
export class Projection {
  readonly slant: 'isometric' | 'oblique' | undefined;

  constructor(private readonly map: Element) {
    this.slant = (['isometric', 'oblique'] as const).find(
      (it) => it === map.attributes.orientation,
    );
  }

  /** Where the stored 0, 0 is drawn. */
  get origin(): Point {
    if (this.slant !== 'isometric') return { x: 0, y: 0 };
    const rows = fromExact(numberIn(this.map, 'height'));
    return { x: Math.round((rows * numberIn(this.map, 'tilewidth')) / 2), y: 0 };
  }

  /** How far a stored distance leads on the screen. */
  toScreen({ x, y }: Point): Point {
    const { across, down } = this.axes();
    return { x: Math.round(x * across.x + y * down.x), y: Math.round(x * across.y + y * down.y) };
  }

  toStored({ x, y }: Point): Point {
    if (x === 0 && y === 0) return { x, y };
    const { across, down } = this.axes();
    const area = across.x * down.y - down.x * across.y;
    return {
      x: Math.round((x * down.y - y * down.x) / area),
      y: Math.round((y * across.x - x * across.y) / area),
    };
  }

  private axes(): Axes {
    const { map, slant } = this;
    if (!slant) return { across: { x: 1, y: 0 }, down: { x: 0, y: 1 } };
    const [width, height] = [numberIn(map, 'tilewidth'), numberIn(map, 'tileheight')];
    if (width <= 0 || height <= 0) {
      throw new ValueError(`An ${slant} map needs its "tilewidth" and "tileheight".`, map.span);
    }
    if (slant === 'isometric') {
      return {
        across: { x: width / height / 2, y: 0.5 },
        down: { x: -width / height / 2, y: 0.5 },
      };
    }
    return {
      across: { x: 1, y: numberIn(map, 'skewy') / width },
      down: { x: numberIn(map, 'skewx') / height, y: 1 },
    };
  }
}
