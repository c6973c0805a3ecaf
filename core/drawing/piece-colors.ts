// Which colour each piece gets, on the board and in the text.
import { codeOf, type Piece, type PieceSource, type Puzzle } from '../puzzle';
import { channelsOf, type Label } from '../syntax';

/**
 * Colours for codes from 1 up, pushers, and pieces that a goal or exit names. The first four also
 * differ in lightness, for colour-blind players.
 */
const VIVID = [
  ...['#d6333f', '#2166d1', '#f7c832', '#3fbf7f', '#8548c9', '#f58a2e'],
  ...['#4cc9e6', '#f28bc0', '#0b7a75', '#b5d94a', '#8f5a34', '#b9aaf5'],
];

/** The names of the first vivid colours. */
const WORDS = ['red', 'blue', 'yellow', 'green', 'purple', 'orange', 'cyan', 'pink'];
const INITIALS = ['r', 'b', 'y', 'g', 'p', 'o'];

/** Colours for all other blocks, so that the important ones stand out. */
const MUTED = ['#e3c996', '#8fb3d9', '#9cc7a5', '#b7a6d6', '#d9a892', '#86c2c4', '#aeb7c4'];

export function defaultFills(
  puzzle: Puzzle,
  sources: readonly PieceSource[],
): (piece: Piece) => string {
  const hues = huesOfPieces(puzzle, sources);
  return ({ label, width, height }) => {
    const hue = label === undefined ? undefined : hues.get(label);
    return hue === undefined
      ? MUTED[(2 * (width - 1) + 3 * (height - 1)) % MUTED.length]
      : VIVID[hue];
  };
}

/** Returns the index of the vivid colour that each important piece has, or is nearest to. */
export function huesOfPieces(puzzle: Puzzle, sources: readonly PieceSource[]): Map<Label, number> {
  const hues = impliedHues(new Set(puzzle.pieces.flatMap(({ label }) => label ?? [])));
  const colored = new Map(
    sources.flatMap(({ color }, at) => (color ? [[puzzle.pieces[at].label, color] as const] : [])),
  );
  for (const [label, color] of colored) if (label !== undefined) hues.set(label, nearestHue(color));

  const taken = new Set(hues.values());
  const free = [...VIVID.keys()].filter((hue) => !taken.has(hue) || taken.size === VIVID.length);
  namesThatMatter(puzzle)
    .filter((name) => !hues.has(name))
    .forEach((name, at) => hues.set(name, free[at % free.length]));
  return hues;
}

/** A code implies a colour, and so does the name `red`, or `R` among `G` and `B`. */
function impliedHues(labels: ReadonlySet<Label>): Map<Label, number> {
  const names = [...labels].filter((label) => typeof label === 'string');
  const areInitials = names.length > 1 && names.every((it) => INITIALS.includes(it.toLowerCase()));
  const hues = new Map<Label, number>();
  for (const label of labels) {
    const at =
      typeof label === 'number'
        ? (label + VIVID.length - 1) % VIVID.length
        : (areInitials ? INITIALS : WORDS).indexOf(label.toLowerCase());
    if (at >= 0) hues.set(label, at);
  }
  return hues;
}

/** Returns the names sorted, so that a piece's colour does not depend on where it stands. */
function namesThatMatter(puzzle: Puzzle): string[] {
  const { board, pieces, goals } = puzzle;
  const inGoals = goals.flatMap((goal) => {
    if (goal.form === 'anchor') return pieces[goal.piece].label;
    if ('label' in goal) return goal.label;
    return goal.form === 'cells' ? goal.cells.flatMap((it) => ('label' in it ? it.label : [])) : [];
  });
  const others = pieces.filter(
    ({ push }, at) => push !== undefined || codeOf(puzzle, at) !== undefined,
  );
  const labels = new Set([
    ...inGoals,
    ...board.exits.flatMap((exit) => exit.labels ?? []),
    ...others.map(({ label }) => label),
  ]);
  return [...labels].filter((label) => typeof label === 'string').sort();
}

function nearestHue(color: string): number {
  const channels = channelsOf(color);
  const distances = VIVID.map((fill) =>
    Math.hypot(...channelsOf(fill).map((channel, at) => channel - channels[at])),
  );
  return distances.indexOf(Math.min(...distances));
}

/** Names the colour of a piece with a colour code, such as `red`, if a plain word describes it. */
export function colorNameOf(code: number, color: string | undefined): string | undefined {
  if (color === undefined) return code >= 1 ? WORDS.at(code - 1) : undefined;
  // To a player, `seagreen` is green.
  return /^[a-z]+$/.test(color) ? (WORDS.find((it) => color.endsWith(it)) ?? color) : undefined;
}
