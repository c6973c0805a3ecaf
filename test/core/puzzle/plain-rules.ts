// The rules as the language reference words them, on coordinates and with no adjacency table.
import fc from 'fast-check';
import { makeBoard } from '../../../core/puzzle/board';

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const beside = ([x, y], side) => [x + STEPS[side][0], y + STEPS[side][1]];
const covers = (cells, cell) => cells.some((it) => same(it, cell));

function isOpen(plan, [x, y]) {
  return x >= 0 && y >= 0 && x < plan.width && y < plan.height && !covers(plan.walls, [x, y]);
}

function hasLink(plan, from, side) {
  const to = beside(from, side);
  const leaves = (it) => same(it.cell, from) && it.side === side;
  const enters = (it) => same(it.cell, to) && it.side === (side + 2) % 4;
  const isCut = plan.fences.some(leaves) || plan.fences.some(enters) || plan.doors.some(enters);
  return isOpen(plan, from) && isOpen(plan, to) && !isCut;
}

function isSplitByFence(plan, cells) {
  return cells.some((cell) =>
    [1, 2].some(
      (side) =>
        covers(cells, beside(cell, side)) &&
        !hasLink(plan, cell, side) &&
        !hasLink(plan, beside(cell, side), (side + 2) % 4),
    ),
  );
}

const stepped = (piece, side) => ({ ...piece, cells: piece.cells.map((it) => beside(it, side)) });

function canStep(plan, piece, side, others) {
  const { cells } = stepped(piece, side);
  return (
    piece.axis !== (side % 2 ? 'y' : 'x') &&
    piece.cells.every((cell) => hasLink(plan, cell, side)) &&
    others.every((other) => !cells.some((cell) => covers(other.cells, cell))) &&
    !isSplitByFence(plan, cells)
  );
}

function stepOne(plan, pieces, index, side) {
  if (!canStep(plan, pieces[index], side, pieces.toSpliced(index, 1))) return undefined;
  return pieces.with(index, stepped(pieces[index], side));
}

function stepAll(plan, pieces, side) {
  const staying = [];
  const mustStay = (it) => !staying.includes(it) && !canStep(plan, it, side, staying);
  while (pieces.some(mustStay)) staying.push(pieces.find(mustStay));
  if (staying.length === pieces.length) return undefined;
  return pieces.map((it) => (staying.includes(it) ? it : stepped(it, side)));
}

function untilBlocked(pieces, step) {
  const next = step(pieces);
  return next && (untilBlocked(next, step) ?? next);
}

function shiftOnce(plan, pieces, through, side) {
  const run = [through];
  const back = (side + 2) % 4;
  while (hasLink(plan, run[0], back)) run.unshift(beside(run[0], back));
  while (hasLink(plan, run.at(-1), side)) run.push(beside(run.at(-1), side));
  if (run.length === 1) return undefined;
  return pieces.map((piece) => {
    const at = run.findIndex((cell) => same(cell, piece.cells[0]));
    return at < 0 ? piece : { ...piece, cells: [run[at + 1] ?? run[0]] };
  });
}

/** The pieces after a slide, or undefined if it is blocked. */
export function playPlainly(plan, pieces, slide) {
  const { rule, direction, piece, cell, cells } = slide;
  if (rule === 'tilt') return untilBlocked(pieces, (now) => stepAll(plan, now, direction));
  if (rule === 'glide') return untilBlocked(pieces, (now) => stepOne(plan, now, piece, direction));
  const through = [cell % plan.width, Math.floor(cell / plan.width)];
  let now = pieces;
  for (let step = 0; now && step < cells; step++) {
    now =
      rule === 'step'
        ? stepOne(plan, now, piece, direction)
        : shiftOnce(plan, now, through, direction);
  }
  return now;
}

/** Small crowded boards, whose pieces have any shape and may be in several parts. */
export function plans(rule) {
  return fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).chain((size) => {
    const [width, height] = size;
    const cell = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
    const barriers = (maxLength) => fc.array(fc.record({ cell, side: fc.nat(3) }), { maxLength });
    const offsets = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), {
      maxLength: rule === 'shift' ? 0 : 4,
    });
    const axis = fc.constantFrom('both', 'both', 'both', 'x', 'y');
    return fc
      .record({
        walls: fc.array(cell, { maxLength: 2 }),
        fences: barriers(4),
        doors: barriers(rule === 'shift' ? 0 : 4),
        wishes: fc.array(fc.record({ cell, offsets, axis }), { maxLength: 7 }),
      })
      .map(({ wishes, ...rest }) => withPieces({ rule, width, height, ...rest }, wishes));
  });
}

function withPieces(plan, wishes) {
  const pieces = [];
  for (const { cell, offsets, axis } of wishes) {
    const cells = [];
    for (const [dx, dy] of [[0, 0], ...offsets]) {
      const at = [cell[0] + dx, cell[1] + dy];
      const isTaken = covers(cells, at) || pieces.some((it) => covers(it.cells, at));
      if (isOpen(plan, at) && !isTaken && !isSplitByFence(plan, [...cells, at])) cells.push(at);
    }
    if (cells.length > 0) pieces.push({ cells, axis: plan.rule === 'shift' ? 'both' : axis });
  }
  return { ...plan, pieces };
}

const extent = (cells, axis, pick) => pick(...cells.map((it) => it[axis]));

export function anchorsOf({ width }, pieces) {
  return Int32Array.from(
    pieces,
    ({ cells }) => extent(cells, 1, Math.min) * width + extent(cells, 0, Math.min),
  );
}

export function puzzleOf(plan) {
  const { rule, width, height } = plan;
  const indexOf = ([x, y]) => y * width + x;
  const walls = new Uint8Array(width * height);
  for (const cell of plan.walls) walls[indexOf(cell)] = 1;
  const [fences, doors] = [plan.fences, plan.doors].map((barriers) =>
    barriers.map(({ cell, side }) => ({ cell: indexOf(cell), side })),
  );
  const start = anchorsOf(plan, plan.pieces);
  const pieces = plan.pieces.map(({ cells, axis }, at) => ({
    label: `P${at}`,
    width: extent(cells, 0, Math.max) - extent(cells, 0, Math.min) + 1,
    height: extent(cells, 1, Math.max) - extent(cells, 1, Math.min) + 1,
    offsets: cells.map((cell) => indexOf(cell) - start[at]).sort((a, b) => a - b),
    axis,
  }));
  const board = makeBoard({ width, height, walls, fences, doors });
  return { rule, count: 'slides', board, pieces, start, goals: [] };
}

/** Every slide that could be asked for, blocked or not. */
export function everySlide({ rule, width, height, pieces }) {
  const upTo = (count) => Array.from({ length: count }, (_, at) => at);
  return upTo(4).flatMap((direction) => {
    if (rule === 'tilt') return [{ rule, direction }];
    if (rule === 'glide') return pieces.map((_, piece) => ({ rule, piece, direction }));
    const whos =
      rule === 'step'
        ? pieces.map((_, piece) => ({ piece }))
        : upTo(width * height).map((cell) => ({ cell }));
    return whos.flatMap((who) => upTo(6).map((at) => ({ rule, ...who, direction, cells: at + 1 })));
  });
}
