import { diagnostic, type Diagnostic, type Place, type FieldLine } from '../diagnostics';
import { goalRows, pictureRows } from './notation';
import type { Goal, Puzzle } from './puzzle';
import type { PieceSources } from './reading/piece-sources';
import type { Reading } from './reading/reading';
import type { TestLine } from './reading/test-lines';
import type { TestSection } from './reading/test-sections';
import { Replay } from './replay';
import { TestPlay, type Played } from './test-play';

export type TestResult =
  | { readonly outcome: 'passed' }
  | {
      readonly outcome: 'failed';
      readonly diagnostic: Diagnostic;
      readonly expected?: readonly Goal[];
    }
  /** An error, in the test or in its puzzle, kept it from being played to its end. */
  | { readonly outcome: 'error'; readonly diagnostic: Diagnostic };

export interface PuzzleTest extends Played {
  /** Undefined if its `test` line is too broken to have one. */
  readonly name: string | undefined;
  /** Its name, or the word `test`. */
  readonly place: Place;
  readonly lastLine: FieldLine;
  readonly result: TestResult;
}

/** A sound puzzle, with what its tests say and the errors in them, by line. */
export interface TestScript {
  readonly puzzle: Puzzle;
  readonly sources: PieceSources;
  readonly lines: ReadonlyMap<number, TestLine>;
  readonly errors: ReadonlyMap<number, Diagnostic>;
}

export function playTests(
  reading: Reading,
  script: TestScript,
  sections: readonly TestSection[],
): PuzzleTest[] {
  if (sections.length === 0) return [];
  const play = new TestPlay(script.puzzle, script.sources);
  return sections.map((section) => {
    const result = resultOf(reading, script, section, play);
    return testOf(section, result, play.rewind());
  });
}

function resultOf(
  reading: Reading,
  script: TestScript,
  section: TestSection,
  play: TestPlay,
): TestResult {
  for (const placed of section.statements) {
    const error = script.errors.get(placed.line);
    if (error) return { outcome: 'error', diagnostic: error };
    const line = script.lines.get(placed.line);
    const failure = line && play.play(line);
    if (!failure) continue;
    const found = diagnostic('test-failed', reading.placeOfLine(placed), failure.message);
    return { outcome: 'failed', diagnostic: found, expected: failure.expected };
  }
  return { outcome: 'passed' };
}

export function testOf(
  { name, place, statements }: TestSection,
  result: TestResult,
  { slides, blocked }: Played = { slides: [], blocked: [] },
): PuzzleTest {
  return { name, place, lastLine: statements[statements.length - 1].line, slides, blocked, result };
}

/** The position in which a test stopped, and what it expected there if a picture can say so. */
export function picturesOfTest(
  puzzle: Puzzle,
  { slides, result }: PuzzleTest,
): { actual: string[]; expected: string[] | undefined } {
  const replay = new Replay(puzzle);
  for (const slide of slides) replay.play(slide);
  const goals = result.outcome === 'failed' ? result.expected : undefined;
  return {
    actual: pictureRows(puzzle, replay.position),
    expected: goals && goalRows(puzzle, goals),
  };
}
