import { diagnostic, type Diagnostic, type Place, type FieldLine } from '../diagnostics';
import { goalRows, pictureRows } from './notation';
import type { Goal, Puzzle } from './puzzle';
import type { PieceSources } from './reading/piece-sources';
import type { ReadContext } from './reading/context';
import type { TestLine } from './reading/test-lines';
import type { TestSection } from './reading/test-sections';
import { Replay } from './replay';
import { TestRunner, type Played } from './test-runner';

export type TestResult =
  | { readonly outcome: 'passed' }
  | {
      readonly outcome: 'failed';
      readonly diagnostic: Diagnostic;
      readonly expected?: readonly Goal[];
    }
  /** An error in the test or its puzzle kept it from running to its end. */
  | { readonly outcome: 'error'; readonly diagnostic: Diagnostic };

export interface PuzzleTest extends Played {
  /** Undefined if the `test` line is too broken to have a name. */
  readonly name: string | undefined;
  /** The position of the name, or of the word `test`. */
  readonly place: Place;
  readonly lastLine: FieldLine;
  readonly result: TestResult;
}

/** A valid puzzle, with the assertions and errors of its tests by line number. */
export interface TestScript {
  readonly puzzle: Puzzle;
  readonly sources: PieceSources;
  readonly lines: ReadonlyMap<number, TestLine>;
  readonly errors: ReadonlyMap<number, Diagnostic>;
}

export function playTests(
  context: ReadContext,
  script: TestScript,
  sections: readonly TestSection[],
): PuzzleTest[] {
  if (sections.length === 0) return [];
  const runner = new TestRunner(script.puzzle, script.sources);
  return sections.map((section) => {
    const result = resultOf(context, script, section, runner);
    return testOf(section, result, runner.rewind());
  });
}

function resultOf(
  context: ReadContext,
  script: TestScript,
  section: TestSection,
  runner: TestRunner,
): TestResult {
  for (const lineStatement of section.statements) {
    const error = script.errors.get(lineStatement.line);
    if (error) return { outcome: 'error', diagnostic: error };
    const line = script.lines.get(lineStatement.line);
    const failure = line && runner.play(line);
    if (!failure) continue;
    const found = diagnostic('test-failed', context.placeOfLine(lineStatement), failure.message);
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

/**
 * Writes the position in which a test stopped, and the expected one if a picture can express it.
 */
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
