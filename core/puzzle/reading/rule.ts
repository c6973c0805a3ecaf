import { placeOf } from '../../findings/finding';
import { listed } from '../../findings/prose';
import { optionOf } from '../../syntax/statements';
import type { Count, Rule } from '../puzzle';
import { RULES } from '../rules';
import type { Reading } from './reading';

/** How pieces slide and how moves are counted. What the rule has no use for is reported. */
export function readRule(reading: Reading): { rule: Rule; count: Count } {
  const { header, options } = reading.field;
  const slide = optionOf(options, 'slide');
  if (!slide && header?.kind === 'broken') reading.doubt('rule');
  const rule = slide?.value ?? 'step';
  if (rule === 'shift') refuseAxes(reading);

  const count = optionOf(options, 'count');
  if (!count || RULES[rule].counts.includes(count.value))
    return { rule, count: count?.value ?? 'slides' };
  const message = `With slide=${rule}, count= can only be ${listed(RULES[rule].counts, 'or')}.`;
  reading.report('wrong-rule', placeOf(0, count), message);
  return { rule, count: 'slides' };
}

function refuseAxes(reading: Reading): void {
  const { header, statements } = reading.field;
  const lines = header ? [{ line: 0, statement: header }, ...statements] : statements;
  for (const { line, statement } of lines) {
    const axis = statement.kind === 'broken' ? undefined : optionOf(statement.options, 'axis');
    if (!axis) continue;
    const message = 'axis= has no meaning with slide=shift, where whole rows and columns move.';
    reading.report('wrong-rule', { line, start: axis.keySpan.start, end: axis.end }, message);
  }
}
