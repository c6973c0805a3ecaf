// From an object's own numbers to its box, and back.
import { type Box, boxOf, type Exact, translate } from '../../../geometry';
import { writeDecimal } from '../parsing/decimal';
import { type Size, sizeOf, type SpanEdit } from '../drafts/layout-draft';
import type { Element } from '../parsing/xml';
import { numberIn } from './elements';
import type { Point, Projection } from './projection';
import type { Anchor, Tile } from './tilesets';

export interface Placement {
  readonly object: Element;
  /** Before it is turned. It may be its template's, or its tile's. */
  readonly size: Size;
  readonly anchor: Anchor;
  readonly tile: Tile | undefined;
  readonly quarterTurns: number;
  /** Of its layer and all the groups around that, on the screen. */
  readonly layerOffset: Point;
  readonly projection: Projection;
  /** Such an object of a slanted map gets its box on the screen, and any other its stored box. */
  readonly isUpright: boolean;
}

export function boxOfObject(placement: Placement): Box {
  const { object, layerOffset, projection } = placement;
  const stored = { x: numberIn(object, 'x'), y: numberIn(object, 'y') };
  const parts = placement.isUpright
    ? [projection.origin, projection.toScreen(stored), layerOffset]
    : [stored, projection.toStored(layerOffset)];
  return parts.reduce((box, { x, y }) => translate(box, x, y), aroundAnchor(placement));
}

/** Only the numbers that have to change are touched. */
export function editsToMove(placement: Placement, box: Box, fileText: string): SpanEdit[] {
  const { object, projection } = placement;
  const { width, height } = sizeOf(box);
  const size =
    placement.quarterTurns % 2 === 0 ? { width, height } : { width: height, height: width };
  const resized = boxOfObject({ ...placement, size });
  const away = { x: box.left - resized.left, y: box.top - resized.top };
  const move = placement.isUpright ? projection.toStored(away) : away;

  const wanted: Record<string, Exact> = {
    x: numberIn(object, 'x') + move.x,
    y: numberIn(object, 'y') + move.y,
  };
  // A size that is inherited can only be replaced as a whole.
  const isResized = size.width !== placement.size.width || size.height !== placement.size.height;
  if (isResized) Object.assign(wanted, size);

  return Object.entries(wanted).flatMap(([key, value]) => {
    if (value === numberIn(object, key)) return [];
    if (object.attributes[key] === undefined) return object.adding(key, writeDecimal(value));
    const span = object.spanOf(key);
    return { ...span, text: writeDecimal(value, fileText.slice(span.start, span.end)) };
  });
}

/** Its box if its x and y were 0. A tile's offset grows with the object, and turns with it. */
function aroundAnchor({ size: { width, height }, anchor, tile, quarterTurns }: Placement): Box {
  const dx = tile?.width ? (tile.offset.x / tile.width) * width : 0;
  const dy = tile?.height ? (tile.offset.y / tile.height) * height : 0;
  const left = Math.round(dx) - Math.round(anchor[0] * width);
  const top = Math.round(dy) - Math.round(anchor[1] * height);
  return turned(boxOf(left, top, width, height), quarterTurns);
}

/** Turned clockwise about 0, 0. */
function turned(box: Box, quarters: number): Box {
  if (quarters === 0) return box;
  const once = { left: -box.bottom, top: box.left, right: -box.top, bottom: box.right };
  return turned(once, quarters - 1);
}
