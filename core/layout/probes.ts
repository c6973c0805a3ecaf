import { finding, placeOf, type Finding } from '../findings/finding';
import { counted, listed, withCommas } from '../findings/prose';
import { boxOf, depth, type Box } from '../geometry/box';
import type { BoxIndex } from '../geometry/box-index';
import type { RectTable } from '../model/rect-table';
import { showName } from '../syntax/names';
import { optionOf, type BoxTokens, type Placed, type ProbeStatement } from '../syntax/statements';
import { TOUCHING } from './overlap-rule';
import type { Pairing } from './pairing';

/** A message lists no more rectangles than this; `rects query` lists them all. */
const MOST_LISTED = 100;

/** Rectangle numbers, ascending. */
export interface ProbeAnswer {
  readonly overlaps: readonly number[];
  readonly touches: readonly number[];
}

export interface Probe extends Placed<ProbeStatement> {
  readonly box: Box;
}

export function boxOfTokens({ left, top, width, height }: BoxTokens): Box {
  return boxOf(left.value, top.value, width.value, height.value);
}

export function answerProbe({ rects, rule }: Pairing, index: BoxIndex, box: Box): ProbeAnswer {
  const overlaps: number[] = [];
  const touches: number[] = [];
  const overlapAbove = Math.min(rule.overlapAbove, 0);
  const visit = (n: number): boolean => {
    (depth(box, rects.box(n)) > overlapAbove ? overlaps : touches).push(n);
    return true;
  };
  index.search({ box, deeperThan: TOUCHING, visit });
  return { overlaps: overlaps.sort((a, b) => a - b), touches: touches.sort((a, b) => a - b) };
}

/** `overlaps 2 rectangles: #3 and #17 door; it touches 1: #5`. */
export function describeAnswer(
  rects: RectTable,
  { overlaps, touches }: ProbeAnswer,
  most = MOST_LISTED,
): string {
  const hit =
    overlaps.length > 0
      ? `overlaps ${counted(overlaps.length, 'rectangle')}: ${listOf(rects, overlaps, most)}`
      : 'overlaps nothing';
  if (touches.length === 0) return hit;
  return `${hit}; it touches ${withCommas(touches.length)}: ${listOf(rects, touches, most)}`;
}

export function probeFindings(rects: RectTable, probe: Probe, answer: ProbeAnswer): Finding[] {
  const { line, statement } = probe;
  const who = statement.name ? `Probe ${showName(statement.name.value)}` : 'The probe';
  const related = [...answer.overlaps, ...answer.touches].slice(0, MOST_LISTED).map((n, at) => ({
    ...rects.place(n),
    message: `${at < answer.overlaps.length ? 'Overlaps' : 'Touches'} ${numberAndName(rects, n)}`,
  }));
  const place = placeOf(line, statement.name ?? statement.keyword);
  const findings = [
    finding('probe', place, `${who} ${describeAnswer(rects, answer)}.`, { related }),
  ];

  const hits = optionOf(statement.options, 'hits');
  if (hits && !mayHit(hits.value, rects, answer)) {
    const actual = counted(answer.overlaps.length, 'rectangle');
    const message = `${who} overlaps ${actual}, not ${withCommas(hits.value)}.`;
    findings.push(
      finding('test-failed', { line, start: hits.keySpan.start, end: hits.end }, message),
    );
  }
  return findings;
}

/** A rectangle whose line is broken may be one of the hits. */
function mayHit(claimed: number, rects: RectTable, { overlaps }: ProbeAnswer): boolean {
  const missing = claimed - overlaps.length;
  return missing === 0 || (missing > 0 && missing <= rects.brokenCount);
}

function listOf(rects: RectTable, numbers: readonly number[], most: number): string {
  const items = numbers.slice(0, most).map((n) => numberAndName(rects, n));
  if (numbers.length > most) items.push(`${withCommas(numbers.length - most)} more`);
  return listed(items);
}

function numberAndName(rects: RectTable, n: number): string {
  const name = rects.name(n);
  return name === undefined ? `#${n}` : `#${n} ${showName(name)}`;
}
