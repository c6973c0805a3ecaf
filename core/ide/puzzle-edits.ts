// What a player writes back into the file: a test of the moves played, or a new start position.
import type { TextEdit } from 'vscode-languageserver-types';
import type { PlacedPuzzle, RectsDocument } from '../document/document';
import type { Place } from '../findings/finding';
import { xOf, yOf } from '../puzzle/board';
import { standsSolved } from '../puzzle/goals';
import { moveLines, pictureRows } from '../puzzle/notation';
import { EMPTY, occupancyOf } from '../puzzle/occupancy';
import type { Position, Puzzle, Slide } from '../puzzle/puzzle';
import { Replay } from '../puzzle/replay';
import type { PuzzleTest } from '../puzzle/tests';
import { writeName } from '../syntax/names';
import { meantKind } from '../syntax/statements';
import { rewritePicture, type Replacement } from './picture-edits';
import { rangeOf } from './ranges';
import type { Refusal } from './refusal';

interface SavedTest {
  readonly edits: readonly TextEdit[];
  readonly name: string;
  /** Where its `test` line will be in the file. */
  readonly line: number;
}

interface NewStart {
  /** Empty if that is the start already. */
  readonly edits: readonly TextEdit[];
  /** The tests that pass now, and would not from the new start. */
  readonly brokenTests: readonly PuzzleTest[];
}

const NOT_SOUND: Refusal = { refusal: 'The puzzle has an error. Mend that first.' };

/** Adds a test, at the end of the field, that plays the slides and expects what they reach. */
export function saveAsTest(
  document: RectsDocument,
  placed: PlacedPuzzle,
  slides: readonly Slide[],
  title: string,
): SavedTest | Refusal {
  const { field, check, firstLine } = placed;
  const { puzzle } = check;
  if (!puzzle || !check.isSound) return NOT_SOUND;
  const replay = new Replay(puzzle);
  for (const slide of slides) replay.play(slide);
  const body = [
    ...moveLines(puzzle, slides),
    'expect',
    ...pictureRows(puzzle, replay.position),
    ...(standsSolved(replay) ? ['expect solved'] : []),
  ];

  const name = unusedName(title, check.tests);
  const [outer, inner] = indentsOf(placed);
  const lines = ['', '', `${outer}test ${writeName(name)}`, ...body.map((it) => inner + it)];
  // Comments below the last statement are most often about the next field.
  const last = field.statements.at(-1)?.line ?? 0;
  const { length } = field.text.line(last);
  const range = rangeOf({ line: last, start: length, end: length }, firstLine);
  const edits = [{ range, newText: lines.join(document.source.lineEnd) }];

  const result = edited(document, placed, edits)?.check.tests.at(-1)?.result;
  if (result && result.outcome !== 'passed') return cannotBeWritten(result.finding.message);
  return { edits, name, line: firstLine + last + 2 };
}

/** Rewrites the start picture and the `rect` lines, and nothing else on their lines. */
export function useAsStart(
  document: RectsDocument,
  placed: PlacedPuzzle,
  position: Position,
): NewStart | Refusal {
  const { puzzle, isSound, tests } = placed.check;
  if (!puzzle || !isSound) return NOT_SOUND;
  const edits = [
    ...pictureChanges(placed, puzzle, position),
    ...rectChanges(placed, puzzle, position),
  ]
    .filter(({ place, text }) => textAt(placed, place) !== text)
    .map(({ place, text }) => ({ range: rangeOf(place, placed.firstLine), newText: text }));

  const after = edited(document, placed, edits);
  if (!after?.check.isSound) {
    return cannotBeWritten(after?.field.errors.at(0)?.message ?? 'It would have an error.');
  }
  const passes = (test: PuzzleTest): boolean => test.result.outcome === 'passed';
  const brokenTests = tests.filter((test, at) => passes(test) && !passes(after.check.tests[at]));
  return { edits, brokenTests };
}

function pictureChanges(placed: PlacedPuzzle, puzzle: Puzzle, position: Position): Replacement[] {
  const { pictures, sources } = placed.check;
  const start = pictures.find(({ role }) => role === 'start');
  if (!start) return [];
  const occupancy = occupancyOf(puzzle, position);
  return rewritePicture(placed.field.text, start, (cell, x, y) => {
    const piece = occupancy[y * puzzle.board.width + x];
    const source = piece === EMPTY ? undefined : sources[piece];
    if (source?.declaredBy === 'picture') return textAt(placed, source.place);
    return cell.kind === 'wall' ? '#' : '.';
  });
}

function rectChanges(
  { field, check }: PlacedPuzzle,
  puzzle: Puzzle,
  position: Position,
): Replacement[] {
  return check.sources.flatMap(({ declaredBy, place: { line } }, piece) => {
    const rect = declaredBy === 'rect' ? field.text.statementAt(line) : undefined;
    if (rect?.kind !== 'rect') return [];
    return [
      { token: rect.left, coordinateOf: xOf },
      { token: rect.top, coordinateOf: yOf },
    ].flatMap(({ token: { start, end }, coordinateOf }) => {
      const value = coordinateOf(puzzle.board, position[piece]);
      if (value === coordinateOf(puzzle.board, puzzle.start[piece])) return [];
      return { place: { line, start, end }, text: String(value) };
    });
  });
}

function textAt({ field }: PlacedPuzzle, { line, start, end }: Place): string {
  return field.text.line(line).slice(start, end);
}

function unusedName(title: string, tests: readonly PuzzleTest[]): string {
  const taken = new Set(tests.map(({ name }) => name));
  let name = title;
  for (let number = 2; taken.has(name); number++) name = `${title} (${number})`;
  return name;
}

/** For a `test` line and for the lines under it, as the field has them so far. */
function indentsOf({ field }: PlacedPuzzle): [string, string] {
  const indentOf = (...kinds: string[]): string | undefined => {
    const found = field.statements.find((it) => kinds.includes(meantKind(it.statement) ?? ''));
    return found && /^[ \t]*/.exec(field.text.line(found.line))?.[0];
  };
  const outer = indentOf('test') ?? indentOf('row', 'rect', 'goal', 'wall') ?? '  ';
  return [outer, indentOf('move', 'expect') ?? outer + (outer.includes('\t') ? '\t' : '  ')];
}

/** The field as it would be. The edits are in the order of the text within each line. */
function edited(
  document: RectsDocument,
  placed: PlacedPuzzle,
  edits: readonly TextEdit[],
): PlacedPuzzle | undefined {
  const changes = edits.map(({ range, newText }) => ({ range, text: newText })).reverse();
  const after = document.edit(changes).fieldAt(placed.firstLine);
  return after?.kind === 'puzzle' ? after : undefined;
}

function cannotBeWritten(cause: string): Refusal {
  return { refusal: `This position cannot be written as a picture. ${cause}` };
}
