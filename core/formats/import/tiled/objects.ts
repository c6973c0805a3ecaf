import { type Exact, ONE } from '../../../geometry';
import { ImportError } from '../import-error';
import { hasArea, type Size } from '../drafts/layout-draft';
import { type Dependencies, pathFrom } from '../dependencies';
import { childNamed, type Element } from '../parsing/xml';
import { classOf, numberIn, SHAPES } from './elements';
import type { Placement } from './placement';
import type { Point, Projection } from './projection';
import { TiledFiles } from './tiled-files';
import { type Anchor, gidIn, readTileset, sizeIn, type Tile, Tilesets } from './tilesets';

/** All that an object can take from a template. */
interface Traits {
  readonly name: string;
  readonly className: string;
  readonly shape: string | undefined;
  readonly size: Size;
  readonly rotation: Exact;
  readonly tile: { readonly gid: number; readonly tilesets: Tilesets } | undefined;
}

export type MapObject =
  | { readonly name: string; readonly className: string; readonly placement: Placement }
  | { readonly skipped: string; readonly why?: string };

const QUARTER_TURN = 90 * ONE;

/** Works out what the objects of one map are, with their templates and tiles. */
export class MapObjects {
  private readonly tilesets: Tilesets;
  private readonly templates: TiledFiles<Traits>;

  constructor(
    map: Element,
    private readonly projection: Projection,
    dependencies: Dependencies,
  ) {
    const tilesetFiles = new TiledFiles('tileset', dependencies, readTileset);
    this.tilesets = new Tilesets(map, '', tilesetFiles);
    this.templates = new TiledFiles('template', dependencies, (root, path) =>
      traitsOf(objectOfTemplate(root), new Tilesets(root, path, tilesetFiles)),
    );
  }

  read(object: Element, layerOffset: Point): MapObject {
    const { projection } = this;
    const { template } = object.attributes;
    const inherited = template
      ? this.templates.get(pathFrom('', template), object.span)
      : undefined;
    const traits = traitsOf(object, this.tilesets, inherited);
    const { shape, rotation } = traits;
    if (shape && shape !== 'text') return { skipped: shape };
    if (rotation % QUARTER_TURN !== 0) return { skipped: 'object', why: 'turned off the axes' };

    const quarterTurns = (((rotation / QUARTER_TURN) % 4) + 4) % 4;
    const isUpright = projection.slant !== undefined && (traits.tile ?? shape) !== undefined;
    if (projection.slant && !isUpright && quarterTurns % 2 !== 0) {
      return { skipped: 'turned object', why: `in an ${projection.slant} map` };
    }

    const tile = traits.tile?.tilesets.tile(traits.tile.gid, object.span);
    const size = {
      width: traits.size.width || (tile?.width ?? 0),
      height: traits.size.height || (tile?.height ?? 0),
    };
    if (!hasArea(size)) return { skipped: 'object', why: 'with no area' };
    const anchor = this.anchorOf(tile);
    return {
      name: traits.name,
      className: traits.className || (tile?.className ?? ''),
      placement: { object, size, anchor, tile, quarterTurns, layerOffset, projection, isUpright },
    };
  }

  private anchorOf(tile: Tile | undefined): Anchor {
    if (!tile) return [0, 0];
    return tile.anchor ?? (this.projection.slant === 'isometric' ? [0.5, 1] : [0, 1]);
  }
}

function objectOfTemplate(template: Element): Element {
  const object = childNamed(template, 'object');
  if (!object) throw new ImportError('It holds no object.');
  if (!object.attributes.template) return object;
  throw new ImportError('A template cannot refer to a template, itself included.', object.span);
}

function traitsOf(object: Element, tilesets: Tilesets, template?: Traits): Traits {
  const { name, rotation } = object.attributes;
  const size = sizeIn(object);
  const gid = gidIn(object);
  return {
    name: name || template?.name || '',
    className: classOf(object) || (template?.className ?? ''),
    shape: SHAPES.find((shape) => childNamed(object, shape)) ?? template?.shape,
    size: template && !hasArea(size) ? template.size : size,
    rotation: template && rotation === undefined ? template.rotation : numberIn(object, 'rotation'),
    tile: gid === 0 ? template?.tile : { gid, tilesets },
  };
}
