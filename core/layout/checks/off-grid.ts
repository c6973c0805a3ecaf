import { listed } from '../../diagnostics';
import { formatExact, translate, type Box, type Exact } from '../../geometry';
import type { Pairing } from '../pairing/pairing';
import type { Profile } from '../pairing/profiles';
import type { LocalCheck } from './check';
import { regionOf, subjectOf, titleOf } from './wording';

export interface GridSize {
  readonly width: Exact;
  readonly height: Exact;
}

/** An edge of a rectangle's bounding box is not a multiple of the size in its `grid` line. */
export const offGrid: LocalCheck = {
  code: 'off-grid',
  state: 'off the grid',
  appliesTo: ({ scene }) => scene.rules.grids.length > 0,

  fails(layout, n) {
    const grid = layout.gridOf(n);
    return grid !== undefined && edgesOffGrid(layout.rects.box(n), grid).length > 0;
  },

  report(layout, n) {
    const grid = layout.gridOf(n);
    if (!grid) return [];
    const box = layout.rects.box(n);
    const edges = edgesOffGrid(box, grid).map((it) => `its ${it} is at ${formatExact(box[it])}`);
    const size = [...new Set([grid.width, grid.height])].map(formatExact).join('×');
    return [{ message: `${subjectOf(layout, n)} is off the grid of ${size}: ${listed(edges)}.` }];
  },

  fixes(layout, n) {
    const grid = layout.gridOf(n);
    if (!grid || layout.scene.objects?.areLabels) return [];
    const old = layout.rects.box(n);
    const [left, right] = snapped(old.left, old.right, grid.width);
    const [top, bottom] = snapped(old.top, old.bottom, grid.height);
    // Only an upright rectangle can be resized.
    const box = layout.rects.shape(n)
      ? translate(old, left - old.left, top - old.top)
      : { left, top, right, bottom };
    if (edgesOffGrid(box, grid).length > 0) return [];
    const title = `Snap ${titleOf(layout, n)} to the grid (${regionOf(box)})`;
    return [{ kind: 'set-box', title, safety: 'unsafe', box }];
  },
};

const knownGrids = new WeakMap<Profile, GridSize | undefined>();

/** Every `grid` line that matches applies, so the result is their least common multiple. */
export function gridOf({ profiles, selectors }: Pairing, n: number): GridSize | undefined {
  const profile = profiles.of(n);
  if (knownGrids.has(profile) || profile.ignores.includes('off-grid')) {
    return knownGrids.get(profile);
  }
  let grid: GridSize | undefined;
  for (const { selector, width, height } of selectors.grids) {
    if (!profile.selectors.includes(selector)) continue;
    grid = { width: lcm(grid?.width ?? width, width), height: lcm(grid?.height ?? height, height) };
  }
  knownGrids.set(profile, grid);
  return grid;
}

function edgesOffGrid(box: Box, { width, height }: GridSize): (keyof Box)[] {
  const edges = ['left', 'top', 'right', 'bottom'] as const;
  return edges.filter((edge, at) => box[edge] % (at % 2 === 0 ? width : height) !== 0);
}

/** Moves both ends to the nearest grid line, and keeps at least one cell between them. */
function snapped(start: Exact, end: Exact, step: Exact): [Exact, Exact] {
  const [from, to] = [start, end].map((edge) => Math.round(edge / step) * step + 0);
  if (from < to || start === end) return [from, to];
  const cell = Math.floor((start + end) / 2 / step) * step + 0;
  return [cell, cell + step];
}

function lcm(a: Exact, b: Exact): Exact {
  let [divisor, rest] = [a, b];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return Math.min((a / divisor) * b, Number.MAX_SAFE_INTEGER);
}
