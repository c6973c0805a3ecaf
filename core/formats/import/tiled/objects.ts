import { type Box, boxOf, translate } from '../../../geometry/box';
import { type Exact, ONE } from '../../../geometry/exact';
import { hasArea, type Size } from '../draft';
import { ImportError } from '../import-error';
import type { Element } from '../xml';
import { childNamed, classOf, numberIn, SHAPES } from './elements';
import { Neighbours, pathFrom, type ReadNeighbour } from './neighbours';
import { type Anchor, gidIn, readTileset, sizeIn, Tilesets } from './tilesets';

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
  | { readonly name: string; readonly className: string; readonly box: Box }
  | { readonly skipped: string; readonly why?: string };

const QUARTER_TURN = 90 * ONE;

/** Works out where the objects of one map lie. */
export class MapObjects {
  private readonly tilesets: Tilesets;
  private readonly templates: Neighbours<Traits>;
  /** In such a map, stored boxes are drawn as parallelograms while tiles and text stay upright. */
  private readonly slant: string | undefined;

  constructor(map: Element, readNeighbour: ReadNeighbour) {
    const tilesetFiles = new Neighbours('tileset', readNeighbour, readTileset);
    this.tilesets = new Tilesets(map, '', tilesetFiles);
    this.templates = new Neighbours('template', readNeighbour, (root, path) =>
      traitsOf(objectOfTemplate(root), new Tilesets(root, path, tilesetFiles)),
    );
    this.slant = ['isometric', 'oblique'].find((it) => it === map.attributes.orientation);
  }

  async read(object: Element): Promise<MapObject> {
    const { template } = object.attributes;
    const inherited = template
      ? await this.templates.get(pathFrom('', template), object.span)
      : undefined;
    const traits = traitsOf(object, this.tilesets, inherited);
    const unfit = this.whyUnfit(traits);
    if (unfit) return unfit;

    const tile = await traits.tile?.tilesets.tile(traits.tile.gid, object.span);
    const size = {
      width: traits.size.width || (tile?.width ?? 0),
      height: traits.size.height || (tile?.height ?? 0),
    };
    if (!hasArea(size)) return { skipped: 'object', why: 'with no area' };

    const around = turned(boxAround(tile?.anchor ?? [0, 0], size), traits.rotation / QUARTER_TURN);
    return {
      name: traits.name,
      className: traits.className || (tile?.className ?? ''),
      box: translate(around, numberIn(object, 'x'), numberIn(object, 'y')),
    };
  }

  private whyUnfit({ shape, tile, rotation }: Traits): MapObject | undefined {
    if (shape && shape !== 'text') return { skipped: shape };
    if (rotation % QUARTER_TURN !== 0) return { skipped: 'object', why: 'turned off the axes' };
    if (!this.slant) return undefined;
    const why = `in an ${this.slant} map`;
    if (tile) return { skipped: 'tile object', why };
    if (shape) return { skipped: 'text object', why };
    return rotation % (2 * QUARTER_TURN) === 0 ? undefined : { skipped: 'turned object', why };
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

function boxAround([x, y]: Anchor, { width, height }: Size): Box {
  return boxOf(-Math.round(x * width), -Math.round(y * height), width, height);
}

/** Turned clockwise about 0, 0. */
function turned(box: Box, quarters: number): Box {
  if (quarters % 4 === 0) return box;
  const once = { left: -box.bottom, top: box.left, right: -box.top, bottom: box.right };
  return turned(once, (quarters % 4) - 1);
}
