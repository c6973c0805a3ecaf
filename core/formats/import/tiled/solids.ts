// Reads the tile layers that `collide` rules name, as solid regions.
import { boxOf } from '../../../geometry';
import { boxShape, type Shape } from '../../../shapes';
import { type Matrix, showName, type SolidTile, TileLayer } from '../../../scene';
import { hasArea } from '../drafts/layout-draft';
import { ImportError, ValueError } from '../import-error';
import { childNamed, type Element } from '../parsing/xml';
import { cellWords, isTileWord, valuesIn } from '../cells';
import { inTurn, translation } from './affine';
import type { MapContext } from './context';
import { sizeIn } from './elements';
import type { MapLayer } from './layers';
import { shapeOfObject, transformShape } from './placement';
import { Projection } from './projection';
import { TileData } from './tile-data';
import { type Tile, tileMatrix, WITHOUT_FLIPS } from './tilesets';

/** `words` are those of the `collide` rules. */
export function solidLayers(context: MapContext, words: ReadonlySet<string>): TileLayer[] {
  const { draft, projection } = context;
  const layers = context.layers.filter(({ element }) => element.name === 'layer');
  if (words.size === 0 || layers.length === 0) return [];
  const namesTiles = [...words].some(isTileWord) || namesTileClass(context, words);
  const data = new TileData(context.text, projection.isInfinite);

  return layers.flatMap((layer) => {
    const { span, attributes } = layer.element;
    const { name = '' } = attributes;
    if (!words.has(name) && !namesTiles) return [];
    const solid = draft.attempt(() => readLayer(context, layer, data));
    if (!solid || ![name, ...solid.kinds.flat()].some((word) => words.has(word))) return [];
    if (projection.hasBoxCells) return solid;
    const message =
      `The tile layer ${showName(name)} is not checked, because the map is ` +
      `${projection.orientation}. Rects checks the tiles of orthogonal and isometric maps.`;
    draft.unchecked(span, message, [name]);
    return new TileLayer(name, { ...solid.grid, chunks: [] }, new Map());
  });
}

/** Reads every tileset, since only they define the tiles. If one is missing, the answer is unknown. */
function namesTileClass(context: MapContext, words: ReadonlySet<string>): boolean {
  const { map, layers, objects, draft } = context;
  const layerNames = new Set(layers.map(({ element }) => element.attributes.name));
  const classNames = objects.tilesets.listed.flatMap(({ load, entry }) => {
    try {
      return draft.attempt(() => load(map))?.classNames ?? [];
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      if ([...words].every((word) => layerNames.has(word))) return [];
      const message = `Some tiles cannot be matched with the collide rules. ${error.message}`;
      draft.unchecked(entry.span, message, [entry.attributes.source]);
      return [];
    }
  });
  return classNames.some((it) => words.has(it));
}

function readLayer(context: MapContext, { element, offset }: MapLayer, data: TileData): TileLayer {
  const { objects, projection } = context;
  const { name = '' } = element.attributes;
  const chunks = data.chunksOf(element);
  const gids = [...valuesIn(chunks)].filter((gid) => (gid & WITHOUT_FLIPS) !== 0);
  const used = gids.map((gid) => ({ gid, tile: objects.tilesets.tile(gid, element) }));
  const hasShapes = used.some(({ tile }) => tile.collisionObjects.length > 0);
  const { width, height } = projection.cellSize;
  const whole = [boxShape(boxOf(0, 0, width, height))];

  const tiles = new Map<number, SolidTile>();
  for (const { gid, tile } of used) {
    const place = (shape: Shape): Shape => transformShape(shape, cellMatrix(projection, tile, gid));
    tiles.set(gid, {
      words: cellWords(name, tile.className, tile.id),
      shapes: hasShapes ? collisionShapes(context, tile, element).map(place) : whole,
    });
  }
  const origin = projection.storedOffset(offset);
  return new TileLayer(name, { origin, cellWidth: width, cellHeight: height, chunks }, tiles);
}

/** From a tile's own coordinates to stored ones, when it is in the cell at column 0 and row 0. */
export function cellMatrix(projection: Projection, tile: Tile, gid: number): Matrix {
  const { tileSize } = projection;
  const size = tile.tileset.root.attributes.tilerendersize === 'grid' ? tileSize : tile;
  const left = projection.orientation === 'isometric' ? -tileSize.width / 2 : 0;
  return inTurn(
    tileMatrix(tile, gid, size, projection.orientation === 'hexagonal'),
    translation(left, tileSize.height),
    projection.toStored,
  );
}

/** In the tile's own coordinates. An isometric tileset stores them along its grid's axes. */
function collisionShapes({ objects }: MapContext, tile: Tile, layer: Element): Shape[] {
  const { root, path } = tile.tileset;
  try {
    if (tile.collisionObjects.length > 0 && !hasArea(tile)) {
      throw new ValueError('It has no size.', layer.span);
    }
    const grid = childNamed(root, 'grid');
    const isIsometric = grid?.attributes.orientation === 'isometric';
    const projection = new Projection(isIsometric ? grid : root, '');
    return tile.collisionObjects.map((element) => {
      const object = objects.read(element, path, layer);
      const shape = shapeOfObject({ object, layerOffset: { x: 0, y: 0 }, projection });
      if (!isIsometric) return shape;
      const { width, height } = sizeIn(grid);
      const toTile = inTurn(projection.toScreen, translation(width / 2, tile.height - height));
      return transformShape(shape, toTile);
    });
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    // The error's own span may be in the tileset's file.
    const message = `Tile ${tile.id} of this layer has an invalid collision shape. ${error.message}`;
    throw new ValueError(message, layer.span, error.code);
  }
}
