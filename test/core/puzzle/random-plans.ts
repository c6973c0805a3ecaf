// Small crowded boards with every mix of mechanics, as plans for the plain rules and as text.
import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { beside, covers, isInside, isSplitByFence } from './plain-rules';

const SIDES = ['top', 'right', 'bottom', 'left'];
const COUNTS = {
  step: ['slides', 'cells'],
  glide: ['slides'],
  tilt: ['slides'],
  shift: ['slides', 'cells'],
  push: ['slides', 'cells', 'pushes'],
};

export function randomPlan(random, rule) {
  const [width, height] = [2 + random.below(4), 1 + random.below(5)];
  const cell = () => [random.below(width), random.below(height)];
  const side = () => ({ cell: cell(), side: random.below(4) });
  const some = (rules, most, make) =>
    Array.from(
      { length: rules.includes(rule) && random.oneIn(2) ? random.below(most + 1) : 0 },
      make,
    );
  const all = Object.keys(COUNTS);
  const moving = all.filter((it) => it !== 'shift');
  const size = { width, height };
  const walls = some(all, 2, cell);
  const count = random.pick(COUNTS[rule]);
  const plan = {
    ...size,
    rule,
    count,
    clear: count !== 'pushes' && random.oneIn(3) ? 2 + random.below(2) : undefined,
    walls,
    fences: some(all, 4, side),
    doors: some(moving, 4, side).filter((it) => isInside(size, beside(it.cell, it.side))),
    holes: some(moving, 5, cell).filter((it) => !covers(walls, it)),
    stops: some(['glide', 'tilt'], 3, cell).filter((it) => !covers(walls, it)),
  };
  const pieces = randomPieces(random, plan, cell);
  const takes = () =>
    random.oneIn(3) ? pieces.map((it) => it.label).filter(() => random.oneIn(2)) : [];
  const exits = some(['step', 'glide', 'tilt'], 70, () => ({ ...side(), takes: takes() }));
  return {
    ...plan,
    pieces,
    exits: exits.filter((it) => !isInside(size, beside(it.cell, it.side))),
  };
}

/** Named ones have any shape, and may be in several parts. */
function randomPieces(random, plan, randomCell) {
  const kinds = [1, 1, 1, 2, 2, 'A', 'B', 'C'].filter(() => !random.oneIn(4));
  const options = new Map();
  const pieces = [];
  for (const label of random.shuffled(kinds)) {
    const [x, y] = randomCell();
    const cells = [];
    const size = typeof label === 'number' || plan.rule === 'shift' ? 1 : 1 + random.below(4);
    for (let tried = 0; tried < size; tried++) {
      const at = tried === 0 ? [x, y] : [x + random.below(2), y + random.below(3)];
      const isTaken = [plan.walls, cells, ...pieces.map((it) => it.cells)].some((it) =>
        covers(it, at),
      );
      if (isInside(plan, at) && !isTaken && !isSplitByFence(plan, [...cells, at])) cells.push(at);
    }
    if (cells.every((it) => covers(plan.holes, it))) continue;
    if (!options.has(label)) {
      options.set(label, {
        axis:
          plan.rule === 'shift'
            ? undefined
            : random.pick([undefined, undefined, undefined, 'x', 'y']),
        push: plan.rule === 'push' ? random.pick([undefined, 0, 1, 2, 5]) : undefined,
      });
    }
    pieces.push({ label, cells, ...options.get(label) });
  }
  const first = ({ cells }) => Math.min(...cells.map(([x, y]) => y * plan.width + x));
  return pieces.sort((a, b) => first(a) - first(b));
}

export function textOf(plan) {
  const option = (key, value) => (value === undefined ? '' : ` ${key}=${value}`);
  const sided = (word, { cell, side }) => `${word} ${cell.join(' ')} ${SIDES[side]}`;
  const wordAt = (cell) =>
    plan.pieces.find((it) => covers(it.cells, cell))?.label ??
    (covers(plan.walls, cell) ? '#' : '.');
  const row = (_, y) => Array.from({ length: plan.width }, (_, x) => wordAt([x, y])).join(' ');
  return [
    `field slide=${plan.rule} count=${plan.count}${option('clear', plan.clear)}`,
    ...Array.from({ length: plan.height }, row).map((it) => `| ${it}`),
    ...new Set(
      plan.pieces.map(
        (it) => `piece ${it.label}${option('axis', it.axis)}${option('push', it.push)}`,
      ),
    ),
    ...plan.fences.map((it) => sided('fence', it)),
    ...plan.doors.map((it) => sided('door', it)),
    ...plan.holes.map((it) => `hole ${it.join(' ')}`),
    ...plan.stops.map((it) => `stop ${it.join(' ')}`),
    ...plan.exits.map((it) => sided('exit', it) + it.takes.map((who) => ` for=${who}`).join('')),
  ].join('\n');
}

export function puzzleOf(plan) {
  const { check } = RectsDocument.parse(textOf(plan)).fields[0];
  assert.ok(check.isValid, textOf(plan));
  return check.puzzle;
}

export function anchorsOf({ width }, pieces) {
  const least = (cells, axis) => Math.min(...cells.map((it) => it[axis]));
  return Int32Array.from(pieces, ({ cells }) =>
    cells.length === 0 ? -1 : least(cells, 1) * width + least(cells, 0),
  );
}

/** Slides that could be asked for, blocked or not. */
export function everySlide({ rule, width, height, pieces }) {
  const upTo = (count) => Array.from({ length: count }, (_, at) => at);
  return upTo(4).flatMap((direction) => {
    if (rule === 'tilt') return [{ rule, direction }];
    if (rule === 'glide') return pieces.map((_, piece) => ({ rule, piece, direction }));
    const whos =
      rule === 'shift'
        ? upTo(width * height).map((cell) => ({ cell }))
        : pieces.map((_, piece) => ({ piece }));
    const lengths = rule === 'shift' ? [1, 2, 3, 4, 5, 13] : [1, 2, 3, 4, 5];
    return whos.flatMap((who) => lengths.map((cells) => ({ rule, ...who, direction, cells })));
  });
}
