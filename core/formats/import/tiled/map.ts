import { DistinctNames } from '../../distinct-names';
import { type DraftField, type DraftLayer, type LayoutDraft, sizeOf } from '../drafts/layout-draft';
import { ImportError } from '../import-error';
import { hasJsonKeys } from '../parsing/json-outline';
import { type Element, hasXmlRoot } from '../parsing/xml';
import { ReadLog } from '../read-log';
import { type InputFile, type LayoutReader, stemOf } from '../reader';
import { collideWords } from '../cells';
import { artOf, stampOf } from './art';
import type { MapContext } from './context';
import { editsToDelete, editsToMove, isReferenced, propertiesOf } from './editing';
import { childrenNamed, describeRoot, extentOf, parseTiled } from './elements';
import { layersIn, type MapLayer } from './layers';
import { reportMissedLayers } from './missed-layers';
import { MapObjects } from './objects';
import { type Placement, shapeOfObject, standsUpright } from './placement';
import { Projection } from './projection';
import { solidLayers } from './solids';

export const reader: LayoutReader = {
  kind: 'layouts',
  recognises: ({ content }) =>
    hasXmlRoot(content, 'map') || hasJsonKeys(content, 'orientation', 'layers'),
  read,
};

interface PlacedObject extends Placement {
  readonly layer: MapLayer;
}

/** A map is one field. It has bounds only under `margin=`, since objects often lie off a map. */
function read(file: InputFile, draft: LayoutDraft): void {
  const { content, dependencies, options } = file;
  const map = parseTiled(content);
  if (map.name !== 'map') throw new ImportError(`Not a Tiled map: it is ${describeRoot(map)}.`);
  const context: MapContext = {
    map,
    text: content.text,
    layers: layersIn(map, draft),
    objects: new MapObjects(map, dependencies),
    projection: new Projection(map),
    draft,
  };
  const hasBounds = options.margin !== undefined;
  // A wrong size is an error only where it is needed.
  const edge = (hasBounds ? draft : new ReadLog()).attempt(() => context.projection.edge);
  const field = draft.addField(
    map.span,
    stemOf(file.name),
    hasBounds && edge ? sizeOf(edge) : undefined,
  );
  field.edge = edge;
  const words = collideWords(options);
  field.tiles = solidLayers(context, words);
  // The reader runs again once the tilesets are there.
  if (dependencies.areWanted) return;
  const placed = addObjects(context, field);
  reportMissedLayers(context, field, words);
  if (file.withArt) {
    const stamps = placed.map((it, at) => stampOf(it, draft.rect(at).box, it.layer));
    field.art = artOf(context, dependencies, stamps);
  }

  draft.propertiesOf = (at) => propertiesOf(placed[at].object);
  draft.rewrite = (at, box) => editsToMove(placed[at], box, content.text);
  const elementAt = (at: number): Element => placed[at].object.element;
  draft.extentOf = (at) => extentOf(elementAt(at));
  draft.isReferenced = (at) => isReferenced(elementAt(at), map);
  draft.remove = (all) => editsToDelete(all.map(elementAt), context);
}

/** Returns them by their index in the draft. */
function addObjects(context: MapContext, field: DraftField): PlacedObject[] {
  const { draft, projection } = context;
  const layers = context.layers.filter(({ element }) => element.name === 'objectgroup');
  if (layers.length === 0) draft.notes.push('The map has no object layer.');
  const idOf = idsOf(context, layers);
  const all: PlacedObject[] = [];
  const add = (placed: PlacedObject, layer: string): void => {
    const { element, name, className } = placed.object;
    const shape = shapeOfObject(placed);
    const at = draft.keep({
      span: element.span,
      box: shape.box,
      shape,
      name,
      id: idOf(element),
      className: className || undefined,
      tags: className ? [className] : [],
      layer,
    });
    field.rects.push(at);
    all[at] = placed;
  };

  const wanted = wantedNamesOf(layers);
  const names = new DistinctNames(wanted);
  field.layers = layers.flatMap((layer, at): DraftLayer[] => {
    const placed = childrenNamed(layer.element, 'object').flatMap((element) => {
      const object = draft.attempt(() => context.objects.read(element));
      return object ? { object, layer, layerOffset: layer.offset, projection } : [];
    });
    // A tree's picture hides much of the ground behind it, so the two are on different layers.
    const upright = placed.filter(standsUpright);
    const flat = placed.filter((it) => !standsUpright(it));
    return (upright.length > 0 ? [flat, upright] : [flat]).map((members) => {
      const name = names.next(members === flat ? wanted[at] : `${wanted[at]}.upright`);
      for (const member of members) draft.attempt(() => add(member, name));
      return { name, ownName: nameOf(layer) };
    });
  });
  return all;
}

function nameOf({ element }: MapLayer): string {
  return element.attributes.name || 'objects';
}

/** Layers that share a name are told apart by their groups, where that helps. */
function wantedNamesOf(layers: readonly MapLayer[]): string[] {
  const uses = new Map<string, number>();
  for (const name of layers.map(nameOf)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return layers.map((layer) => {
    const name = nameOf(layer);
    return layer.group && uses.get(name) !== 1 ? `${layer.group}.${name}` : name;
  });
}

/** Old maps have no ids. Their objects are numbered in order, as Tiled does when it opens them. */
function idsOf(
  { map, draft }: MapContext,
  layers: readonly MapLayer[],
): (object: Element) => string | number | undefined {
  const ownId = ({ attributes }: Element): string | undefined =>
    /^\d+$/.exec(attributes.id ?? '')?.[0];
  const objects = layers.flatMap(({ element }) => childrenNamed(element, 'object'));
  draft.hasOwnIds = objects.some(ownId);
  if (draft.hasOwnIds) return ownId;
  const first = Number(map.attributes.nextobjectid) || 1;
  const numbers = new Map(objects.map((object, at) => [object, first + at]));
  return (object) => numbers.get(object);
}
