// The words for each mark that a rectangle can have.
import { finding, type Finding, type Related } from '../findings/finding';
import { listed } from '../findings/prose';
import { contains, depth, intersection, type Box } from '../geometry/box';
import { formatExact } from '../geometry/exact';
import { boundsOf, confiningParent, type MarkCode } from './marks';
import type { PairCode } from './overlap-rule';
import type { Pairing } from './pairing';
import { MOST_COUNTED, type Partners } from './partners';

export function rectFinding(
  pairing: Pairing,
  partners: () => Partners,
  n: number,
  code: MarkCode,
): Finding {
  const { rects, field } = pairing;
  const [title, place, box] = [rects.title(n), rects.place(n), rects.box(n)];
  const link = (other: number, message: string): { related: Related[] } => ({
    related: [{ ...rects.place(other), message }],
  });
  switch (code) {
    case 'overlap':
    case 'too-close':
      return pairFinding(pairing, partners(), n, code);
    case 'out-of-bounds': {
      const bounds = boundsOf(field) ?? box;
      const message = `${title} reaches past the ${sizeOf(bounds)} field ${excess(box, bounds)}.`;
      return finding(code, place, message);
    }
    case 'outside-parent': {
      const parent = confiningParent(pairing, n) ?? n;
      const [name, outer] = [rects.title(parent), rects.box(parent)];
      const message = `${title} reaches past its parent ${name} ${excess(box, outer)}.`;
      return finding(code, place, message, link(parent, `${name} is ${regionOf(outer)}`));
    }
    case 'duplicate-name': {
      const first = rects.names.first(rects.name(n) ?? '') ?? n;
      const message = `Rectangle #${first} is already called ${title}.`;
      return finding(code, place, message, link(first, `The first ${title}`));
    }
  }
}

function pairFinding(
  { rects, rule }: Pairing,
  partners: Partners,
  n: number,
  code: PairCode,
): Finding {
  const box = rects.box(n);
  const { count, lowest } = partners.count(n, code);
  const describe = code === 'overlap' ? describeOverlap : describeGap;
  const related = lowest.map((partner): Related => {
    const { line, start, end } = rects.place(partner);
    const message = `${rects.title(partner)} (${describe(box, rects.box(partner))})`;
    return { line, start, end, message };
  });

  const named = related.map(({ message }) => message);
  if (count > lowest.length)
    named.push(count < MOST_COUNTED ? `${count - lowest.length} more` : 'more');
  const total = count < MOST_COUNTED ? `${count}` : `${MOST_COUNTED} or more`;
  const who = count === 1 ? named[0] : `${total} rectangles: ${listed(named)}`;
  const verb =
    code === 'overlap' ? 'overlaps' : `is closer than ${formatExact(-rule.reportAbove)} to`;
  return finding(code, rects.place(n), `${rects.title(n)} ${verb} ${who}.`, { related });
}

/** How a partner lies to a box, and what they share. */
function describeOverlap(box: Box, partner: Box): string {
  const [isInside, isAround] = [contains(box, partner), contains(partner, box)];
  const shared = regionOf(intersection(box, partner));
  if (isInside && isAround) return `identical, sharing ${shared}`;
  if (isInside || isAround)
    return `which is ${isInside ? 'inside' : 'around'} it, sharing ${shared}`;
  return `${depth(box, partner) === 0 ? 'touching' : 'partly over'} it, sharing ${shared}`;
}

function describeGap(box: Box, partner: Box): string {
  const apart = -depth(box, partner);
  return apart === 0 ? 'touching it' : `${formatExact(apart)} away`;
}

function excess(box: Box, outer: Box): string {
  const sides = [
    [outer.left - box.left, 'on the left'],
    [outer.top - box.top, 'at the top'],
    [box.right - outer.right, 'on the right'],
    [box.bottom - outer.bottom, 'at the bottom'],
  ] as const;
  return listed(
    sides.filter(([by]) => by > 0).map(([by, side]) => `by ${formatExact(by)} ${side}`),
  );
}

function sizeOf(box: Box): string {
  return `${formatExact(box.right - box.left)}×${formatExact(box.bottom - box.top)}`;
}

/** `5×40 at 15,30`. */
export function regionOf(box: Box): string {
  return `${sizeOf(box)} at ${formatExact(box.left)},${formatExact(box.top)}`;
}
