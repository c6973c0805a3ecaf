// Tiled writes the same things as XML and as JSON. Both are read into the XML's shape.
import type { Span } from '../../../diagnostics';
import type { Exact } from '../../../geometry';
import { cited, ImportError, ValueError } from '../import-error';
import { JsonObject, jsonObjectOf, looksLikeJson } from '../parsing/json';
import type { SpanEdit } from '../drafts/layout-draft';
import type { FileText } from '../file-text';
import { type Element, looksLikeXml, numberAttribute, xmlOf } from '../parsing/xml';

/** The children of an object that make it something other than a plain rectangle. */
export const SHAPES = ['point', 'ellipse', 'capsule', 'polygon', 'polyline', 'text'];

const GEOMETRY = /^(x|y|width|height|rotation|offsetx|offsety)$/;

/** Reads a map, a tileset or a template. The root's name says which it is. */
export function parseTiled(file: FileText): Element {
  if (looksLikeXml(file)) return xmlOf(file);
  if (looksLikeJson(file)) return fromJson(jsonObjectOf(file));
  throw new ImportError('This is no file of Tiled: it is neither XML nor JSON.');
}

class JsonElement implements Element {
  readonly attributes = Object.create(null) as Partial<Record<string, string>>;
  readonly span: Span;

  constructor(
    readonly name: string,
    private readonly json: JsonObject,
    readonly children: readonly Element[] = [],
    own: Element['attributes'] = {},
  ) {
    this.span = json.span;
    json.values.forEach((value, at) => {
      const key = json.keys[at];
      if (typeof value !== 'object') this.attributes[key] = String(value);
      // A script writes NaN as null, which must not pass for a number that is left out.
      else if (GEOMETRY.test(key)) this.attributes[key] = value === null ? 'null' : '…';
    });
    Object.assign(this.attributes, own);
  }

  spanOf(key: string): Span {
    return this.json.spanOf(key);
  }

  adding(key: string, value: string): SpanEdit {
    const at = this.json.offsets.at(-1) ?? this.span.end - 1;
    return {
      start: at,
      end: at,
      text: `${this.json.keys.length > 0 ? ', ' : ''}"${key}":${value}`,
    };
  }
}

function fromJson(root: JsonObject): Element {
  if (root.get('orientation') !== undefined && root.get('layers') !== undefined) {
    return new JsonElement('map', root, [
      ...root.objects('tilesets').map(tileset),
      ...layers(root),
    ]);
  }
  const [source, content] = [root.object('tileset'), root.object('object')];
  if (content) {
    return new JsonElement('template', root, [
      ...(source ? [tileset(source)] : []),
      object(content),
    ]);
  }
  return root.get('tilewidth') === undefined ? new JsonElement('', root) : tileset(root);
}

function layers(parent: JsonObject): Element[] {
  return parent.objects('layers').map((layer) => {
    const kind = layer.text('type');
    if (kind === 'group') return new JsonElement(kind, layer, layers(layer));
    if (kind === 'objectgroup') {
      return new JsonElement(kind, layer, layer.objects('objects').map(object));
    }
    if (kind === 'tilelayer' || kind === 'imagelayer') return new JsonElement(kind, layer);
    throw new ImportError(`A layer has the unknown "type" ${cited(kind ?? '')}.`, layer.span);
  });
}

function object(json: JsonObject): Element {
  const shapes = SHAPES.filter((shape) => json.get(shape));
  return new JsonElement(
    'object',
    json,
    shapes.map((shape) => new JsonElement(shape, json)),
  );
}

function tileset(json: JsonObject): Element {
  // Before Tiled 1.2 the tiles were keyed by their ids.
  const keyed = json.object('tiles');
  const children = keyed
    ? keyed.values.flatMap((it, at) => (it instanceof JsonObject ? tile(it, keyed.keys[at]) : []))
    : json.objects('tiles').map((it) => tile(it, it.text('id')));
  const offset = json.object('tileoffset');
  if (offset) children.push(new JsonElement('tileoffset', offset));
  return new JsonElement('tileset', json, children);
}

function tile(json: JsonObject, id: string | undefined): Element {
  const size = { width: json.text('imagewidth'), height: json.text('imageheight') };
  const images = json.get('image') === undefined ? [] : [new JsonElement('image', json, [], size)];
  return new JsonElement('tile', json, images, { id });
}

/** A number that is left out is 0. */
export function numberIn(element: Element, key: string): Exact {
  return element.attributes[key] ? numberAttribute(element, key) : 0;
}

export function idIn(element: Element, key: string): number {
  const text = element.attributes[key] ?? '0';
  if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  const message = `"${key}" should be a whole number of 32 bits, not ${cited(text)}.`;
  throw new ValueError(message, element.spanOf(key));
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
