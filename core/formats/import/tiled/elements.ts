// Tiled writes the same things as XML and as JSON. Both are read into the XML's shape.
import type { Exact } from '../../../geometry/exact';
import { parseDecimal } from '../decimal';
import { JsonObject, parseJsonObject } from '../json';
import { cited, ImportError } from '../import-error';
import { type Element, parseXml } from '../xml';

/** The children of an object that make it something other than a plain rectangle. */
export const SHAPES = ['point', 'ellipse', 'capsule', 'polygon', 'polyline', 'text'];

const GEOMETRY = /^(x|y|width|height|rotation|offsetx|offsety)$/;

/** Old maps have a `<tile>` in `<data>` for each cell of the grid. */
const isWanted = (_name: string, parent: string): boolean => !['data', 'chunk'].includes(parent);

/** Reads a map, a tileset or a template. The root's name says which it is. */
export function parseTiled(text: string): Element {
  const first = text.trimStart().charAt(0);
  if (first === '<') return parseXml(text, isWanted);
  if (first === '{' || first === '/') return fromJson(parseJsonObject(text));
  throw new ImportError('This is no file of Tiled: it is neither XML nor JSON.');
}

export function isJsonMap(root: JsonObject): boolean {
  return root.get('orientation') !== undefined && root.get('layers') !== undefined;
}

export function fromJson(root: JsonObject): Element {
  if (isJsonMap(root)) {
    return element('map', root, [...root.objects('tilesets').map(tileset), ...layers(root)]);
  }
  const [source, original] = [root.object('tileset'), root.object('object')];
  if (original)
    return element('template', root, [...(source ? [tileset(source)] : []), object(original)]);
  return root.get('tilewidth') === undefined ? element('', root) : tileset(root);
}

function element(name: string, json: JsonObject, children: Element[] = []): Element {
  const attributes = Object.create(null) as Record<string, string>;
  json.values.forEach((value, at) => {
    const key = json.keys[at];
    // A script writes NaN as null, which must not pass for a number that is left out.
    if (value === null && GEOMETRY.test(key)) attributes[key] = 'null';
    if (typeof value !== 'object') attributes[key] = String(value);
  });
  return { name, attributes, children, span: json.span };
}

function layers(parent: JsonObject): Element[] {
  return parent.objects('layers').map((layer) => {
    const kind = layer.text('type');
    if (kind === 'group') return element(kind, layer, layers(layer));
    if (kind === 'objectgroup') return element(kind, layer, layer.objects('objects').map(object));
    if (kind === 'tilelayer' || kind === 'imagelayer') return element(kind, layer);
    throw new ImportError(`A layer has the unknown "type" ${cited(kind ?? '')}.`, layer.span);
  });
}

function object(json: JsonObject): Element {
  const shapes = SHAPES.filter((shape) => json.get(shape));
  return element(
    'object',
    json,
    shapes.map((shape) => leaf(shape, json, {})),
  );
}

function tileset(json: JsonObject): Element {
  // Before Tiled 1.2 the tiles were keyed by their ids.
  const keyed = json.object('tiles');
  const tiles = keyed
    ? keyed.values.flatMap((it, at) => (it instanceof JsonObject ? tile(it, keyed.keys[at]) : []))
    : json.objects('tiles').map((it) => tile(it, it.text('id')));
  return element('tileset', json, tiles);
}

function tile(json: JsonObject, id: string | undefined): Element {
  const size = { width: json.text('imagewidth'), height: json.text('imageheight') };
  const images = json.get('image') === undefined ? [] : [leaf('image', json, size)];
  const read = element('tile', json, images);
  return { ...read, attributes: { ...read.attributes, id } };
}

function leaf(name: string, { span }: JsonObject, attributes: Element['attributes']): Element {
  return { name, attributes, children: [], span };
}

export function childNamed(parent: Element, name: string): Element | undefined {
  return parent.children.find((child) => child.name === name);
}

/** A number that is left out is 0. */
export function numberIn({ attributes, span }: Element, key: string): Exact {
  const text = attributes[key];
  if (!text) return 0;
  const number = parseDecimal(text);
  if (number !== undefined) return number;
  throw new ImportError(`"${key}" should be a number, not ${cited(text)}.`, span);
}

export function idIn({ attributes, span }: Element, key: string): number {
  const text = attributes[key] ?? '0';
  if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  throw new ImportError(`"${key}" should be a whole number of 32 bits, not ${cited(text)}.`, span);
}

/** Tiled 1.9 wrote `class`, and all other versions `type`. Empty for none. */
export function classOf({ attributes }: Element): string {
  return attributes.class || attributes.type || '';
}

/** What a file turned out to be, for a message: `a tileset`. */
export function describeRoot({ name }: Element): string {
  if (['map', 'tileset', 'template'].includes(name)) return `a ${name}`;
  return name ? `XML that starts with ${cited(`<${name}>`)}` : 'some other JSON';
}
