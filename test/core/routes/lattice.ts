// The slow, obvious route search: breadth first over every whole position, asking the layout itself.
import { contains, depth, ONE } from '../../../core/geometry';

/** No obstacle of the random layouts is near this, so a field with no bounds can be cut off here. */
const REACH = [-14, 58].map((it) => it * ONE);

export function isFree(layout, { mover, targets, arrival }, box) {
  const [bounds, parent] = [layout.confiningBounds(mover), layout.confiningParent(mover)];
  if (bounds && !contains(bounds, box)) return false;
  if (parent !== undefined && !contains(layout.rects.box(parent), box)) return false;
  for (let n = 0; n < layout.rects.count; n++) {
    if (arrival === 'into' && targets.includes(n)) continue;
    if (layout.diagnosticBetween(mover, n, box)) return false;
  }
  return true;
}

export const boxAt = (x, y, width, height) => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const sizeOf = (box) => [box.right - box.left, box.bottom - box.top];
export const centreOf = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

export function canTurn(layout, query, box) {
  const diagonal = Math.sqrt(sizeOf(box)[0] ** 2 + sizeOf(box)[1] ** 2);
  return query.turn && isFree(layout, query, boxAt(...centreOf(box), diagonal, diagonal));
}

function hasArrived(layout, query, box, target) {
  const goal = layout.rects.box(target);
  if (query.arrival === 'into') return contains(goal, box);
  const { mover } = query;
  const gap = layout.gapBetween(mover, target);
  const keepsGap = layout.reportsPair(mover, target, 'too-close');
  if (!keepsGap && !layout.reportsPair(mover, target, 'overlap')) return depth(box, goal) > 0;
  const across = Math.min(box.right - goal.left, goal.right - box.left);
  const down = Math.min(box.bottom - goal.top, goal.bottom - box.top);
  return Math.max(across, down) > 0 && Math.min(across, down) >= (keepsGap ? -gap : 0);
}

/** Whether the mover has arrived, or a free nudge makes it arrive. That is first contact. */
export function isInContact(layout, query, box, target) {
  const [x, y] = centreOf(box);
  const nudged = (dx, dy) => boxAt(x + dx, y + dy, ...sizeOf(box));
  const nudges = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
  return nudges.some(
    ([dx, dy]) =>
      (query.arrival === 'to' || (dx === 0 && dy === 0)) &&
      hasArrived(layout, query, nudged(dx, dy), target) &&
      isFree(layout, query, nudged(dx, dy)),
  );
}

/** The shortest length to each target that can be reached. The mover's sides are even numbers. */
export function lengthsOnLattice(layout, query, start) {
  const lengths = new Map();
  const seen = new Set();
  let wave = [start];
  for (let length = 0; wave.length > 0; length += ONE) {
    const next = [];
    for (const box of wave) {
      const key = `${box.left} ${box.top} ${box.right}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const [[x, y], [width, height]] = [centreOf(box), sizeOf(box)];
      if (Math.min(x, y) < REACH[0] || Math.max(x, y) > REACH[1]) continue;
      for (const target of query.targets) {
        const isNear = depth(box, layout.rects.box(target)) >= -2 * ONE;
        if (isNear && !lengths.has(target) && isInContact(layout, query, box, target)) {
          lengths.set(target, length);
        }
      }
      if (canTurn(layout, query, box)) wave.push(boxAt(x, y, height, width));
      for (const [dx, dy] of STEPS) {
        // An obstacle can be thinner than a step, so the middle of the step is tried too.
        const places = [0.5, 1].map((it) => boxAt(x + it * dx, y + it * dy, width, height));
        if (places.every((it) => isFree(layout, query, it))) next.push(places[1]);
      }
    }
    wave = lengths.size < query.targets.length ? next : [];
  }
  return lengths;
}

const STEPS = [
  [ONE, 0],
  [-ONE, 0],
  [0, ONE],
  [0, -ONE],
];
