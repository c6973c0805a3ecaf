import { bisect, fromExact, ONE, type Point, type Size } from '../../../geometry';
import type { Matrix, Sprite } from '../../../scene';
import { type Dependencies, pathFrom } from '../dependencies';
import { withArea } from '../drafts/layout-draft';
import { cited, ImportError, ValueError } from '../import-error';
import { childNamed, type Element } from '../parsing/xml';
import { IDENTITY, inTurn, rotation, scaling, translation } from './affine';
import {
  childrenNamed,
  classOf,
  describeRoot,
  idIn,
  numberIn,
  parseTiled,
  sizeIn,
} from './elements';

/** Where an object's x and y lie on it, as fractions of its width and height. */
export type Anchor = readonly [x: number, y: number];

const ANCHORS = new Map<string, Anchor | undefined>([
  ['topleft', [0, 0]],
  ['top', [0.5, 0]],
  ['topright', [1, 0]],
  ['left', [0, 0.5]],
  ['center', [0.5, 0.5]],
  ['right', [1, 0.5]],
  ['bottomleft', [0, 1]],
  ['bottom', [0.5, 1]],
  ['bottomright', [1, 1]],
  ['unspecified', undefined],
]);

// The top four bits of a gid say how its tile is flipped. In a hexagonal map, two of them rotate it.
const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;
const ROTATED_120 = 0x10000000;
export const WITHOUT_FLIPS = 0x0fffffff;

export interface Tile extends Size {
  readonly tileset: Tileset;
  readonly id: number;
  readonly className: string;
  /** The objects drawn in Tiled's collision editor. */
  readonly collisionObjects: readonly Element[];
  readonly picture: Pick<Sprite, 'image' | 'crop'> | undefined;
}

export class Tileset {
  /** Undefined leaves it to the map's orientation. */
  readonly anchor: Anchor | undefined;
  /** How far a tile is drawn from where it is put, at its own size. */
  readonly offset: Point;
  /** The tiles that the file has an entry for, by id. */
  private readonly entries = new Map<number, Element>();
  private readonly sheet: Element | undefined;

  /** `path` is that of the file that it is in. */
  constructor(
    readonly root: Element,
    readonly path: string,
  ) {
    const { objectalignment = 'unspecified', source } = root.attributes;
    if (source !== undefined) {
      throw new ImportError('It only refers to another tileset.', root.span);
    }
    if (!ANCHORS.has(objectalignment)) {
      throw new ImportError(`Unknown objectalignment ${cited(objectalignment)}.`, root.span);
    }
    this.anchor = ANCHORS.get(objectalignment);
    const moved = childNamed(root, 'tileoffset');
    this.offset = moved ? { x: numberIn(moved, 'x'), y: numberIn(moved, 'y') } : { x: 0, y: 0 };
    this.sheet = childNamed(root, 'image');
    for (const tile of childrenNamed(root, 'tile')) this.entries.set(idIn(tile, 'id'), tile);
  }

  get classNames(): string[] {
    return Array.from(this.entries.values(), classOf);
  }

  tile(id: number): Tile {
    const entry = this.entries.get(id);
    // In a collection of images, a tile is its own image, or a part of that.
    const image = entry && childNamed(entry, 'image');
    const size = image ? (withArea(sizeIn(entry)) ?? sizeIn(image)) : sizeIn(this.root, 'tile');
    const source = (image ?? this.sheet)?.attributes.source;
    const [width, height] = [size.width, size.height].map(fromExact);
    const pixels = (owner: Element, key: string): number => Number(owner.attributes[key]) || 0;
    const crop: Sprite['crop'] = (imageWidth) => {
      if (image) return [pixels(entry, 'x'), pixels(entry, 'y'), width, height];
      const [margin, spacing] = [pixels(this.root, 'margin'), pixels(this.root, 'spacing')];
      const columns = Math.max(Math.floor((imageWidth - margin + spacing) / (width + spacing)), 1);
      const [column, row] = [id % columns, Math.floor(id / columns)];
      return [
        margin + column * (width + spacing),
        margin + row * (height + spacing),
        width,
        height,
      ];
    };
    return {
      ...size,
      tileset: this,
      id,
      className: entry ? classOf(entry) : '',
      collisionObjects: childrenNamed(entry && childNamed(entry, 'objectgroup'), 'object'),
      picture: source ? { image: pathFrom(this.path, source), crop } : undefined,
    };
  }
}

/**
 * From a tile's own coordinates to the screen, where it is drawn at `size` with the flips of its
 * gid, and with its bottom left corner at 0, 0.
 */
export function tileMatrix(tile: Tile, gid: number, size: Size, isHexagonal = false): Matrix {
  const { offset, root } = tile.tileset;
  let [across, down] = [size.width / tile.width, size.height / tile.height];
  if (root.attributes.fillmode === 'preserve-aspect-fit') across = down = Math.min(across, down);
  const isDiagonal = !isHexagonal && (gid & FLIPPED_DIAGONALLY) !== 0;
  const degrees = (gid & FLIPPED_DIAGONALLY ? 60 : 0) + (gid & ROTATED_120 ? 120 : 0);
  const [width, height] = isDiagonal ? [size.height, size.width] : [size.width, size.height];
  return inTurn(
    translation(-tile.width / 2, -tile.height / 2),
    scaling(across, down),
    isDiagonal ? [0, 1, 1, 0, 0, 0] : IDENTITY,
    scaling(gid & FLIPPED_ACROSS ? -1 : 1, gid & FLIPPED_DOWN ? -1 : 1),
    isHexagonal ? rotation(degrees) : IDENTITY,
    translation(width / 2 + offset.x * across, -height / 2 + offset.y * down),
  );
}

/** A tile's picture, drawn with a transform from the tile's own coordinates. */
export function spriteOf({ picture }: Tile, matrix: Matrix, opacity: number): Sprite | undefined {
  return picture && { ...picture, matrix: inTurn(scaling(ONE, ONE), matrix), opacity };
}

/** Reads a tileset or a template from its own file, once. */
export class TiledFiles<Result> {
  private readonly known = new Map<string, Result>();

  constructor(
    private readonly kind: 'tileset' | 'template',
    private readonly dependencies: Dependencies,
    private readonly interpret: (root: Element, path: string) => Result,
  ) {}

  /** An error in the file is reported at `user`, the object or layer of the map that needs it. */
  get(path: string, user: Element): Result {
    const result = this.known.get(path) ?? this.load(path, user);
    this.known.set(path, result);
    return result;
  }

  private load(path: string, { name, span }: Element): Result {
    const need = `This ${name} needs the ${this.kind}`;
    return this.dependencies.read(path, { need, span }, (file) => {
      const root = parseTiled(file);
      if (root.name === this.kind) return this.interpret(root, path);
      throw new ImportError(`That file is ${describeRoot(root)}.`);
    });
  }
}

export interface ListedTileset {
  readonly firstGid: number;
  readonly entry: Element;
  /** Reads it, if it is in a file of its own. */
  readonly load: (user: Element) => Tileset;
}

/** The tilesets that a map or a template lists, which give its gids their meaning. */
export class Tilesets {
  /** The tilesets, ordered by first gid. */
  readonly listed: readonly ListedTileset[];

  constructor(owner: Element, ownerPath: string, files: TiledFiles<Tileset>) {
    this.listed = childrenNamed(owner, 'tileset')
      .map((entry): ListedTileset => {
        const { source } = entry.attributes;
        const embedded = source === undefined ? new Tileset(entry, ownerPath) : undefined;
        return {
          firstGid: idIn(entry, 'firstgid'),
          entry,
          load: (user) => embedded ?? files.get(pathFrom(ownerPath, source ?? ''), user),
        };
      })
      .sort((a, b) => a.firstGid - b.firstGid);
  }

  tile(gid: number, user: Element): Tile {
    const number = gid & WITHOUT_FLIPS;
    const at = bisect(this.listed.length, (it) => this.listed[it].firstGid > number) - 1;
    if (at < 0) {
      throw new ValueError(
        `No tileset is listed for this ${user.name}'s gid ${number}.`,
        user.span,
      );
    }
    const { load, firstGid } = this.listed[at];
    return load(user).tile(number - firstGid);
  }
}
