import { fromExact, ONE, type Exact, type Point } from '../../../geometry';
import { boxShape } from '../../../shapes';
import type { DraftRect } from '../drafts/layout-draft';
import { canonicalJson, type JsonObject } from '../parsing/json';
import type { Definitions } from './definitions';

/** How one part of a level is read: with its error logged, or with its error thrown. */
export type Attempt = <Result>(read: () => Result) => Result | undefined;

export interface Entity {
  readonly json: JsonObject;
  readonly rect: DraftRect;
  /** The pivot, as fractions of the entity's size. */
  readonly pivot: readonly number[];
}

export interface EntityLayer {
  readonly name: string;
  readonly entities: readonly Entity[];
}

export function entityLayers(
  level: JsonObject,
  definitions: Definitions,
  attempt: Attempt,
): EntityLayer[] {
  const readLayer = (layer: JsonObject): EntityLayer => {
    const offset = offsetOf(layer);
    const entities = layer
      .objects('entityInstances')
      .flatMap((entity) => attempt(() => entityOf(entity, offset, definitions)) ?? []);
    return { name: layer.text('__identifier') || 'Entities', entities };
  };
  return level
    .objects('layerInstances')
    .filter((layer) => layer.text('__type') === 'Entities' || hasEntities(layer))
    .flatMap((layer) => attempt(() => readLayer(layer)) ?? []);
}

export function offsetOf(layer: JsonObject): Point {
  const [x, y] = ['X', 'Y'].map((axis) => {
    const key = [`__pxTotalOffset${axis}`, `pxOffset${axis}`].find(
      (it) => layer.get(it) !== undefined,
    );
    return key ? layer.number(key) : 0;
  });
  return { x, y };
}

/** Every layer has that list, and a script that writes one may get its `__type` wrong. */
function hasEntities(layer: JsonObject): boolean {
  const entities = layer.get('entityInstances');
  return Array.isArray(entities) && entities.length > 0;
}

/** `px` is where its pivot is. Early versions keep the size and pivot only in the definition. */
function entityOf(json: JsonObject, offset: Point, definitions: Definitions): Entity {
  const definition = definitions.find('entities', json.text('defUid'));
  const size = ['width', 'height'].map((key) =>
    (json.get(key) === undefined ? (definition ?? json) : json).number(key),
  );
  const pivot =
    json.get('__pivot') === undefined
      ? ['pivotX', 'pivotY'].map((key) => Number(definition?.text(key)) || 0)
      : json.numbers('__pivot', 2).map(fromExact);
  const [x, y] = json.numbers('px', 2).map((px, axis) => wholePixel(px - pivot[axis] * size[axis]));
  const [across, down] = [
    [x, x + size[0]],
    [y, y + size[1]],
  ];
  const box = {
    left: offset.x + Math.min(...across),
    top: offset.y + Math.min(...down),
    right: offset.x + Math.max(...across),
    bottom: offset.y + Math.max(...down),
  };
  const name = json.text('__identifier');
  const ownTags = json.get('__tags') ?? definition?.get('tags');
  const tags = [name, ...(Array.isArray(ownTags) ? ownTags : [])].filter(
    (tag) => typeof tag === 'string',
  );
  const rect: DraftRect = {
    span: json.spanOf('__identifier'),
    box,
    shape: boxShape(box),
    name,
    id: json.text('iid'),
    className: name,
    tags: [...new Set(tags)].filter(Boolean),
    ignores: definition?.get('allowOutOfBounds') === true ? ['out-of-bounds'] : undefined,
  };
  return { json, rect, pivot };
}

/** LDtk rounds an entity's left and top, with halves away from zero. */
function wholePixel(value: number): Exact {
  return Math.sign(value) * Math.round(Math.abs(value) / ONE) * ONE + 0;
}

/** The values of an entity's fields, which an exact copy has too. */
export function propertiesOf(entity: Entity | undefined): string {
  const fields = entity?.json.get('fieldInstances');
  return canonicalJson(fields ?? []);
}
