// A puzzle's goal in a player's terms: what is on the screen, not the coordinates of the file.
import { counted } from '../../../core/diagnostics';
import { colorNameOf } from '../../../core/drawing';
import {
  canSlide,
  exitTakes,
  floorsOf,
  piecesWithLabel,
  showLabel,
  writeCell,
  type CellGoal,
  type PieceSource,
  type Puzzle,
} from '../../../core/puzzle';
import type { Label } from '../../../core/syntax';
import { capitalized, listedInShort } from './descriptions';

interface NamedPuzzle {
  readonly puzzle: Puzzle;
  readonly sources: readonly PieceSource[];
}

/** Describes a board for a screen reader, which also needs to be told where the marks are. */
export function describeBoard(named: NamedPuzzle): string {
  const { board, pieces, goals } = named.puzzle;
  const marks = goals.flatMap((goal) => {
    if (goal.form === 'anchor')
      return `${named.sources[goal.piece].title} at ${writeCell(board, goal.cell)}`;
    if (goal.form !== 'cells') return [];
    return goal.cells.flatMap((it) =>
      it.holds === 'empty'
        ? []
        : `${it.holds === 'label' ? showLabel(it.label) : 'any piece'} at ${writeCell(board, it.cell)}`,
    );
  });
  const size = `${board.width} by ${board.height} cells`;
  const where = marks.length > 0 ? ` Marked: ${listedInShort(marks)}.` : '';
  return `Puzzle of ${size}, with ${counted(pieces.length, 'piece')}. ${describeGoals(named)}${where}`;
}

export function describeGoals(named: NamedPuzzle): string {
  const { goals, clear } = named.puzzle;
  const clauses = [
    ...describePlaces(named),
    ...describeCells(
      named,
      goals.flatMap((goal) => (goal.form === 'cells' ? goal.cells : [])),
    ),
    ...goals.flatMap((goal) =>
      goal.form === 'match' ? `line up ${goal.length} pieces of one colour` : [],
    ),
    ...describeRemovals(named),
  ];
  const kept = labelsIn(named.puzzle, 'kept').map((label) => describePieces(named, label));
  if (kept.length > 0) clauses.push(`keep ${listedInShort(kept)} on the board`);
  const task =
    goals.length === 0
      ? 'There is no goal'
      : capitalized(clauses.join(', and ') || 'any position wins');
  return `${task}.${clear === undefined ? '' : ` A line of ${clear} or more of one colour disappears.`}`;
}

function describePlaces({ puzzle, sources }: NamedPuzzle): string[] {
  const pieces = puzzle.goals.flatMap((goal) => (goal.form === 'anchor' ? goal.piece : []));
  if (pieces.length === 0) return [];
  const verb = pieces.some((piece) => canSlide(puzzle, piece)) ? 'move' : 'push';
  const names = listedInShort(pieces.map((piece) => sources[piece].title));
  return [
    `${verb} ${names} to ${pieces.length > 1 ? 'their dashed outlines' : 'its dashed outline'}`,
  ];
}

function describeCells(named: NamedPuzzle, cells: readonly CellGoal[]): string[] {
  const { puzzle } = named;
  const covered = cells.filter(({ holds }) => holds !== 'empty');
  if (covered.length === 0) {
    return cells.length > 0
      ? [`move every piece off the marked ${cells.length > 1 ? 'cells' : 'cell'}`]
      : [];
  }
  const labels = new Set(covered.map((it) => (it.holds === 'label' ? it.label : undefined)));
  const [label] = labels;
  const pieces = piecesWithLabel(puzzle, label);
  const where = covered.length > 1 ? 'every marked cell' : 'the marked cell';
  if (labels.size > 1) return ['move the pieces to the cells that are marked for them'];
  if (label === undefined) return [`cover ${where} with any piece`];
  if (!canSlide(puzzle, pieces[0])) {
    const crates = puzzle.pieces.filter((_, piece) => !canSlide(puzzle, piece));
    if (crates.length === pieces.length)
      return [`push ${pieces.length > 1 ? 'a' : 'the'} crate onto ${where}`];
  }
  if (pieces.length > 1) return [`cover ${where} with ${describePieces(named, label, 'one')}`];
  return [
    `move ${describePieces(named, label)} to the marked ${covered.length > 1 ? 'cells' : 'cell'}`,
  ];
}

/** Describes the `gone` goals by the way that those pieces can go, if there is only one. */
function describeRemovals(named: NamedPuzzle): string[] {
  const { puzzle } = named;
  const { board, pieces, clear } = puzzle;
  const labels = labelsIn(puzzle, 'gone');
  if (labels.length === 0) return [];
  const who = listedInShort(labels.map((label) => describePieces(named, label)));
  const leaving = new Set(
    labels.flatMap((label) => piecesWithLabel(puzzle, label).map((it) => pieces[it])),
  );
  const canLeave = board.exits.some((exit) => [...leaving].some((piece) => exitTakes(exit, piece)));
  const ways = [
    ...floorsOf(board).flatMap(({ name, effect }) =>
      effect === 'fall' ? `drop ${who} into a ${name}` : [],
    ),
    ...(canLeave ? [`get ${who} out through an exit`] : []),
    ...(clear === undefined ? [] : [`make ${who} disappear`]),
  ];
  return ways.length === 1 ? ways : [`get ${who} off the board`];
}

function labelsIn({ goals }: Puzzle, form: 'gone' | 'kept'): (Label | undefined)[] {
  return [...new Set(goals.flatMap((goal) => (goal.form === form ? [goal.label] : [])))];
}

/** Such as `A` or `every red piece (1)`. The code is given too, for players who cannot tell colours apart. */
function describePieces(
  { puzzle, sources }: NamedPuzzle,
  label: Label | undefined,
  amount: 'one' | 'all' = 'all',
): string {
  if (label === undefined) return 'every piece';
  const pieces = piecesWithLabel(puzzle, label);
  if (typeof label === 'string' && pieces.length === 1) return showLabel(label);
  const color =
    typeof label === 'number' ? colorNameOf(label, sources[pieces[0]].color) : undefined;
  const noun = color ? `${color} piece (${label})` : `piece marked ${showLabel(label)}`;
  if (pieces.length === 1) return `the ${noun}`;
  return `${amount === 'all' ? 'every' : /^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
