import { hasArea, intersection } from '../../geometry';
import { xOf, yOf, type Area, type Grid } from '../../puzzle';

export function areaAt(left: number, top: number, width = 1, height = 1): Area {
  return { left, top, right: left + width, bottom: top + height };
}

export function widthOf({ left, right }: Area): number {
  return right - left;
}

export function heightOf({ top, bottom }: Area): number {
  return bottom - top;
}

export function holdsCell(grid: Grid, { left, top, right, bottom }: Area, cell: number): boolean {
  const [x, y] = [xOf(grid, cell), yOf(grid, cell)];
  return x >= left && x < right && y >= top && y < bottom;
}

/** Returns the intersection of two areas, or undefined if they share no cell. */
export function sharedBy(a: Area, b: Area): Area | undefined {
  const shared = intersection(a, b);
  return hasArea(shared) ? shared : undefined;
}

/** Subtracts `cut` from an area, which leaves at most four parts. */
export function without(area: Area, cut: Area): Area[] {
  const gap = sharedBy(area, cut);
  if (!gap) return [area];
  const parts = [
    { ...area, bottom: gap.top },
    { ...gap, left: area.left, right: gap.left },
    { ...gap, left: gap.right, right: area.right },
    { ...area, top: gap.bottom },
  ];
  return parts.filter(hasArea);
}

/** Formats an area as `2 1`, or `2 1 to 4 1`. */
export function showArea({ left, top, right, bottom }: Area): string {
  const [first, last] = [`${left} ${top}`, `${right - 1} ${bottom - 1}`];
  return first === last ? first : `${first} to ${last}`;
}
