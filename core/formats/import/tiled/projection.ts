import { boxOf, fromExact, type Box, type Exact, type Point, type Size } from '../../../geometry';
import type { Matrix } from '../../../scene';
import { ValueError } from '../import-error';
import type { Element } from '../parsing/xml';
import { IDENTITY, transformed } from './affine';
import { numberIn, sizeIn } from './elements';

/**
 * Isometric and oblique maps store positions along slanted axes, so a rectangle is drawn as a
 * parallelogram, while tiles and text stay upright. Everything is checked in stored coordinates.
 */
export class Projection {
  readonly orientation: string;
  readonly isSlanted: boolean;
  readonly isInfinite: boolean;

  /** `map` may also be a tileset's `grid`, whose size has no `prefix`. */
  constructor(
    private readonly map: Element,
    private readonly prefix = 'tile',
  ) {
    this.orientation = map.attributes.orientation ?? 'orthogonal';
    this.isSlanted = ['isometric', 'oblique'].includes(this.orientation);
    this.isInfinite = ['1', 'true'].includes(map.attributes.infinite ?? '');
  }

  /** Whether the cells are the boxes of a plain grid in stored coordinates. */
  get hasBoxCells(): boolean {
    return !['staggered', 'hexagonal', 'oblique'].includes(this.orientation);
  }

  /** The size of a cell on the screen. */
  get tileSize(): Size {
    const size = sizeIn(this.map, this.prefix);
    if (size.width > 0 && size.height > 0) return size;
    const message = `The map's "${this.prefix}width" and "${this.prefix}height" must be above 0.`;
    throw new ValueError(message, this.map.span);
  }

  /** The size of a cell in stored coordinates. */
  get cellSize(): Size {
    const { width, height } = this.tileSize;
    return { width: this.orientation === 'isometric' ? height : width, height };
  }

  /** Converts distances to the screen. For a position, also add `screenOrigin`. */
  get toScreen(): Matrix {
    if (!this.isSlanted) return IDENTITY;
    const { width, height } = this.tileSize;
    if (this.orientation === 'isometric') {
      return [width / height / 2, 0.5, -width / height / 2, 0.5, 0, 0];
    }
    return [1, numberIn(this.map, 'skewy') / width, numberIn(this.map, 'skewx') / height, 1, 0, 0];
  }

  get toStored(): Matrix {
    if (!this.isSlanted) return IDENTITY;
    const [a, b, c, d] = this.toScreen;
    const area = a * d - b * c;
    if (area === 0) throw new ValueError("The map's skew flattens it to a line.", this.map.span);
    return [d / area, -b / area, -c / area, a / area, 0, 0];
  }

  /** Where the stored 0, 0 is on the screen. */
  get screenOrigin(): Point {
    if (this.orientation !== 'isometric') return { x: 0, y: 0 };
    return { x: Math.round((this.count('height') * this.tileSize.width) / 2), y: 0 };
  }

  /** An offset on the screen, such as a layer's, in stored coordinates. */
  storedOffset(offset: Point): Point {
    return offset.x === 0 && offset.y === 0 ? offset : transformed(this.toStored, offset);
  }

  /** Finds the top left corner of a cell, or of the box around a staggered or hexagonal one. */
  cellCorners(): (column: number, row: number) => Point {
    const { width, height } = this.cellSize;
    const stagger = this.stagger();
    if (!stagger) return (column, row) => ({ x: column * width, y: row * height });
    const { isAcross, step, shifted } = stagger;
    const shift = (index: number): number => ((index & 1) === shifted ? 0.5 : 0);
    return isAcross
      ? (column, row) => ({ x: column * step, y: (row + shift(column)) * height })
      : (column, row) => ({ x: (column + shift(row)) * width, y: row * step });
  }

  /** Undefined for an infinite map. */
  get edge(): Box | undefined {
    if (this.isInfinite) return undefined;
    const [columns, rows] = [this.count('width'), this.count('height')];
    if (columns <= 0 || rows <= 0) {
      throw new ValueError('The map\'s "width" and "height" must be above 0.', this.map.span);
    }
    const { width, height } = this.cellSize;
    const stagger = this.stagger();
    if (!stagger) return boxOf(0, 0, columns * width, rows * height);
    const { isAcross, step } = stagger;
    return isAcross
      ? boxOf(0, 0, (columns - 1) * step + width, (rows + (columns > 1 ? 0.5 : 0)) * height)
      : boxOf(0, 0, (columns + (rows > 1 ? 0.5 : 0)) * width, (rows - 1) * step + height);
  }

  /** Every other column or row is shifted by half a cell, and they are `step` apart. */
  private stagger(): { isAcross: boolean; step: Exact; shifted: 0 | 1 } | undefined {
    const { map, orientation } = this;
    if (orientation !== 'staggered' && orientation !== 'hexagonal') return undefined;
    const isAcross = map.attributes.staggeraxis === 'x';
    const side = orientation === 'hexagonal' ? numberIn(map, 'hexsidelength') : 0;
    const step = (this.tileSize[isAcross ? 'width' : 'height'] + side) / 2;
    return { isAcross, step, shifted: map.attributes.staggerindex === 'even' ? 0 : 1 };
  }

  private count(key: 'width' | 'height'): number {
    return fromExact(numberIn(this.map, key));
  }
}
