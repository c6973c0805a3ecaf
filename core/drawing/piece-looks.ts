// The colour, shape and text of each piece: the same in the preview, in SVG and in an exported page.
import type { PieceSource } from '../puzzle/check';
import { codeOf } from '../puzzle/goals';
import type { Piece, Puzzle } from '../puzzle/puzzle';
import { channelsOf } from '../syntax/colors';
import type { Label } from '../syntax/statements';

/** Pieces with one code share one look. */
export interface PieceLook {
  /** A piece with a colour code is a circle. */
  readonly shape: 'circle' | 'block';
  readonly fill: string;
  /** For its text, which is readable on `fill`. */
  readonly ink: string;
  /** Its name or code. Empty for a `rect` with no name. */
  readonly text: string;
}

/** For codes from 1, and for pieces that a goal names. The first four differ in lightness too. */
const VIVID = [
  ...['#d6333f', '#2166d1', '#f7c832', '#3fbf7f', '#8548c9', '#f58a2e'],
  ...['#4cc9e6', '#f28bc0', '#0b7a75', '#b5d94a', '#8f5a34', '#b9aaf5'],
];

/** For the other blocks, so that those which matter stand out. */
const MUTED = ['#e3c996', '#8fb3d9', '#9cc7a5', '#b7a6d6', '#d9a892', '#86c2c4', '#aeb7c4'];

/** A piece that is called by a colour has it. */
const NAMED: ReadonlyMap<string, string> = new Map(
  ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'cyan', 'pink'].map((name, at) => [
    name,
    VIVID[at],
  ]),
);

/** One for each piece. A look does not depend on where pieces stand, or on their order. */
export function pieceLooks(puzzle: Puzzle, sources: readonly PieceSource[]): PieceLook[] {
  const ranks = vividRanks(puzzle);
  const shared = new Map<Label, PieceLook>();
  return puzzle.pieces.map((piece, at) => {
    const { label } = piece;
    const { color } = sources[at];
    const known = label === undefined ? undefined : shared.get(label);
    if (known && (color === undefined || color === known.fill)) return known;
    const fill = color ?? defaultFill(piece, ranks);
    const shape = codeOf(puzzle, at) === undefined ? 'block' : 'circle';
    const look: PieceLook = { shape, fill, ink: inkOn(fill), text: String(label ?? '') };
    if (label !== undefined && !known) shared.set(label, look);
    return look;
  });
}

/** Numbers the names that get a vivid colour, leaving out the numbers that codes have. */
function vividRanks({ rule, pieces, goals }: Puzzle): Map<Label, number> {
  const labels = new Set(pieces.map(({ label }) => label));
  const wanted = goals.flatMap((goal) => {
    if (goal.form === 'anchor') return pieces[goal.piece].label;
    return goal.form === 'cells' ? goal.cells.flatMap((it) => ('label' in it ? it.label : [])) : [];
  });
  const names = [...(rule === 'shift' ? labels : new Set(wanted))].filter(
    (label) => typeof label === 'string',
  );
  let rank = 0;
  return new Map(
    names.sort().map((name) => {
      do rank++;
      while (labels.has(rank));
      return [name, rank];
    }),
  );
}

function defaultFill({ label, width, height }: Piece, ranks: ReadonlyMap<Label, number>): string {
  const named = typeof label === 'string' ? NAMED.get(label.toLowerCase()) : undefined;
  if (named) return named;
  const rank = typeof label === 'string' ? ranks.get(label) : label;
  if (rank !== undefined) return VIVID[(rank + VIVID.length - 1) % VIVID.length];
  return MUTED[(2 * (width - 1) + 3 * (height - 1)) % MUTED.length];
}

/** Black or white, whichever has more contrast. Grey, which shows on any board, if it is clear. */
function inkOn(fill: string): string {
  const [red, green, blue, alpha = 255] = channelsOf(fill);
  if (alpha < 128) return '#808080';
  const linear = (channel: number): number => (channel / 255) ** 2.2;
  const luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  return luminance > 0.2 ? '#14161a' : '#ffffff';
}
