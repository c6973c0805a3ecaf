// Resolves an object's template and tile, to find out what it is.
import type { Exact, Point, Size } from '../../../geometry';
import type { Path } from '../../../shapes';
import { type Dependencies, pathFrom } from '../dependencies';
import { checkPointCount, hasArea } from '../drafts/layout-draft';
import { ImportError, ValueError } from '../import-error';
import { requiredNumber } from '../parsing/decimal';
import { childNamed, type Element } from '../parsing/xml';
import { classOf, idIn, JsonElement, numberIn, SHAPES, sizeIn } from './elements';
import { type Tile, TiledFiles, Tileset, Tilesets, WITHOUT_FLIPS } from './tilesets';

/** All that an object can inherit from a template. */
interface Traits {
  readonly name: string;
  readonly className: string;
  /** One of `SHAPES`, or undefined for a rectangle or a tile. */
  readonly kind: string | undefined;
  /** The points of a polygon or polyline, relative to the object's position. */
  readonly points: Path;
  readonly size: Size;
  readonly rotation: Exact;
  /** The tile's global id with its flip bits, or 0 if the object shows no tile. */
  readonly gid: number;
  readonly tilesets: Tilesets;
}

export interface MapObject extends Traits {
  readonly element: Element;
  readonly tile: Tile | undefined;
}

export class MapObjects {
  readonly tilesets: Tilesets;
  private readonly templates: TiledFiles<Traits>;

  constructor(map: Element, dependencies: Dependencies) {
    const files = new TiledFiles('tileset', dependencies, (root, path) => new Tileset(root, path));
    this.tilesets = new Tilesets(map, '', files);
    this.templates = new TiledFiles('template', dependencies, (root, path) =>
      traitsOf(objectOfTemplate(root), new Tilesets(root, path, files)),
    );
  }

  /** `path` is that of the file that the element is in, and `user` is what needs it in the map. */
  read(element: Element, path = '', user = element): MapObject {
    const { template } = element.attributes;
    const inherited = template ? this.templates.get(pathFrom(path, template), user) : undefined;
    const traits = traitsOf(element, this.tilesets, inherited);
    if (traits.gid === 0) return { ...traits, element, tile: undefined };
    const tile = traits.tilesets.tile(traits.gid, user);
    const size = {
      width: traits.size.width || tile.width,
      height: traits.size.height || tile.height,
    };
    return { ...traits, element, tile, size, className: traits.className || tile.className };
  }
}

function objectOfTemplate(template: Element): Element {
  const object = childNamed(template, 'object');
  if (!object) throw new ImportError('It has no object.');
  if (!object.attributes.template) return object;
  throw new ImportError('A template cannot refer to a template, itself included.', object.span);
}

function traitsOf(object: Element, tilesets: Tilesets, template?: Traits): Traits {
  const { name, rotation } = object.attributes;
  const size = sizeIn(object);
  const gid = idIn(object, 'gid');
  const shape = object.children.find((child) => SHAPES.includes(child.name));
  const hasOwnTile = (gid & WITHOUT_FLIPS) !== 0;
  return {
    name: name || template?.name || '',
    className: classOf(object) || (template?.className ?? ''),
    kind: shape?.name ?? template?.kind,
    points: shape ? pointsOf(shape) : (template?.points ?? []),
    size: template && !hasArea(size) ? template.size : size,
    rotation: template && rotation === undefined ? template.rotation : numberIn(object, 'rotation'),
    gid: hasOwnTile ? gid : (template?.gid ?? 0),
    tilesets: hasOwnTile ? tilesets : (template?.tilesets ?? tilesets),
  };
}

function pointsOf(shape: Element): Point[] {
  if (shape.name !== 'polygon' && shape.name !== 'polyline') return [];
  if (shape instanceof JsonElement) {
    const points = shape.json.objects(shape.name);
    checkPointCount(points.length, shape.span);
    return points.map((point) => ({ x: point.number('x'), y: point.number('y') }));
  }
  const { points } = shape.attributes;
  if (points === undefined) throw new ValueError('"points" is missing.', shape.span);
  const pairs = points.match(/\S+/g) ?? [];
  checkPointCount(pairs.length, shape.span);
  return pairs.map((pair) => {
    const [x, ...y] = pair.split(',');
    const number = (text: string): Exact =>
      requiredNumber('points', text, () => shape.spanOf('points'));
    return { x: number(x), y: number(y.join()) };
  });
}
