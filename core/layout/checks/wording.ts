// Phrases that the messages of several checks share.
import { listed, shortened } from '../../diagnostics';
import { formatExact, formatSize, toExact, type Box } from '../../geometry';
import { showName } from '../../scene';
import type { Layout } from '../layout';
import { MAX_COUNTED, type CountedPartners } from '../search/partners';
import type { Report } from './check';

/** Returns `door`, or for an object with a class `cat (id 18)`. A `detail` goes in the brackets. */
export function titleOf({ rects, scene }: Layout, n: number, detail?: string): string {
  const className = scene.objects?.classOf(n);
  if (!className) return detail ? `${rects.title(n)} (${detail})` : rects.title(n);
  return objectTitle(className, scene.objects?.nameOf(n), rects.alias(n), detail);
}

/** Returns `warp "To the cave" (id 18)`. */
export function objectTitle(
  className: string,
  name: string | undefined,
  ...details: (string | undefined)[]
): string {
  const ownName = name && name !== className ? ` ${showName(name)}` : '';
  return withDetails(showClass(className) + ownName, ...details);
}

/** Like `titleOf`, but tells apart two objects that have the same name and no class. */
export function titleWithId(layout: Layout, n: number): string {
  const { objects } = layout.scene;
  const [name, alias] = [objects?.nameOf(n), layout.rects.alias(n)];
  if (objects?.classOf(n) || !name || !alias) return titleOf(layout, n);
  return withDetails(showName(name), alias);
}

/** Returns the subject of a message: a rectangle's title, and the image that it labels. */
export function subjectOf(layout: Layout, n: number): string {
  return titleOf(layout, n) + inImage(layout.scene.objects?.image);
}

export function inImage(image: string | undefined): string {
  return image ? ` in ${shortened(JSON.stringify(image).slice(1, -1))}` : '';
}

function showClass(className: string): string {
  return /^\d+$/.test(className) ? `class ${shortened(className)}` : showName(className);
}

function withDetails(title: string, ...details: (string | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${title} (${given.join(', ')})` : title;
}

/** Reports `start` followed by `door (…)`, or by `7 rectangles: a (…), b (…) and 5 more`. */
export function withPartners(
  layout: Layout,
  start: string,
  partners: CountedPartners,
  detailOf?: (partner: number) => string,
): Report {
  const { count, lowest } = partners;
  const links = lowest.map((rect) => ({ rect, message: titleOf(layout, rect, detailOf?.(rect)) }));
  if (count === 1) return { message: `${start} ${links[0].message}.`, links, partners };
  const named = links.map(({ message }) => message);
  const isAll = count < MAX_COUNTED;
  if (count > lowest.length) named.push(isAll ? `${count - lowest.length} more` : 'more');
  const noun = layout.scene.objects?.areLabels ? 'labels' : 'rectangles';
  const total = `${count}${isAll ? '' : ' or more'} ${noun}`;
  return { message: `${start} ${total}: ${listed(named)}.`, links, partners };
}

/** Rounds to three digits, but never up to 1, which means identical. */
export function describeIou(iou: number): string {
  const rounded = Number(iou.toPrecision(3));
  return `IoU ${formatExact(toExact(iou < 1 ? Math.min(rounded, 0.999) : rounded))}`;
}

/** Returns `by 2 on the left and by 5 at the top`. */
export function describeOverhang(box: Box, outer: Box, format = formatExact): string {
  const sides = [
    [outer.left - box.left, 'on the left'],
    [outer.top - box.top, 'at the top'],
    [box.right - outer.right, 'on the right'],
    [box.bottom - outer.bottom, 'at the bottom'],
  ] as const;
  return listed(sides.filter(([by]) => by > 0).map(([by, side]) => `by ${format(by)} ${side}`));
}

export function describeSize(box: Box): string {
  return formatSize({ width: box.right - box.left, height: box.bottom - box.top });
}

/** Returns `5×40 at 15,30`. */
export function regionOf(box: Box): string {
  return `${describeSize(box)} at ${cornerOf(box)}`;
}

export function cornerOf(box: Box): string {
  return `${formatExact(box.left)},${formatExact(box.top)}`;
}
