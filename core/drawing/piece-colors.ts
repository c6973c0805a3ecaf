// The colours of pieces that have no `color=`.
import type { PieceSource } from '../puzzle/check';
import type { Piece, Puzzle } from '../puzzle/puzzle';
import { channelsOf } from '../syntax/colors';
import type { Label } from '../syntax/statements';

/** For codes from 1, and for pieces that a goal names. The first four differ in lightness too. */
const VIVID = [
  ...['#d6333f', '#2166d1', '#f7c832', '#3fbf7f', '#8548c9', '#f58a2e'],
  ...['#4cc9e6', '#f28bc0', '#0b7a75', '#b5d94a', '#8f5a34', '#b9aaf5'],
];

/** What the first of those are called. */
const WORDS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'cyan', 'pink'];
const INITIALS = ['r', 'b', 'y', 'g', 'p', 'o'];

/** For the other blocks, so that those which matter stand out. */
const MUTED = ['#e3c996', '#8fb3d9', '#9cc7a5', '#b7a6d6', '#d9a892', '#86c2c4', '#aeb7c4'];

export function defaultFills(
  puzzle: Puzzle,
  sources: readonly PieceSource[],
): (piece: Piece) => string {
  const fills = impliedFills(new Set(puzzle.pieces.flatMap(({ label }) => label ?? [])));
  const chosen = new Set(sources.flatMap(({ color }) => color ?? []));
  const taken = new Set([...fills.values(), ...[...chosen].map(nearestVivid)]);
  const free = VIVID.filter((fill) => !taken.has(fill));
  const spare = free.length > 0 ? free : VIVID;
  namesThatMatter(puzzle)
    .filter((name) => !fills.has(name))
    .forEach((name, at) => fills.set(name, spare[at % spare.length]));

  return ({ label, width, height }) =>
    (label === undefined ? undefined : fills.get(label)) ??
    MUTED[(2 * (width - 1) + 3 * (height - 1)) % MUTED.length];
}

/** A code has its colour, and so has a piece called `red`, or `R` beside `G` and `B`. */
function impliedFills(labels: ReadonlySet<Label>): Map<Label, string> {
  const names = [...labels].filter((label) => typeof label === 'string');
  const areInitials = names.length > 1 && names.every((it) => INITIALS.includes(it.toLowerCase()));
  const fills = new Map<Label, string>();
  for (const label of labels) {
    const at =
      typeof label === 'number'
        ? (label + VIVID.length - 1) % VIVID.length
        : (areInitials ? INITIALS : WORDS).indexOf(label.toLowerCase());
    if (at >= 0) fills.set(label, VIVID[at]);
  }
  return fills;
}

/** Sorted, so that a colour does not depend on where its piece stands. */
function namesThatMatter({ rule, pieces, goals }: Puzzle): string[] {
  const inGoals = goals.flatMap((goal) => {
    if (goal.form === 'anchor') return pieces[goal.piece].label;
    return goal.form === 'cells' ? goal.cells.flatMap((it) => ('label' in it ? it.label : [])) : [];
  });
  const labels = new Set(rule === 'shift' ? pieces.map(({ label }) => label) : inGoals);
  return [...labels].filter((label) => typeof label === 'string').sort();
}

function nearestVivid(color: string): string {
  const channels = channelsOf(color);
  const distanceTo = (fill: string): number =>
    Math.hypot(...channelsOf(fill).map((channel, at) => channel - channels[at]));
  return VIVID.reduce((best, fill) => (distanceTo(fill) < distanceTo(best) ? fill : best));
}
