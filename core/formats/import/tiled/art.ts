// The art of a map: its tile layers, image layers and tile objects, placed as Tiled draws them.
import { type Box, fromExact, ONE } from '../../../geometry';
import type { Background, MapArt, Sprite, Stamp } from '../../../scene';
import { type Dependencies, NotReadYet, pathFrom } from '../dependencies';
import { hasArea } from '../drafts/layout-draft';
import { ImportError } from '../import-error';
import { checkStampCount } from '../cells';
import { childNamed } from '../parsing/xml';
import { inTurn, rotation, scaling, translation } from './affine';
import type { MapContext } from './context';
import { extentOf, opacityOf } from './elements';
import type { MapLayer } from './layers';
import { anchorOf, type Placement, positionOf } from './placement';
import { cellMatrix } from './solids';
import { TileData } from './tile-data';
import { spriteOf, tileMatrix, WITHOUT_FLIPS } from './tilesets';

export function artOf(
  context: MapContext,
  dependencies: Dependencies,
  objects: MapArt['objects'],
): MapArt {
  const { map, projection } = context;
  // Asks for every tileset now, since the background is made after the reader has finished.
  for (const { load } of context.objects.tilesets.listed) unlessBroken(() => load(map));
  return {
    grid: projection.hasBoxCells ? unlessBroken(() => projection.cellSize) : undefined,
    get key() {
      return [textWithoutObjects(context), ...Object.values(dependencies.texts)].join('\0');
    },
    background: () => backgroundOf(context),
    objects,
  };
}

/** The tile of a tile object, from the top left corner of its bounding box. */
export function stampOf(placement: Placement, box: Box, layer: MapLayer): Stamp | undefined {
  const { object, projection } = placement;
  const { tile, gid, size } = object;
  if (!tile || !hasArea(tile)) return undefined;
  const anchor = anchorOf(placement);
  const matrix = inTurn(
    tileMatrix(tile, gid, size),
    translation(-anchor[0] * size.width, (1 - anchor[1]) * size.height),
    rotation(fromExact(object.rotation)),
    projection.toStored,
  );
  const sprite = spriteOf(tile, matrix, layer.opacity * opacityOf(object.element));
  const { x, y } = positionOf(placement);
  return sprite && { sprite, x: x - box.left, y: y - box.top };
}

/** Art that cannot be read is left out, and never stops a check. */
function unlessBroken<Result>(read: () => Result, notes?: Set<string>): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ImportError) notes?.add(error.message);
    else if (!(error instanceof NotReadYet)) throw error;
    return undefined;
  }
}

function textWithoutObjects({ text, layers }: MapContext): string {
  let [kept, from] = ['', 0];
  for (const { element } of layers.filter((it) => it.element.name === 'objectgroup')) {
    kept += text.slice(from, element.span.start);
    from = extentOf(element).end;
  }
  return kept + text.slice(from);
}

function backgroundOf(context: MapContext): Background {
  const stamps: Stamp[] = [];
  const notes = new Set<string>();
  const data = new TileData(context.text, context.projection.isInfinite);
  for (const layer of context.layers.filter(({ opacity }) => opacity > 0)) {
    unlessBroken(() => {
      const { name } = layer.element;
      if (name === 'imagelayer') stamps.push(...imageStamps(context, layer));
      if (name !== 'layer') return;
      for (const stamp of tileStamps(context, layer, data, notes)) {
        checkStampCount(stamps.push(stamp));
      }
    }, notes);
  }
  return { stamps, notes: [...notes] };
}

function imageStamps({ projection }: MapContext, { element, offset, opacity }: MapLayer): Stamp[] {
  const source = childNamed(element, 'image')?.attributes.source;
  if (!source) return [];
  const origin = projection.screenOrigin;
  const matrix = inTurn(scaling(ONE, ONE), projection.toStored);
  const position = projection.storedOffset({ x: offset.x - origin.x, y: offset.y - origin.y });
  return [{ sprite: { image: pathFrom('', source), matrix, opacity }, ...position }];
}

function* tileStamps(
  { objects, projection }: MapContext,
  { element, offset, opacity }: MapLayer,
  data: TileData,
  notes: Set<string>,
): Generator<Stamp> {
  const origin = projection.storedOffset(offset);
  const cornerOf = projection.cellCorners();
  const sprites = new Map<number, Sprite | undefined>();
  const spriteFor = (gid: number): Sprite | undefined => {
    const tile = objects.tilesets.tile(gid, element);
    return hasArea(tile) ? spriteOf(tile, cellMatrix(projection, tile, gid), opacity) : undefined;
  };
  for (const { column, row, columns, cells } of data.chunksOf(element)) {
    for (let at = 0; at < cells.length; at++) {
      const gid = cells[at];
      if ((gid & WITHOUT_FLIPS) === 0) continue;
      if (!sprites.has(gid))
        sprites.set(
          gid,
          unlessBroken(() => spriteFor(gid), notes),
        );
      const sprite = sprites.get(gid);
      if (!sprite) continue;
      const { x, y } = cornerOf(column + (at % columns), row + Math.floor(at / columns));
      yield { sprite, x: origin.x + x, y: origin.y + y };
    }
  }
}
