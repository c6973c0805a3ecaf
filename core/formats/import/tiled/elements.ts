// Tiled writes the same things as XML and as JSON. Both are read as a tree of XML-like elements.
import type { Span } from '../../../diagnostics';
import type { Exact, Size } from '../../../geometry';
import type { SpanEdit } from '../drafts/layout-draft';
import type { FileText } from '../file-text';
import { cited, ImportError, ValueError } from '../import-error';
import { JsonObject, jsonObjectOf, looksLikeJson } from '../parsing/json';
import { type Element, looksLikeXml, numberAttribute, XmlElement, xmlOf } from '../parsing/xml';

/** The children of an object that make it something other than a plain rectangle. */
export const SHAPES = ['point', 'ellipse', 'capsule', 'polygon', 'polyline', 'text'];

const GEOMETRY = /^(x|y|width|height|rotation|offsetx|offsety)$/;

/** Parses a map, a tileset or a template. The root's name says which it is. */
export function parseTiled(file: FileText): Element {
  if (looksLikeXml(file)) return xmlOf(file);
  if (looksLikeJson(file)) return fromJson(jsonObjectOf(file));
  throw new ImportError('Not a Tiled file: it is neither XML nor JSON.');
}

export class JsonElement implements Element {
  readonly attributes = Object.create(null) as Partial<Record<string, string>>;
  readonly span: Span;

  constructor(
    readonly name: string,
    readonly json: JsonObject,
    readonly children: readonly Element[] = [],
    overrides: Element['attributes'] = {},
  ) {
    this.span = json.span;
    json.values.forEach((value, at) => {
      const key = json.keys[at];
      if (typeof value !== 'object') this.attributes[key] = String(value);
      // Scripts write NaN as null, which must not be taken for an omitted number.
      else if (GEOMETRY.test(key)) this.attributes[key] = value === null ? 'null' : '…';
    });
    Object.assign(this.attributes, overrides);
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
  const [source, original] = [root.object('tileset'), root.object('object')];
  if (original) {
    return new JsonElement('template', root, [
      ...(source ? [tileset(source)] : []),
      object(original),
    ]);
  }
  return root.get('tilewidth') === undefined ? new JsonElement('', root) : tileset(root);
}

function layers(parent: JsonObject): Element[] {
  return parent.objects('layers').map((layer) => {
    const kind = layer.text('type');
    if (kind === 'group') return new JsonElement(kind, layer, layers(layer));
    if (kind === 'objectgroup') return objectGroup(layer);
    if (kind === 'imagelayer') return new JsonElement(kind, layer, images(layer));
    if (kind === 'tilelayer') {
      const chunks = layer.objects('chunks').map((it) => new JsonElement('chunk', it));
      return new JsonElement('layer', layer, [new JsonElement('data', layer, chunks)]);
    }
    throw new ImportError(`A layer has the unknown "type" ${cited(kind ?? '')}.`, layer.span);
  });
}

function objectGroup(json: JsonObject): Element {
  return new JsonElement('objectgroup', json, json.objects('objects').map(object));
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
  const tiles = keyed
    ? keyed.values.flatMap((it, at) => (it instanceof JsonObject ? tile(it, keyed.keys[at]) : []))
    : json.objects('tiles').map((it) => tile(it, it.text('id')));
  const settings = ['tileoffset', 'grid'].flatMap((key) => {
    const setting = json.object(key);
    return setting ? new JsonElement(key, setting) : [];
  });
  return new JsonElement('tileset', json, [...tiles, ...settings, ...images(json)]);
}

function tile(json: JsonObject, id: string | undefined): Element {
  const shapes = json.object('objectgroup');
  const children = [...images(json), ...(shapes ? [objectGroup(shapes)] : [])];
  return new JsonElement('tile', json, children, { id });
}

function images(json: JsonObject): Element[] {
  const [source, width, height] = ['image', 'imagewidth', 'imageheight'].map((it) => json.text(it));
  return source ? [new JsonElement('image', json, [], { source, width, height })] : [];
}

/** An element's whole text, with its children. */
export function extentOf(element: Element): Span {
  return element instanceof XmlElement ? { ...element.span, end: element.end } : element.span;
}

export function childrenNamed(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

/** An omitted number is 0. */
export function numberIn(element: Element, key: string): Exact {
  return element.attributes[key] ? numberAttribute(element, key) : 0;
}

export function sizeIn(element: Element, prefix = ''): Size {
  return {
    width: numberIn(element, `${prefix}width`),
    height: numberIn(element, `${prefix}height`),
  };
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

/** From 0 to 1. It is 0 for a hidden layer or object. */
export function opacityOf({ attributes: { visible = '1', opacity = '1' } }: Element): number {
  return ['0', 'false'].includes(visible) ? 0 : Math.min(Math.max(Number(opacity) || 0, 0), 1);
}

/** What a file turned out to be, for a message: `a tileset`. */
export function describeRoot({ name }: Element): string {
  if (['map', 'tileset', 'template'].includes(name)) return `a ${name}`;
  return name ? `XML that starts with ${cited(`<${name}>`)}` : 'some other JSON';
}
