import type { Span } from '../../../diagnostics';
import { bisect } from '../../../geometry';
import { cited, ImportError, ValueError } from '../import-error';
import { type Size, withArea } from '../drafts/layout-draft';
import { pathFrom } from '../dependencies';
import { childNamed, type Element } from '../parsing/xml';
import { classOf, idIn, numberIn } from './elements';
import type { Point } from './projection';
import type { TiledFiles } from './tiled-files';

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

export interface Tile extends Size {
  /** Undefined leaves it to the map's orientation. */
  readonly anchor: Anchor | undefined;
  /** How far it is drawn from where it is put, at its own size. */
  readonly offset: Point;
  readonly className: string;
}

export interface Tileset {
  /** The tiles that the file says something about, by id. */
  readonly described: ReadonlyMap<number, Tile>;
  readonly anyOther: Tile;
}

export function sizeIn(element: Element, prefix = ''): Size {
  return {
    width: numberIn(element, `${prefix}width`),
    height: numberIn(element, `${prefix}height`),
  };
}

export function readTileset(root: Element): Tileset {
  const { objectalignment = 'unspecified', source } = root.attributes;
  if (source !== undefined) throw new ImportError('It only refers to another tileset.', root.span);
  const anchor = ANCHORS.get(objectalignment);
  if (!ANCHORS.has(objectalignment)) {
    throw new ImportError(`${cited(objectalignment)} is no objectalignment.`, root.span);
  }
  const moved = childNamed(root, 'tileoffset');
  const offset = moved ? { x: numberIn(moved, 'x'), y: numberIn(moved, 'y') } : { x: 0, y: 0 };

  const gridSize = sizeIn(root, 'tile');
  const described = new Map<number, Tile>();
  for (const tile of root.children.filter(({ name }) => name === 'tile')) {
    // In a collection of images, a tile is its own image or a part of that.
    const image = childNamed(tile, 'image');
    const size = image ? (withArea(sizeIn(tile)) ?? sizeIn(image)) : gridSize;
    described.set(idIn(tile, 'id'), { ...size, anchor, offset, className: classOf(tile) });
  }
  return { described, anyOther: { ...gridSize, anchor, offset, className: '' } };
}

const WITHOUT_FLIP_FLAGS = 0x0fffffff;

/** The tile that an object shows, or 0. */
export function gidIn(object: Element): number {
  return idIn(object, 'gid') & WITHOUT_FLIP_FLAGS;
}

/** The tilesets that a map or a template lists, which give its gids their meaning. */
export class Tilesets {
  /** By first gid. A string is the path of a tileset in a file of its own. */
  private readonly listed: { readonly firstGid: number; readonly tileset: Tileset | string }[];

  constructor(
    owner: Element,
    ownerPath: string,
    private readonly files: TiledFiles<Tileset>,
  ) {
    this.listed = owner.children
      .filter(({ name }) => name === 'tileset')
      .map((entry) => {
        const { source } = entry.attributes;
        const tileset = source === undefined ? readTileset(entry) : pathFrom(ownerPath, source);
        return { firstGid: idIn(entry, 'firstgid'), tileset };
      })
      .sort((a, b) => a.firstGid - b.firstGid);
  }

  tile(gid: number, neededAt: Span): Tile {
    const at = bisect(this.listed.length, (it) => this.listed[it].firstGid > gid) - 1;
    if (at < 0)
      throw new ValueError(`No tileset is listed for this object's gid, ${gid}.`, neededAt);
    const { tileset, firstGid } = this.listed[at];
    const { described, anyOther } =
      typeof tileset === 'string' ? this.files.get(tileset, neededAt) : tileset;
    return described.get(gid - firstGid) ?? anyOther;
  }
}
