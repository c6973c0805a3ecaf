import { shortened } from '../../../diagnostics';
import { DistinctNames } from '../../distinct-names';
import { ImportError } from '../import-error';
import { hasJsonKeys } from '../parsing/json-outline';
import type { DraftLayer, LayoutDraft } from '../drafts/layout-draft';
import { type InputFile, type LayoutReader, stemOf } from '../reader';
import { type Element, hasXmlRoot } from '../parsing/xml';
import { describeRoot, numberIn, parseTiled } from './elements';
import { type MapObject, MapObjects } from './objects';
import { boxOfObject, editsToMove, type Placement } from './placement';
import { type Point, Projection } from './projection';

export const reader: LayoutReader = {
  kind: 'layouts',
  recognises: ({ content }) =>
    hasXmlRoot(content, 'map') || hasJsonKeys(content, 'orientation', 'layers'),
  read,
};

interface ObjectLayer {
  readonly name: string;
  /** The name of the nearest group, or empty. */
  readonly group: string;
  /** Its own offset and those of all the groups around it. */
  readonly offset: Point;
  readonly objects: readonly Element[];
}

type PlacedObject = Extract<MapObject, { placement: Placement }>;

/** A map is one field with no bounds, since objects often lie off the map on purpose. */
function read({ name, content, dependencies }: InputFile, draft: LayoutDraft): void {
  const map = parseTiled(content);
  if (map.name !== 'map') throw new ImportError(`This is no Tiled map, but ${describeRoot(map)}.`);
  const mapObjects = new MapObjects(map, new Projection(map), dependencies);
  const layers = objectLayersIn(map, { x: 0, y: 0 }, draft);
  if (layers.length === 0) draft.notes.push('The map has no object layer.');

  const field = draft.addField(map.span, stemOf(name));
  const ids = idsOf(map, layers, draft);
  const placements: Placement[] = [];
  const add = ({ name, className, placement }: PlacedObject, layer: string): void => {
    const { object } = placement;
    const [box, tags] = [boxOfObject(placement), className ? [className] : []];
    const at = draft.keep({ span: object.span, box, name, id: ids(object), tags, layer });
    field.rects.push(at);
    placements[at] = placement;
  };

  const wanted = wantedNamesOf(layers);
  const names = new DistinctNames(wanted);
  field.layers = layers.flatMap(({ name: ownName, objects, offset }, at): DraftLayer[] => {
    const placed = objects.flatMap((object) => {
      const found = draft.attempt(() => mapObjects.read(object, offset));
      if (!found || 'placement' in found) return found ?? [];
      draft.omit(object.span, found.skipped, found.why);
      return [];
    });
    // Boxes on the screen cannot be compared with stored ones, so they get a layer of their own.
    const upright = placed.filter(({ placement }) => placement.isUpright);
    const flat = placed.filter(({ placement }) => !placement.isUpright);
    return (upright.length > 0 ? [flat, upright] : [flat]).map((members) => {
      const layer = names.next(members === flat ? wanted[at] : `${wanted[at]}.upright`);
      for (const member of members) draft.attempt(() => add(member, layer));
      return { name: layer, ownName };
    });
  });
  draft.rewrite = (rect, box) => editsToMove(placements[rect], box, content.text);
}

/** Walks the layer tree only: a tile's collision shapes are in an `objectgroup` too. */
function objectLayersIn(parent: Element, { x, y }: Point, draft: LayoutDraft): ObjectLayer[] {
  const group = parent.name === 'group' ? shortened(parent.attributes.name ?? '') : '';
  return parent.children.flatMap((element) => {
    if (element.name !== 'group' && element.name !== 'objectgroup') return [];
    const offset = draft.attempt(() => ({
      x: x + numberIn(element, 'offsetx'),
      y: y + numberIn(element, 'offsety'),
    }));
    if (!offset) return [];
    if (element.name === 'group') return objectLayersIn(element, offset, draft);
    const objects = element.children.filter((child) => child.name === 'object');
    return { name: element.attributes.name || 'objects', group, offset, objects };
  });
}

/** Layers of one name are told apart by their groups where that helps. */
function wantedNamesOf(layers: readonly ObjectLayer[]): string[] {
  const uses = new Map<string, number>();
  for (const { name } of layers) uses.set(name, (uses.get(name) ?? 0) + 1);
  return layers.map(({ name, group }) =>
    group && uses.get(name) !== 1 ? `${group}.${name}` : name,
  );
}

/** Old maps have no ids. Tiled numbers their objects in order when it opens them, and so do we. */
function idsOf(
  map: Element,
  layers: readonly ObjectLayer[],
  draft: LayoutDraft,
): (object: Element) => string | number | undefined {
  const ownId = ({ attributes }: Element): string | undefined =>
    /^\d+$/.exec(attributes.id ?? '')?.[0];
  const objects = layers.flatMap((layer) => layer.objects);
  draft.hasOwnIds = objects.some(ownId);
  if (draft.hasOwnIds) return ownId;
  const first = Number(map.attributes.nextobjectid) || 1;
  const numbers = new Map(objects.map((object, at) => [object, first + at]));
  return (object) => numbers.get(object);
}
