// Reads an LDtk project, or one level that was saved in a file of its own.
import type { Span } from '../../../diagnostics';
import { boxOf } from '../../../geometry';
import type { TileLayer } from '../../../scene';
import { DistinctNames } from '../../distinct-names';
import { pathFrom } from '../dependencies';
import type { DraftField, LayoutDraft } from '../drafts/layout-draft';
import { ImportError } from '../import-error';
import { type JsonObject, jsonObjectOf } from '../parsing/json';
import { hasJsonKeys } from '../parsing/json-outline';
import type { InputFile, LayoutReader } from '../reader';
import { collideWords } from '../cells';
import { artOf, stampOf } from './art';
import { Definitions } from './definitions';
import {
  type Attempt,
  type Entity,
  type EntityLayer,
  entityLayers,
  propertiesOf,
} from './entities';
import { solidLayers } from './int-grid';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

/** The layouts in which a designer places levels by hand, so that they can overlap. */
const FREE_LAYOUTS = ['Free', 'GridVania'];

interface LevelContents {
  /** The level's own JSON, with its `layerInstances`. */
  readonly level: JsonObject;
  readonly layers: readonly EntityLayer[];
  readonly tiles: readonly TileLayer[];
}

function recognises({ content }: InputFile): boolean {
  return hasJsonKeys(content, 'levels', 'jsonVersion') || hasJsonKeys(content, 'layerInstances');
}

function read(file: InputFile, draft: LayoutDraft): void {
  if (!recognises(file)) {
    const keys = '"jsonVersion" and "levels", or "layerInstances"';
    throw new ImportError(`Not an LDtk file: expected the keys ${keys}.`);
  }
  const root = jsonObjectOf(file.content);
  const isLevel = root.get('layerInstances') !== undefined;
  const definitions = isLevel ? definitionsBeside(file, root.span) : new Definitions(root);
  const worlds = isLevel ? [] : [root, ...root.objects('worlds')];
  const levels = new Levels(file, draft, definitions);
  for (const level of isLevel ? [root] : worlds.flatMap((world) => world.objects('levels'))) {
    draft.attempt(() => levels.add(level));
  }
  for (const world of worlds) addWorld(world, draft);
  draft.propertiesOf = (at) => propertiesOf(levels.entities.get(at));
}

/** LDtk keeps separate levels in a folder that is named after their project, and is beside it. */
function definitionsBeside({ folders, dependencies }: InputFile, span: Span): Definitions {
  const paths = folders.slice(-1).map((folder) => `../${folder}.ldtk`);
  const need = { need: 'This level belongs to the project', span };
  const found = dependencies.optional(
    paths,
    need,
    (it) => new Definitions(jsonObjectOf(it), paths[0]),
  );
  return found ?? new Definitions(undefined, '../');
}

class Levels {
  /** By index in the draft. */
  readonly entities = new Map<number, Entity>();
  private readonly words: ReadonlySet<string>;

  constructor(
    private readonly file: InputFile,
    private readonly draft: LayoutDraft,
    private readonly definitions: Definitions,
  ) {
    this.words = collideWords(file.options);
  }

  add(entry: JsonObject): void {
    const { file, draft, definitions } = this;
    const size = draft.attempt(() => ({
      width: entry.number('pxWid'),
      height: entry.number('pxHei'),
    }));
    const field = draft.addField(entry.spanOf('identifier'), entry.text('identifier') ?? '', size);
    const path = entry.get('layerInstances') ? undefined : entry.text('externalRelPath');
    // A problem in a level's own file is reported on the path that leads there.
    const span = path === undefined ? undefined : entry.spanOf('externalRelPath');
    const { level, layers, tiles } =
      path === undefined || !span
        ? this.contentsOf(entry, (readOne) => draft.attempt(readOne))
        : file.dependencies.read(pathFrom('', path), { need: 'This level is in', span }, (it) =>
            this.contentsOfFile(jsonObjectOf(it)),
          );
    if (path === undefined && !entry.get('layerInstances')) {
      const message = 'This level has no "layerInstances" and no "externalRelPath" to check.';
      draft.unchecked(field.span, message, [field.name]);
    }
    this.addEntities(field, layers, span);
    field.tiles = tiles;
    if (!file.withArt) return;
    const stamps = field.rects.map((at) => stampOf(this.entities.get(at), definitions));
    field.art = artOf(level, definitions, file, stamps);
  }

  private addEntities(field: DraftField, layers: readonly EntityLayer[], span?: Span): void {
    const { draft } = this;
    const names = new DistinctNames(layers.map(({ name }) => name));
    field.layers = layers.map(({ name, entities }) => {
      const layer = names.next(name);
      for (const entity of entities) {
        draft.attempt(() => {
          const at = draft.keep({ ...entity.rect, span: span ?? entity.rect.span, layer });
          field.rects.push(at);
          this.entities.set(at, entity);
        });
      }
      return { name: layer };
    });
  }

  private contentsOfFile(level: JsonObject): LevelContents {
    if (!level.get('layerInstances')) throw new ImportError('That file has no "layerInstances".');
    return this.contentsOf(level, (readOne) => readOne());
  }

  private contentsOf(level: JsonObject, attempt: Attempt): LevelContents {
    const { definitions, words } = this;
    return {
      level,
      layers: entityLayers(level, definitions, attempt),
      tiles: solidLayers(level, definitions, words, attempt),
    };
  }
}

/** A field in which each level is a rectangle, with a layer for each depth. */
function addWorld(world: JsonObject, draft: LayoutDraft): void {
  const levels = world.objects('levels');
  if (!FREE_LAYOUTS.includes(world.text('worldLayout') ?? '') || levels.length < 2) return;
  const field = draft.addField(world.spanOf('worldLayout'), world.text('identifier') ?? 'World');
  field.checksOnlyOverlaps = true;
  for (const level of levels) {
    draft.attempt(() => {
      const [x, y, width, height] = ['worldX', 'worldY', 'pxWid', 'pxHei'].map((key) =>
        level.number(key),
      );
      const at = draft.keep({
        span: level.spanOf('identifier'),
        box: boxOf(x, y, width, height),
        name: level.text('identifier'),
        id: level.text('iid'),
        layer: `depth ${level.text('worldDepth') ?? 0}`,
      });
      field.rects.push(at);
    });
  }
}
