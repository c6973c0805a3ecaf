// Writes a played game back into the file, as a test or as a new start.
import {
  moveLines,
  pictureRows,
  Replay,
  goalsHold,
  type Position,
  type PuzzleTest,
  type Slide,
} from '../../puzzle';
import { showName, writeName } from '../../scene';
import { MAX_LINE_CHARACTERS } from '../../syntax';
import type { PuzzleChange } from './puzzle-editor';
import { placePieces } from './pieces';

export interface PlayedTest {
  readonly title: string;
  readonly slides: readonly Slide[];
  /** How many of the first slides are a scramble. The player's own moves follow them. */
  readonly scrambled: number;
}

/** Adds a test at the end of the field that plays the slides and expects the resulting position. */
export function saveAsTest({ title, slides, scrambled }: PlayedTest): PuzzleChange {
  return (editor) => {
    const { puzzle, puzzleField, lines } = editor;
    const replay = new Replay(puzzle);
    for (const slide of slides) replay.play(slide);
    const moves = moveLines(puzzle, slides);
    const body = [
      ...(scrambled > 0 ? ['// The scramble', ...moves.splice(0, scrambled)] : []),
      ...(scrambled > 0 && moves.length > 0 ? ['// The moves that count'] : []),
      ...moves,
      'expect',
      ...pictureRows(puzzle, replay.position),
      ...(goalsHold(replay) ? ['expect solved'] : []),
    ];
    if (body.some((line) => line.length > MAX_LINE_CHARACTERS)) {
      return { refusal: 'This position cannot be written as a picture: its rows are too long.' };
    }

    const name = unusedName(title, puzzleField.check.tests);
    const [test, step] = [editor.all('test').at(0), editor.all('move', 'expect').at(0)];
    const outer = test ? lines.indentOf(test.line) : editor.indent;
    const inner = step ? lines.indentOf(step.line) : outer + (outer.includes('\t') ? '\t' : '  ');
    // Comments below the last statement are most often about the next field.
    const last = puzzleField.parsed.statements.at(-1)?.line ?? 0;
    lines.addBelow(
      last,
      ['', `${outer}test ${writeName(name)}`, ...body.map((it) => inner + it)].join('\n'),
    );
    return `Saved as the test ${showName(name)}.`;
  };
}

/** Rewrites the start picture and the `rect` lines. `par` replaces an existing `par=`. */
export function useAsStart(position: Position, par?: number): PuzzleChange {
  return (editor) => {
    const { puzzle, puzzleField } = editor;
    const moved = [...position.entries()].filter(([piece, it]) => it !== puzzle.start[piece]);
    placePieces(editor, new Map(moved));
    const claim = puzzleField.check.par;
    if (claim && par === undefined)
      return `This is now the start. par=${claim.moves} may no longer hold.`;
    if (claim) editor.lines.replace(claim.place.line, claim.place, String(par));
    return 'This is now the start.';
  };
}

function unusedName(title: string, tests: readonly PuzzleTest[]): string {
  const taken = new Set(tests.map(({ name }) => name));
  let name = title;
  for (let number = 2; taken.has(name); number++) name = `${title} (${number})`;
  return name;
}
