import { shortened } from '../../../findings/prose';
import { translate } from '../../../geometry/box';
import type { Exact } from '../../../geometry/exact';
import { DistinctNames } from '../../distinct-names';
import type { Draft } from '../draft';
import { ImportError } from '../import-error';
import type { Element } from '../xml';
import { describeRoot, numberIn } from './elements';
import type { ReadNeighbour } from './neighbours';
import { MapObjects } from './objects';

interface ObjectLayer {
  readonly element: Element;
  /** The name of the nearest group, or empty. */
  readonly group: string;
  /** Its own offset and those of all the groups around it. */
  readonly offsetX: Exact;
  readonly offsetY: Exact;
}

/** A map is one field with no bounds, since objects often lie off the map on purpose. */
export async function importTiledMap(
  map: Element,
  fieldName: string,
  readNeighbour: ReadNeighbour,
  draft: Draft,
): Promise<void> {
  if (map.name !== 'map') throw new ImportError(`This is no Tiled map, but ${describeRoot(map)}.`);
  const objects = new MapObjects(map, readNeighbour);
  const layers = objectLayersIn(map, 0, 0);
  if (layers.length === 0) draft.cautions.push('The map has no object layer.');

  const layerRects = [];
  for (const { element } of layers) {
    const rects = [];
    for (const object of element.children.filter((child) => child.name === 'object')) {
      const read = await objects.read(object);
      if ('skipped' in read) draft.skip(object.span, read.skipped, read.why);
      else rects.push({ object, read });
    }
    layerRects.push(rects);
  }

  const layerNames = distinctLayerNames(layers);
  const rectNames = new DistinctNames(layerRects.flat().map(({ read }) => read.name));
  draft.field(map.span, fieldName);
  layerRects.forEach((rects, at) => {
    const { element, offsetX, offsetY } = layers[at];
    if (at > 0) draft.gap(element.span);
    draft.layer(element.span, layerNames[at]);
    for (const { object, read } of rects) {
      // The id is what finds an object again in Tiled.
      const { id = '' } = object.attributes;
      const comment = /^\d+$/.test(id) ? `id ${id}` : undefined;
      const tags = read.className ? [read.className] : [];
      const box = translate(read.box, offsetX, offsetY);
      draft.rect(object.span, { name: rectNames.next(read.name), box, tags, comment });
    }
  });
}

/** Walks the layer tree only: a tile's collision shapes are in an `objectgroup` too. */
function objectLayersIn(parent: Element, x: Exact, y: Exact): ObjectLayer[] {
  const group = parent.name === 'group' ? shortened(parent.attributes.name ?? '') : '';
  return parent.children.flatMap((element) => {
    if (element.name !== 'group' && element.name !== 'objectgroup') return [];
    const offsetX = x + numberIn(element, 'offsetx');
    const offsetY = y + numberIn(element, 'offsety');
    return element.name === 'group'
      ? objectLayersIn(element, offsetX, offsetY)
      : { element, group, offsetX, offsetY };
  });
}

/** Layers of one name are told apart by their groups where that helps, and else by numbers. */
function distinctLayerNames(layers: readonly ObjectLayer[]): string[] {
  const names = layers.map(({ element }) => element.attributes.name || 'objects');
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  const wanted = names.map((name, at) => {
    const { group } = layers[at];
    return group && uses.get(name) !== 1 ? `${group}.${name}` : name;
  });
  const distinct = new DistinctNames(wanted);
  return wanted.map((name) => distinct.next(name));
}
