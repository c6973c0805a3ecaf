// LDtk: a project, or one level that was saved in a file of its own.
import type { Span } from '../../diagnostics';
import { boxOf, type Exact, fromExact } from '../../geometry';
import { DistinctNames } from '../distinct-names';
import { ImportError } from './import-error';
import { type JsonObject, jsonObjectOf } from './parsing/json';
import { hasJsonKeys } from './parsing/json-outline';
import { type DraftRect, hasArea, type LayoutDraft, sizeOf } from './drafts/layout-draft';
import { pathFrom } from './dependencies';
import type { InputFile, LayoutReader } from './reader';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

interface EntityLayer {
  readonly name: string;
  readonly entities: readonly DraftRect[];
}

/** How one object is read: with its fault noted, or with its fault thrown. */
type Attempt = <Read>(read: () => Read) => Read | undefined;

function recognises({ content }: InputFile): boolean {
  return hasJsonKeys(content, 'levels', 'jsonVersion') || hasJsonKeys(content, 'layerInstances');
}

function read(file: InputFile, draft: LayoutDraft): void {
  if (!recognises(file)) {
    const keys = '"jsonVersion" and "levels", or "layerInstances"';
    throw new ImportError(`This is no file of LDtk, which is JSON with ${keys}.`);
  }
  const root = jsonObjectOf(file.content);
  const levels =
    root.get('layerInstances') === undefined
      ? [root, ...root.objects('worlds')].flatMap((world) => world.objects('levels'))
      : [root];
  for (const level of levels) draft.attempt(() => addLevel(level, file, draft));
}

function addLevel(level: JsonObject, { dependencies }: InputFile, draft: LayoutDraft): void {
  const size = draft.attempt(() => ({
    width: level.number('pxWid'),
    height: level.number('pxHei'),
  }));
  const field = draft.addField(level.spanOf('identifier'), level.text('identifier') ?? '', size);

  // What is found in a level's own file stands on the path that leads there.
  const path = level.get('layerInstances') ? undefined : level.text('externalRelPath');
  const pathSpan = path === undefined ? undefined : level.spanOf('externalRelPath');
  const layers =
    path === undefined || !pathSpan
      ? layersOf(level, (readOne) => draft.attempt(readOne))
      : dependencies.read(
          pathFrom('', path),
          { need: 'This level is in', span: pathSpan },
          (file) => layersOfFile(jsonObjectOf(file), pathSpan),
        );

  const names = new DistinctNames(layers.map(({ name }) => name));
  field.layers = layers.map(({ name, entities }) => {
    const layer = names.next(name);
    for (const entity of entities) {
      if (!hasArea(sizeOf(entity.box))) draft.omit(entity.span, 'object', 'with no area');
      else draft.attempt(() => field.rects.push(draft.keep({ ...entity, layer })));
    }
    return { name: layer };
  });
}

function layersOfFile(level: JsonObject, span: Span): EntityLayer[] {
  if (!level.get('layerInstances')) throw new ImportError('That file has no "layerInstances".');
  return layersOf(level, (readOne) => readOne()).map(({ name, entities }) => ({
    name,
    entities: entities.map((entity) => ({ ...entity, span })),
  }));
}

function layersOf(level: JsonObject, attempt: Attempt): EntityLayer[] {
  return level
    .objects('layerInstances')
    .filter((layer) => layer.text('__type') === 'Entities' || hasEntities(layer))
    .flatMap((layer) => attempt(() => layerOf(layer, attempt)) ?? []);
}

/** Every layer has that list, and a script that writes one may get its `__type` wrong. */
function hasEntities(layer: JsonObject): boolean {
  const entities = layer.get('entityInstances');
  return Array.isArray(entities) && entities.length > 0;
}

function layerOf(layer: JsonObject, attempt: Attempt): EntityLayer {
  const offset = ['__pxTotalOffsetX', '__pxTotalOffsetY'].map((key) =>
    layer.get(key) === undefined ? 0 : layer.number(key),
  );
  const entities = layer
    .objects('entityInstances')
    .flatMap((entity) => attempt(() => entityOf(entity, offset)) ?? []);
  return { name: layer.text('__identifier') || 'Entities', entities };
}

/** `px` is where its pivot is, and the pivot is a fraction of its size. */
function entityOf(entity: JsonObject, offset: readonly Exact[]): DraftRect {
  const size = [entity.number('width'), entity.number('height')];
  const pivot = entity.get('__pivot') === undefined ? [0, 0] : entity.numbers('__pivot', 2);
  const [left, top] = entity
    .numbers('px', 2)
    .map((px, axis) => px + offset[axis] - Math.round(fromExact(pivot[axis]) * size[axis]));
  const name = entity.text('__identifier');
  const ownTags = entity.get('__tags');
  const tags = [name, ...(Array.isArray(ownTags) ? ownTags : [])].filter(
    (tag) => typeof tag === 'string',
  );
  return {
    span: entity.spanOf('__identifier'),
    box: boxOf(left, top, size[0], size[1]),
    name,
    id: entity.text('iid'),
    tags: [...new Set(tags)].filter(Boolean),
  };
}
