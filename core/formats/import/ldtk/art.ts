// The art of a level: its background image, its tiles and its entities' tiles.
import { ONE, toExact } from '../../../geometry';
import type { Background, Crop, MapArt, Sprite, Stamp } from '../../../scene';
import { sizeOf } from '../drafts/layout-draft';
import { ImportError } from '../import-error';
import { checkStampCount } from '../cells';
import { type Json, JsonObject } from '../parsing/json';
import type { InputFile } from '../reader';
import type { Definitions } from './definitions';
import { type Entity, offsetOf } from './entities';

export function artOf(
  level: JsonObject,
  definitions: Definitions,
  { content, dependencies }: InputFile,
  objects: MapArt['objects'],
): MapArt {
  const layers = level.objects('layerInstances');
  const gridLayer = layers.find((it) => it.text('__type') === 'IntGrid') ?? layers.at(0);
  const size = toExact(Number(gridLayer?.text('__gridSize')));
  return {
    grid: size > 0 ? { width: size, height: size } : undefined,
    get key() {
      return [level.text('identifier'), content.text, ...Object.values(dependencies.texts)].join(
        '\0',
      );
    },
    background: () => backgroundOf(level, definitions),
    objects,
  };
}

/** An entity's tile, fitted inside its box at its pivot. */
export function stampOf(entity: Entity | undefined, definitions: Definitions): Stamp | undefined {
  const tile = entity?.json.object('__tile');
  const path = definitions.find('tilesets', tile?.text('tilesetUid'))?.text('relPath');
  if (!entity || !tile || !path) return undefined;
  const crop = cropOf(tile.get('srcRect') ?? ['x', 'y', 'w', 'h'].map((it) => tile.get(it) ?? 0));
  const { width, height } = sizeOf(entity.rect.box);
  const scale = Math.min(width / crop[2], height / crop[3]);
  if (!Number.isFinite(scale)) return undefined;
  return {
    sprite: {
      image: definitions.resolve(path),
      crop: () => crop,
      matrix: [scale, 0, 0, scale, 0, 0],
      opacity: 1,
    },
    x: entity.pivot[0] * (width - scale * crop[2]),
    y: entity.pivot[1] * (height - scale * crop[3]),
  };
}

function backgroundOf(level: JsonObject, definitions: Definitions): Background {
  const stamps = imageStamps(level, definitions);
  try {
    // LDtk lists its layers from the top down.
    for (const layer of level.objects('layerInstances').toReversed()) {
      for (const stamp of tileStamps(layer, definitions)) {
        checkStampCount(stamps.push(stamp));
      }
    }
    return { stamps, notes: [] };
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return { stamps, notes: [error.message] };
  }
}

function imageStamps(level: JsonObject, definitions: Definitions): Stamp[] {
  const [path, position] = [level.text('bgRelPath'), level.get('__bgPos')];
  if (!path || !(position instanceof JsonObject)) return [];
  const [x, y] = cropOf(position.get('topLeftPx')).map(toExact);
  const [across, down] = cropOf(position.get('scale')).map(toExact);
  const crop = (): Crop => cropOf(position.get('cropRect'));
  const image = definitions.resolve(path);
  return [{ sprite: { image, crop, matrix: [across, 0, 0, down, 0, 0], opacity: 1 }, x, y }];
}

function* tileStamps(layer: JsonObject, definitions: Definitions): Generator<Stamp> {
  const tileset = definitions.find('tilesets', layer.text('__tilesetDefUid'));
  const path = layer.text('__tilesetRelPath') ?? tileset?.text('relPath');
  if (!path || layer.get('visible') === false) return;
  const image = definitions.resolve(path);
  const size = Number(tileset?.text('tileGridSize') ?? layer.text('__gridSize'));
  const offset = offsetOf(layer);
  const sprites = new Map<string, Sprite>();
  for (const tile of [...layer.objects('autoLayerTiles'), ...layer.objects('gridTiles')]) {
    const [left, top] = cropOf(tile.get('src'));
    const [flips, alpha] = [Number(tile.text('f')), Number(tile.text('a') ?? 1)];
    const [across, down] = [flips & 1, (flips >> 1) & 1];
    const key = [left, top, flips, alpha].join();
    const sprite = sprites.get(key) ?? {
      image,
      crop: () => [left, top, size, size],
      matrix: [
        across ? -ONE : ONE,
        0,
        0,
        down ? -ONE : ONE,
        across * size * ONE,
        down * size * ONE,
      ],
      opacity: alpha * Number(layer.text('__opacity') ?? 1),
    };
    sprites.set(key, sprite);
    const [x, y] = tile.numbers('px', 2);
    yield { sprite, x: offset.x + x, y: offset.y + y };
  }
}

/** The first four numbers of a list. Whatever is missing is 0. */
function cropOf(list: Json | undefined): Crop {
  const number = (at: number): number =>
    Array.isArray(list) && typeof list[at] === 'number' ? list[at] : 0;
  return [number(0), number(1), number(2), number(3)];
}
