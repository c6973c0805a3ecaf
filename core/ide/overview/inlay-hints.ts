// Hints stand at the end of their line, where they push no column out of place.
import type { InlayHint, Range } from 'vscode-languageserver-types';
import { routeReports, type RectsLayout, type RectsDocument } from '../../document';
import { lineInFile, withCommas, type FieldLine, type FileLine } from '../../diagnostics';
import { bisect, formatExact } from '../../geometry';
import { describeAnswer, type ProbeAnswer } from '../../layout';
import { quantitiesOf, type Formula, type Quantity, type Statement } from '../../syntax';
import { computedAt } from '../computed';
import { fieldsIn } from './fields-in-range';

export interface InlayHintSettings {
  readonly rectangleNumbers: boolean;
  readonly probeAnswers: boolean;
  readonly computedValues: boolean;
}

interface Hint extends Pick<InlayHint, 'label' | 'tooltip'> {
  readonly line: FileLine;
}

/** Editors ask for a few screens at a time. This is for one that asks for the whole file. */
const MAX_HINTS = 2000;

/** VS Code cuts a line's hints short at 43 characters. */
const MAX_LISTED = 5;

export function inlayHintsIn(
  document: RectsDocument,
  range: Range,
  settings: InlayHintSettings,
): InlayHint[] {
  const hints: InlayHint[] = [];
  for (const { line, label, tooltip } of allHints(document, range, settings)) {
    const position = { line, character: document.source.line(line).trimEnd().length };
    if (hints.push({ position, label, tooltip, paddingLeft: true }) === MAX_HINTS) break;
  }
  return hints;
}

function* allHints(
  document: RectsDocument,
  range: Range,
  settings: InlayHintSettings,
): Generator<Hint> {
  for (const { field, from, to } of fieldsIn(document, range)) {
    if (field.kind !== 'layout') continue;
    if (settings.probeAnswers) yield* answerHints(field, from, to);
    if (settings.probeAnswers) yield* routeHints(field, range);
    if (settings.rectangleNumbers) yield* numberHints(field, from, to);
  }
  if (settings.computedValues) yield* valueHints(document, range);
}

function* valueHints(document: RectsDocument, { start, end }: Range): Generator<Hint> {
  const { source } = document;
  const last = Math.min(end.line, source.lineCount - 1, start.line + MAX_HINTS);
  for (let line = start.line; line <= last; line++) {
    if (!/\(|^\s*let\b/i.test(source.line(line)) || document.fieldAt(line)?.kind === 'puzzle')
      continue;
    const statement = source.statementAt(line);
    const label =
      statement && valuesOf(statement, (formula) => computedAt(document, line, formula));
    if (label) yield { line, label };
  }
}

/** The line's numbers as they would be typed. Empty if none is computed, or one is wrong. */
function valuesOf(statement: Statement, compute: (formula: Formula) => number | undefined): string {
  if (statement.kind === 'broken') return '';
  if (statement.kind === 'let') {
    const { formula } = statement;
    const isTyped = (formula.kind === 'negation' ? formula.operand : formula).kind === 'number';
    const value = isTyped ? undefined : compute(formula);
    return value === undefined ? '' : `= ${formatExact(value)}`;
  }
  const all = quantitiesOf(statement);
  const groupOf = ({ start, end }: { start: number; end: number }): Quantity[] =>
    all.filter((it) => start <= it.start && it.end <= end);
  const firstOption = statement.options.at(0)?.keySpan.start ?? Infinity;
  const groups = [
    {
      key: '= ',
      joiner: statement.kind === 'field' ? 'x' : ' ',
      numbers: groupOf({ start: 0, end: firstOption }),
    },
    ...statement.options.map((option) => ({
      key: `${option.key}=`,
      joiner: 'x',
      numbers: groupOf(option),
    })),
  ];
  const texts: string[] = [];
  for (const { key, joiner, numbers } of groups) {
    if (!numbers.some(({ formula }) => formula)) continue;
    const values = numbers.flatMap(
      ({ formula, value }) => (formula ? compute(formula) : value) ?? [],
    );
    if (values.length < numbers.length) return '';
    texts.push(key + values.map(formatExact).join(joiner));
  }
  return texts.join(' ');
}

function* numberHints(field: RectsLayout, from: FieldLine, to: FieldLine): Generator<Hint> {
  const {
    origins,
    layout: { rects },
  } = field;
  for (let n = origins.countAbove(from); n < rects.count && origins.line(n) < to;) {
    const { end } = origins.copiesOf(n);
    const label = end > n + 1 ? `#${n}–${end - 1}` : `#${n}`;
    if (rects.hasBox(n)) yield { line: lineInFile(field, origins.line(n)), label };
    n = end;
  }
}

function* answerHints(field: RectsLayout, from: FieldLine, to: FieldLine): Generator<Hint> {
  const { probes, layout } = field;
  let at = bisect(probes.length, (it) => probes[it].line >= from);
  for (; at < probes.length && probes[at].line < to; at++) {
    const answer = layout.probe(probes[at].box);
    const tooltip = `It ${describeAnswer(layout.rects, answer, 100)}.`;
    yield { line: lineInFile(field, probes[at].line), label: inBrief(answer), tooltip };
  }
}

/** A route that fails has its error instead. */
function* routeHints(field: RectsLayout, { start, end }: Range): Generator<Hint> {
  for (const { line, passes, hint, message } of routeReports({ fields: [field] }, 'quick')) {
    if (passes && start.line <= line && line <= end.line)
      yield { line, label: hint, tooltip: message };
  }
}

function inBrief({ overlaps, touches }: ProbeAnswer): string {
  const listOf = (numbers: readonly number[]): string =>
    numbers.length > MAX_LISTED
      ? `${withCommas(numbers.length)} rectangles`
      : numbers.map((n) => `#${n}`).join(' ');
  const hit = `overlaps ${listOf(overlaps) || 'nothing'}`;
  return touches.length > 0 ? `${hit}, touches ${listOf(touches)}` : hit;
}
