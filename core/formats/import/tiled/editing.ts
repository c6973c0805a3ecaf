// Moving, resizing and deleting objects in a map's text, and telling exact copies apart.
import { ONE, type Box, type Exact } from '../../../geometry';
import { isUprightBox } from '../../../shapes';
import { memoize } from '../../../memoize';
import { sizeOf, type SpanEdit } from '../drafts/layout-draft';
import { writeDecimal } from '../parsing/rewriting';
import { deleteElement, deleteListItems } from '../parsing/deleting';
import { type Json, JsonObject } from '../parsing/json';
import { type Element, XmlElement } from '../parsing/xml';
import type { MapContext } from './context';
import { extentOf, JsonElement, numberIn } from './elements';
import type { MapObject } from './objects';
import { type Placement, shapeOfObject } from './placement';

/** Gives an object another bounding box. Only the numbers that have to change are touched. */
export function editsToMove(placement: Placement, box: Box, text: string): SpanEdit[] | string {
  const { object } = placement;
  const { element } = object;
  let shape = shapeOfObject(placement);
  const [{ width, height }, old] = [sizeOf(box), sizeOf(shape.box)];
  const wanted: Record<string, Exact> = {};
  if (width !== old.width || height !== old.height) {
    if (!isUprightBox(shape) || object.kind === 'polygon') {
      return 'Only upright rectangles can be resized. This shape can be moved.';
    }
    const isSideways = object.rotation % (180 * ONE) !== 0;
    const size = isSideways ? { width: height, height: width } : { width, height };
    shape = shapeOfObject({ ...placement, object: { ...object, size } });
    // An inherited size can only be replaced as a whole.
    Object.assign(wanted, size);
  }
  const position = {
    x: numberIn(element, 'x') + box.left - shape.box.left,
    y: numberIn(element, 'y') + box.top - shape.box.top,
  };
  return Object.entries({ ...position, ...wanted }).flatMap(([key, value]) => {
    if (value === numberIn(element, key)) return [];
    if (element.attributes[key] === undefined) return element.adding(key, writeDecimal(value));
    const span = element.spanOf(key);
    return { ...span, text: writeDecimal(value, text.slice(span.start, span.end)) };
  });
}

/** Refuses to delete an object that a property of the map refers to. */
export function editsToDelete(
  doomed: readonly Element[],
  { map, layers, text }: MapContext,
): SpanEdit[] | string {
  const needed = doomed.find((it) => isReferenced(it, map));
  if (needed) return `A property in the map refers to the object with id ${needed.attributes.id}.`;
  if (map instanceof XmlElement) {
    return doomed.map((it) => deleteElement(text, extentOf(it)));
  }
  const isDoomed = new Set(doomed);
  return layers.flatMap(({ element: { children } }) => {
    const indexes = children.flatMap((child, index) => (isDoomed.has(child) ? index : []));
    return deleteListItems(children.length, (index) => children[index].span, indexes);
  });
}

export function isReferenced({ attributes: { id } }: Element, map: Element): boolean {
  return id !== undefined && referencesOf(map).has(id);
}

const referencesOf = memoize((map: Element) => new Set(referencesIn(map)));

function* referencesIn(element: Element): Generator<string> {
  if (element instanceof JsonElement) {
    yield* referencesInJson(element.json, false);
    return;
  }
  const { type, value } = element.attributes;
  if (type === 'object' && value !== undefined) yield value;
  for (const child of element.children) yield* referencesIn(child);
}

/** JSON does not say the types of a class's members, so any number in one may be a reference. */
function* referencesInJson(json: Json, mayRefer: boolean): Generator<string> {
  if (Array.isArray(json)) {
    for (const item of json)
      if (mayRefer || typeof item === 'object') yield* referencesInJson(item, mayRefer);
  } else if (json instanceof JsonObject) {
    const isReference = ['object', 'class'].includes(json.text('type') ?? '');
    for (const [at, key] of json.keys.entries()) {
      yield* referencesInJson(json.values[at], mayRefer || (isReference && key === 'value'));
    }
  } else if (mayRefer) yield String(json);
}

/** What an object has besides its id, name, class and shape: its tile, text and properties. */
export function propertiesOf({ element, gid }: MapObject): string {
  const { template = '' } = element.attributes;
  const parts = ['properties', 'text'].map((key) =>
    element instanceof JsonElement
      ? canonicalJson(element.json.get(key) ?? [])
      : element.children.flatMap((child) => (child.name === key ? canonicalXml(child) : [])),
  );
  return JSON.stringify([template, gid, parts]);
}

/** The order of attributes and of named properties means nothing. */
function canonicalXml(element: Element): string {
  const children = element.children.map(canonicalXml);
  const text = element instanceof XmlElement && children.length === 0 ? element.text : '';
  const attributes = Object.entries(element.attributes).sort();
  if (element.name === 'properties') children.sort();
  return `(${JSON.stringify([element.name, attributes, text])}${children.join()})`;
}

function canonicalJson(json: Json): string {
  if (Array.isArray(json)) {
    const areNamed = json.every((it) => it instanceof JsonObject && it.get('name') !== undefined);
    const items = json.map(canonicalJson);
    return `[${(areNamed ? items.sort() : items).join()}]`;
  }
  if (!(json instanceof JsonObject)) return JSON.stringify(json);
  const entries = json.keys.map((key, at) => JSON.stringify(key) + canonicalJson(json.values[at]));
  return `{${entries.sort().join()}}`;
}
