// The words for each mark that a rectangle can have.
import {
  CODES,
  counted,
  listed,
  type Diagnostic,
  type Related,
  type Subject,
} from '../../diagnostics';
import {
  contains,
  depth,
  formatExact,
  intersection,
  shareOf,
  toExact,
  type Box,
} from '../../geometry';
import { showName, type Origins } from '../../scene';
import type { Layout } from '../layout';
import { MARKS, type MarkCode } from './marks';
import type { PairCode } from '../pairing/pairing';
import { MAX_COUNTED } from './partners';

type Wording = Pick<Diagnostic, 'message' | 'related'> & Partial<Subject>;

/** It speaks for all the copies of the rectangle's line, and counts those that have the mark too. */
export function rectDiagnostic(
  layout: Layout,
  origins: Origins,
  field: number,
  n: number,
  code: MarkCode,
): Diagnostic {
  const { message, related, partners = [], partnerCount = 0 } = wordingOf(layout, origins, n, code);
  const { first, end } = origins.copiesOf(n);
  const [{ marks }, mark] = [layout, MARKS[code]];
  let others = 0;
  for (let copy = first; copy < end; copy++) if (copy !== n && marks[copy] & mark) others++;
  const more =
    others > 0 ? ` The same goes for ${counted(others, 'other copy', 'other copies')}.` : '';
  const { line, start, end: wordEnd } = origins.place(n);
  const { severity } = CODES[code];
  const subject = { field, rect: n, partners, partnerCount };
  const found = { code, severity, message: message + more, line, start, end: wordEnd, subject };
  return related ? Object.assign(found, { related }) : found;
}

function wordingOf(layout: Layout, origins: Origins, n: number, code: MarkCode): Wording {
  const { rects } = layout;
  const linked = (message: string, other: number, note: string): Wording => ({
    message,
    related: [{ ...origins.place(other), message: note }],
  });
  switch (code) {
    case 'overlap':
    case 'too-close':
      return pairWording(layout, origins, n, code);
    case 'out-of-bounds':
      return { message: `${rects.title(n)} ${describeOutOfBounds(layout, n)}.` };
    case 'outside-parent': {
      const parent = layout.confiningParent(n) ?? n;
      const [name, outer] = [rects.title(parent), rects.box(parent)];
      const message = `${rects.title(n)} reaches past its parent ${name} ${excess(rects.box(n), outer)}.`;
      return linked(message, parent, `${name} is ${regionOf(outer)}`);
    }
    case 'duplicate-name': {
      const name = rects.declaredName(n) ?? '';
      const first = rects.names.first(name) ?? n;
      const message = `Rectangle #${first} is already called ${showName(name)}.`;
      return linked(message, first, `The first ${showName(name)}`);
    }
  }
}

function describeOutOfBounds(layout: Layout, n: number): string {
  const box = layout.rects.box(n);
  const { bounds = box, scene } = layout;
  const field = `the ${sizeOf(bounds)} field`;
  if (!contains(bounds, box)) return `reaches past ${field} ${excess(box, bounds)}`;
  const by = excess(box, layout.confiningBounds(n) ?? bounds);
  return `reaches into the margin of ${formatExact(scene.rules.margin)} in ${field}, ${by}`;
}

function pairWording(layout: Layout, origins: Origins, n: number, code: PairCode): Wording {
  const { rects, rule } = layout;
  const box = rects.box(n);
  const { count, lowest } = layout.partners.count(n, code);
  const gaps = code === 'overlap' ? [] : lowest.map((partner) => layout.gapBetween(n, partner));
  const isOneGap = gaps.every((gap) => gap === gaps[0]);
  const describe = (other: Box, at: number): string => {
    if (code === 'overlap')
      return describeOverlap(box, other) + (rule.iou ? describeShare(box, other) : '');
    return describeGap(box, other) + (isOneGap ? '' : `, where ${formatExact(gaps[at])} is asked`);
  };
  const related = lowest.map((partner, at): Related => {
    const { line, start, end } = origins.place(partner);
    const message = `${rects.title(partner)} (${describe(rects.box(partner), at)})`;
    return { line, start, end, message };
  });

  const named = related.map(({ message }) => message);
  if (count > lowest.length)
    named.push(count < MAX_COUNTED ? `${count - lowest.length} more` : 'more');
  const total = count < MAX_COUNTED ? `${count}` : `${MAX_COUNTED} or more`;
  const who = count === 1 ? named[0] : `${total} rectangles: ${listed(named)}`;
  const tooClose = (): string =>
    isOneGap ? `is closer than ${formatExact(gaps[0])} to` : 'is too close to';
  const verb = code === 'overlap' ? 'overlaps' : tooClose();
  return {
    message: `${rects.title(n)} ${verb} ${who}.`,
    related,
    partners: lowest,
    partnerCount: count,
  };
}

/** How a partner lies to a box, and what they share. */
function describeOverlap(box: Box, partner: Box): string {
  const isInside = contains(box, partner);
  const isAround = contains(partner, box);
  const shared = regionOf(intersection(box, partner));
  if (isInside && isAround) return `identical, sharing ${shared}`;
  if (isInside || isAround)
    return `which is ${isInside ? 'inside' : 'around'} it, sharing ${shared}`;
  return `${depth(box, partner) === 0 ? 'touching' : 'partly over'} it, sharing ${shared}`;
}

function describeShare(box: Box, partner: Box): string {
  return `, IoU ${formatExact(toExact(Number(shareOf(box, partner).toPrecision(3))))}`;
}

function describeGap(box: Box, partner: Box): string {
  const apart = -depth(box, partner);
  if (apart < 0) return `${formatExact(-apart)} into it`;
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
