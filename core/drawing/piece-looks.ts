// The colour, shape and text of each piece: the same in the preview, in SVG and in an exported page.
import { canSlide, codeOf, type PieceSource, type Puzzle } from '../puzzle';
import { channelsOf, type Label } from '../syntax';
import { defaultFills } from './piece-colors';

/** Pieces with one code share one look. */
export interface PieceLook {
  /** A piece with a colour code is a circle, unless it is a crate. So is a pusher of one cell. */
  readonly shape: 'circle' | 'block';
  /** A crate moves only when it is pushed. */
  readonly role: 'pusher' | 'crate' | undefined;
  readonly fill: string;
  /** The colour of its text, which is readable on `fill`. */
  readonly ink: string;
  /** Its name or code. Empty for a `rect` with no name. */
  readonly text: string;
}

/** Returns a look for each piece. Looks do not depend on the pieces' positions or order. */
export function pieceLooks(puzzle: Puzzle, sources: readonly PieceSource[]): PieceLook[] {
  const defaultFill = defaultFills(puzzle, sources);
  const shared = new Map<Label, PieceLook>();
  return puzzle.pieces.map((piece, at) => {
    const { label } = piece;
    const { color } = sources[at];
    const known = label === undefined ? undefined : shared.get(label);
    if (known && (color === undefined || color === known.fill)) return known;
    const fill = color ?? defaultFill(piece);
    const role = piece.push !== undefined ? 'pusher' : canSlide(puzzle, at) ? undefined : 'crate';
    const isRound = role
      ? role === 'pusher' && piece.offsets.length === 1
      : codeOf(puzzle, at) !== undefined;
    const shape = isRound ? 'circle' : 'block';
    const look: PieceLook = { shape, role, fill, ink: inkOn(fill), text: String(label ?? '') };
    if (label !== undefined && !known) shared.set(label, look);
    return look;
  });
}

/** Returns white for dark fills, black for pale ones, and grey for transparent ones. */
function inkOn(fill: string): string {
  const [red, green, blue, alpha = 255] = channelsOf(fill);
  if (alpha < 128) return '#808080';
  const linear = (channel: number): number => (channel / 255) ** 2.2;
  const luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  return luminance > 0.27 ? '#14161a' : '#ffffff';
}
