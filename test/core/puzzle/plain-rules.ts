// The rules as the manual words them: on coordinates, step by step, and with no table or shortcut.
// A piece is { cells, label, axis, push }, and one that is gone has no cells.
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
export const beside = ([x, y], side) => [x + STEPS[side][0], y + STEPS[side][1]];
export const covers = (cells, cell) => cells.some((it) => same(it, cell));
export const isInside = (plan, [x, y]) => x >= 0 && y >= 0 && x < plan.width && y < plan.height;
const isOpen = (plan, cell) => isInside(plan, cell) && !covers(plan.walls, cell);
const back = (side) => (side + 2) % 4;
const has = (barriers, cell, side) =>
  barriers.some((it) => it.side === side && same(it.cell, cell));
const isHere = ({ cells }) => cells.length > 0;
const gone = (piece) => ({ ...piece, cells: [] });
const stepped = (piece, side) => ({ ...piece, cells: piece.cells.map((it) => beside(it, side)) });
const meet = (a, b) => a.cells.some((cell) => covers(b.cells, cell));
const keepsAxis = (piece, side) => piece.axis !== (side % 2 ? 'y' : 'x');

function hasFence({ fences, doors }, cell, side) {
  const sides = (barriers) => [
    has(barriers, cell, side),
    has(barriers, beside(cell, side), back(side)),
  ];
  return sides(fences).some(Boolean) || sides(doors).every(Boolean);
}

function hasLink(plan, from, side) {
  const to = beside(from, side);
  const isCut = hasFence(plan, from, side) || has(plan.doors, to, back(side));
  return isOpen(plan, from) && isOpen(plan, to) && !isCut;
}

export function isSplitByFence(plan, cells) {
  return cells.some((cell) =>
    [1, 2].some((side) => covers(cells, beside(cell, side)) && hasFence(plan, cell, side)),
  );
}

function canStep(plan, piece, side, others) {
  const next = stepped(piece, side);
  return (
    keepsAxis(piece, side) &&
    piece.cells.every((cell) => hasLink(plan, cell, side)) &&
    !others.some((other) => meet(next, other)) &&
    !isSplitByFence(plan, next.cells)
  );
}

function canLeave(plan, piece, side, others) {
  const passesExit = (cell) =>
    !has(plan.fences, cell, side) &&
    plan.exits.some(
      (it) => has([it], cell, side) && (it.takes.length === 0 || it.takes.includes(piece.label)),
    );
  const isAtEdge = (cell) => !isInside(plan, beside(cell, side));
  if (!keepsAxis(piece, side) || !piece.cells.some(isAtEdge)) return false;
  for (let { cells } = piece; cells.length > 0;) {
    if (!cells.every((it) => (isAtEdge(it) ? passesExit(it) : hasLink(plan, it, side))))
      return false;
    cells = cells.map((it) => beside(it, side)).filter((it) => isInside(plan, it));
    if (isSplitByFence(plan, cells) || others.some((it) => meet({ cells }, it))) return false;
  }
  return true;
}

const landed = (plan, piece) =>
  piece.cells.every((it) => covers(plan.holes, it)) ? gone(piece) : piece;
const isStopped = (plan, { cells }) =>
  cells.some((it) => covers(plan.stops, it) && !covers(plan.holes, it));

function cleared(plan, pieces) {
  const codeAt = (cell) => {
    const label = pieces.find((it) => covers(it.cells, cell))?.label;
    return typeof label === 'number' || plan.rule === 'shift' ? label : undefined;
  };
  const twins = (cell, side) =>
    codeAt(beside(cell, side)) === codeAt(cell) && !hasFence(plan, cell, side)
      ? 1 + twins(beside(cell, side), side)
      : 0;
  const isMatched = ({ cells: [cell] }) =>
    cell &&
    codeAt(cell) !== undefined &&
    [0, 1].some((side) => 1 + twins(cell, side) + twins(cell, back(side)) >= plan.clear);
  return plan.clear ? pieces.map((it) => (isMatched(it) ? gone(it) : it)) : pieces;
}

function stepOne(plan, pieces, index, side) {
  const [piece, others] = [pieces[index], pieces.toSpliced(index, 1)];
  if (!isHere(piece)) return undefined;
  if (canLeave(plan, piece, side, others)) return pieces.with(index, gone(piece));
  if (!canStep(plan, piece, side, others)) return undefined;
  return pieces.with(index, landed(plan, stepped(piece, side)));
}

function pushOnce(plan, pieces, index, side, tally) {
  const mover = pieces[index];
  if (!isHere(mover) || mover.push === undefined) return undefined;
  const train = [mover];
  const isPushed = (it) => !train.includes(it) && train.some((own) => meet(stepped(own, side), it));
  while (pieces.some(isPushed)) train.push(pieces.find(isPushed));
  if (train.length - 1 > mover.push || !train.every((it) => canStep(plan, it, side, []))) {
    return undefined;
  }
  if (train.length > 1) tally.pushes++;
  return pieces.map((it) => (train.includes(it) ? landed(plan, stepped(it, side)) : it));
}

function glide(plan, pieces, index, side) {
  const next = stepOne(plan, pieces, index, side);
  if (!next || isStopped(plan, next[index])) return next;
  return glide(plan, next, index, side) ?? next;
}

function tilt(plan, start, side) {
  const stopped = new Set();
  for (let pieces = start; ;) {
    const before = pieces;
    const leaves = (it, at) =>
      !stopped.has(at) && canLeave(plan, it, side, pieces.toSpliced(at, 1));
    for (let at; (at = pieces.findIndex(leaves)) >= 0;) pieces = pieces.with(at, gone(pieces[at]));

    const staying = pieces.filter((it, at) => stopped.has(at) || !isHere(it));
    const mustStay = (it) => !staying.includes(it) && !canStep(plan, it, side, staying);
    while (pieces.some(mustStay)) staying.push(pieces.find(mustStay));
    if (staying.length < pieces.length) {
      pieces = pieces.map((it, at) => {
        if (staying.includes(it)) return it;
        if (isStopped(plan, stepped(it, side))) stopped.add(at);
        return landed(plan, stepped(it, side));
      });
    }
    if (pieces === before) return pieces === start ? undefined : pieces;
  }
}

function shiftOnce(plan, pieces, through, side) {
  const run = [through];
  while (hasLink(plan, run[0], back(side))) run.unshift(beside(run[0], back(side)));
  while (hasLink(plan, run.at(-1), side)) run.push(beside(run.at(-1), side));
  if (run.length === 1) return undefined;
  return pieces.map((piece) => {
    const at = run.findIndex((cell) => covers(piece.cells, cell));
    return at < 0 ? piece : { ...piece, cells: [run[at + 1] ?? run[0]] };
  });
}

/** The pieces after a slide and its number of pushes, or undefined if it is blocked. */
export function playPlainly(plan, start, { rule, direction, piece, cell, cells }) {
  const tally = { pushes: 0 };
  const once = {
    tilt: (pieces) => tilt(plan, pieces, direction),
    glide: (pieces) => glide(plan, pieces, piece, direction),
    step: (pieces) => stepOne(plan, pieces, piece, direction),
    push: (pieces) => pushOnce(plan, pieces, piece, direction, tally),
    shift: (pieces) =>
      shiftOnce(plan, pieces, [cell % plan.width, Math.floor(cell / plan.width)], direction),
  }[rule];
  let pieces = start;
  for (let step = 0; pieces && step < (cells ?? 1); step++) {
    pieces = once(pieces);
    if (pieces && plan.count === 'cells') pieces = cleared(plan, pieces);
  }
  return pieces && { pieces: cleared(plan, pieces), pushes: tally.pushes };
}
