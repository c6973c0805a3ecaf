// An object overlaps the solid cells of a tile layer, or is too close to them. It gets one
// diagnostic for each layer, which names the first cell.
import { depth, formatExact, grow, type Box, type Exact } from '../../geometry';
import { isUprightBox, shapeDistance, type Shape } from '../../shapes';
import { showName, type SolidCell, type TileLayer } from '../../scene';
import type { Layout } from '../layout';
import type { LocalCheck, Report } from './check';
import { describeSharedShape } from './overlap';
import { describeDistance } from './too-close';
import { titleOf } from './wording';

type Describe = (layout: Layout, n: number, layer: TileLayer) => string | undefined;

function tileCheck(code: 'overlap' | 'too-close', verb: string, describe: Describe): LocalCheck {
  const report = (layout: Layout, n: number): Report[] =>
    (layout.scene.tiles ?? []).flatMap((layer) => {
      const problem = describe(layout, n, layer);
      return problem ? { message: `${titleOf(layout, n)} ${problem}.`, tileLayer: layer.name } : [];
    });
  return {
    code,
    state: 'at a wall',
    appliesTo: ({ scene, widestGap }) =>
      scene.tiles !== undefined && (code === 'overlap' || widestGap > 0),
    fails: (layout, n) => report(layout, n).length > 0,
    report,
    count: (layout, n) => report(layout, n).length,
    fixes: () => [
      { kind: 'move', goal: 'to the nearest free place' },
      { kind: 'trim' },
      { kind: 'allow', verb },
    ],
  };
}

export const tileOverlap = tileCheck('overlap', 'overlap', (layout, n, layer) => {
  const found = firstOverlap(layout, n, layer);
  return (
    found && `overlaps ${describeCell(layer, found.cell)} (${describeSharedShape(found.region)})`
  );
});

export const tileTooClose = tileCheck('too-close', 'be this close to', (layout, n, layer) => {
  const own = layout.pairing.profiles.of(n);
  const gapFrom = (words: readonly string[]): Exact => layout.solids.gapFrom(own, words);
  const shape = layout.shapeOf(n);
  const cells = layer.cellsNear(grow(shape.box, layout.widestGap), (words) => gapFrom(words) > 0);
  for (const cell of cells) {
    const distance = Math.min(...cell.shapes.map((solid) => distanceBetween(shape, solid)));
    const gap = gapFrom(cell.words);
    if (distance >= gap) continue;
    if (firstOverlap(layout, n, layer)) return undefined;
    return `is closer than ${formatExact(gap)} to ${describeCell(layer, cell)} (${describeDistance(distance)})`;
  }
  return undefined;
});

/** Returns what an object shares with solid cells that it must not overlap, where it is or at `box`. */
export function tileRegionsOf(layout: Layout, n: number, box?: Box): Shape[] {
  const { tiles = [] } = layout.scene;
  return tiles.flatMap((layer) => firstOverlap(layout, n, layer, box)?.region ?? []);
}

function firstOverlap(
  layout: Layout,
  n: number,
  layer: TileLayer,
  box?: Box,
): ReturnType<TileLayer['firstOverlap']> {
  const own = layout.pairing.profiles.of(n);
  const isSolid = (words: readonly string[]): boolean => layout.solids.reportsOverlap(own, words);
  return layer.firstOverlap(layout.shapeOf(n, box), isSolid, layout.rule.overlapAbove);
}

/** Two upright rectangles are measured along an axis, as they are everywhere else. */
function distanceBetween(a: Shape, b: Shape): Exact {
  return isUprightBox(a) && isUprightBox(b) ? 0 - depth(a.box, b.box) : shapeDistance(a, b);
}

function describeCell(layer: TileLayer, { column, row }: SolidCell): string {
  return `the solid tile of ${showName(layer.name)} at column ${column}, row ${row}`;
}
