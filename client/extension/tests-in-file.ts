// Finds the tests of a `.rects` file, which are its puzzles' `test` blocks and its `route` lines.
import * as vscode from 'vscode';
import { inFile, placeOf, type Place } from '../../core/diagnostics';
import { errorsOf, RectsDocument } from '../../core/document';
import type { DocumentPuzzle, RectsLayout, RouteReport } from '../../core/document';
import { picturesOfTest, type PuzzleTest } from '../../core/puzzle';
import { withoutByteOrderMark } from '../../core/syntax';

export interface TestResult {
  readonly outcome: 'passed' | 'failed' | 'errored';
  /** One line, for the run's output. */
  readonly summary?: string;
  readonly messages?: vscode.TestMessage[];
  /** Where the messages belong. */
  readonly range?: vscode.Range;
}

export interface Test {
  readonly label: string;
  readonly range: vscode.Range;
  /** `routes` searches the routes of the whole file. */
  run(routes: () => Promise<readonly RouteReport[]>): TestResult | Promise<TestResult>;
}

export interface TestedField {
  readonly label: string;
  readonly range: vscode.Range;
  readonly tests: readonly Test[];
}

export function testedFieldsIn(text: string): TestedField[] {
  // Most large files have no tests, and need not be parsed at all.
  if (!/^[^\S\r\n]*(test|route)\b/im.test(text)) return [];
  const document = RectsDocument.parse(withoutByteOrderMark(text));
  return document.fields.flatMap((field) => {
    const tests = field.kind === 'puzzle' ? puzzleTests(field) : routeTests(document, field);
    const label = field.name ?? `field ${field.number}`;
    return tests.length > 0
      ? { label, range: rangeOf(inFile(field, field.parsed.place)), tests }
      : [];
  });
}

function routeTests(document: RectsDocument, field: RectsLayout): Test[] {
  return (field.ruleLines?.routes ?? []).map(({ line, statement: { keyword, selectors } }) => {
    const place = inFile(field, placeOf(line, { start: keyword.start, end: selectors[1].end }));
    const range = rangeOf(place);
    return {
      label: document.lineText(place.line).slice(place.start, place.end).replace(/\s+/g, ' '),
      range,
      async run(routes) {
        // A line with an error may be a wall, so no result would be reliable.
        const error = errorsOf(document, field).at(0);
        if (error) return resultOf('errored', error.message, rangeOf(error));
        const report = (await routes()).find((it) => it.line === place.line);
        if (!report) return resultOf('errored', 'The route was not searched.', range);
        return resultOf(report.passes ? 'passed' : 'failed', report.message, range);
      },
    };
  });
}

function puzzleTests(field: DocumentPuzzle): Test[] {
  return field.check.tests.map((test) => {
    const end = field.parsed.text.line(test.lastLine).length;
    const last = rangeOf(inFile(field, { line: test.lastLine, start: end, end }));
    const range = rangeOf(inFile(field, test.place)).union(last);
    return { label: test.name ?? 'test', range, run: () => resultOfPuzzle(field, test) };
  });
}

function resultOfPuzzle(field: DocumentPuzzle, test: PuzzleTest): TestResult {
  const { result } = test;
  if (result.outcome === 'passed') return { outcome: 'passed' };
  const [{ message }, range] = [result.diagnostic, rangeOf(inFile(field, result.diagnostic))];
  const { puzzle } = field.check;
  if (result.outcome === 'error' || !puzzle) return resultOf('errored', message, range);
  const { expected, actual } = picturesOfTest(puzzle, test);
  const messages = [new vscode.TestMessage([message, '', ...actual].join('\n'))];
  // The first message is shown in the text, where a diff would put both pictures on one line.
  if (expected)
    messages.push(
      vscode.TestMessage.diff('Compare the pictures', expected.join('\n'), actual.join('\n')),
    );
  return { outcome: 'failed', summary: message, messages, range };
}

function resultOf(
  outcome: TestResult['outcome'],
  summary: string,
  range: vscode.Range,
): TestResult {
  return { outcome, summary, messages: [new vscode.TestMessage(summary)], range };
}

function rangeOf({ line, start, end }: Place): vscode.Range {
  return new vscode.Range(line, start, line, end);
}
