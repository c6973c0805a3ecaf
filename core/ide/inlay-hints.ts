import type { InlayHint, Range } from 'vscode-languageserver-types';
import type { PlacedLayout, RectsDocument } from '../document/document';
import { withCommas } from '../findings/prose';
import { describeAnswer, type ProbeAnswer } from '../layout/probes';
import { fieldsIn } from './fields-in-range';

export interface InlayHintSettings {
  readonly rectangleNumbers: boolean;
  readonly probeAnswers: boolean;
}

/** Editors ask for a few screens at a time. This is for one that asks for the whole file. */
const MOST_HINTS = 2000;

/** VS Code cuts a line's hints short at 43 characters. */
const MOST_LISTED = 5;

export function inlayHintsIn(
  document: RectsDocument,
  range: Range,
  settings: InlayHintSettings,
): InlayHint[] {
  const hints: InlayHint[] = [];
  for (const { placed, from, to } of fieldsIn(document, range)) {
    if (placed.kind !== 'layout') continue;
    const numbers = settings.rectangleNumbers ? numberHints(placed, from, to) : [];
    const answers = settings.probeAnswers ? answerHints(placed, from, to) : [];
    for (const some of [answers, numbers]) {
      for (const hint of some) if (hints.push(hint) === MOST_HINTS) return hints;
    }
  }
  return hints;
}

function* numberHints(placed: PlacedLayout, from: number, to: number): Generator<InlayHint> {
  const { origins } = placed;
  const { rects } = placed.layout;
  // Hints of one width keep the columns to their right in line.
  const width = `#${rects.count - 1}`.length;
  for (
    let n = origins.countAbove(from);
    n < rects.count && origins.line(n) < to;
    n = origins.copiesOf(n).end
  ) {
    const { line, start, end } = origins.place(n);
    const isNamed = rects.name(n) !== undefined;
    if (!isNamed && !rects.hasBox(n)) continue;
    yield {
      position: { line: placed.firstLine + line, character: isNamed ? start : end + 1 },
      label: `#${n}`.padEnd(width),
      paddingRight: true,
    };
  }
}

function* answerHints(placed: PlacedLayout, from: number, to: number): Generator<InlayHint> {
  const { probes, layout, firstLine } = placed;
  for (const { line, statement, box } of probes) {
    if (line < from || line >= to) continue;
    const answer = layout.probe(box);
    const { end } = statement.options.at(-1) ?? statement.height;
    yield {
      position: { line: firstLine + line, character: end },
      label: inBrief(answer),
      tooltip: `It ${describeAnswer(layout.rects, answer, 100)}.`,
      paddingLeft: true,
    };
  }
}

function inBrief({ overlaps, touches }: ProbeAnswer): string {
  const listOf = (numbers: readonly number[]): string =>
    numbers.length > MOST_LISTED
      ? `${withCommas(numbers.length)} rectangles`
      : numbers.map((n) => `#${n}`).join(' ');
  const hit = `overlaps ${listOf(overlaps) || 'nothing'}`;
  return touches.length > 0 ? `${hit}, touches ${listOf(touches)}` : hit;
}
