import { listed, placeOf, type Place } from '../../diagnostics';
import { optionOf, type Option } from '../../syntax';
import type { Count, Puzzle } from '../puzzle';
import { RULES } from '../rules';
import type { Reading } from './reading';

/** The options that only some rules support. */
const MECHANIC_OPTIONS = ['axis', 'push'] as const;

/**
 * With these counts a move can span several slides, so there is no single moment to clear matches.
 */
const COUNTS_WITHOUT_CLEAR: readonly Count[] = ['pieces', 'pushes'];

/** Reads `count=` and `clear=`, and reports options that the rule does not support. */
export function readRuleOptions(reading: Reading): Pick<Puzzle, 'count' | 'clear'> {
  refuseOptions(reading);
  const count = readCount(reading);
  const clear = optionOf(reading.options, 'clear');
  if (!clear) return { count };
  if (!COUNTS_WITHOUT_CLEAR.includes(count)) return { count, clear: clear.value };
  const others = RULES[reading.rule].counts.filter((it) => !COUNTS_WITHOUT_CLEAR.includes(it));
  const message = `clear= does not work with count=${count}. Count ${listed(others, 'or')}.`;
  const ownCount = optionOf(reading.field.options, 'count');
  const culprit = reading.field.options.includes(clear) ? clear : (ownCount ?? clear);
  reading.report('wrong-rule', placeOfValue(reading, culprit), message);
  return { count };
}

function readCount(reading: Reading): Count {
  const { rule, taken } = reading;
  const { counts } = RULES[rule];
  const count = optionOf(reading.options, 'count');
  if (!count || counts.includes(count.value)) return count?.value ?? 'slides';
  const source = taken?.options.includes(count) ? ` ${taken.title} has count=${count.value}.` : '';
  const message = `With slide=${rule}, count= can only be ${listed(counts, 'or')}.${source}`;
  reading.reportUnless('rule', 'wrong-rule', placeOfValue(reading, count), message);
  return 'slides';
}

function placeOfValue({ taken }: Reading, option: Option): Place {
  return taken?.options.includes(option) ? taken.place : placeOf(0, option);
}

function refuseOptions(reading: Reading): void {
  const { header, statements } = reading.field;
  const lines = header ? [{ line: 0, statement: header }, ...statements] : statements;
  for (const key of MECHANIC_OPTIONS) {
    for (const { line, statement } of lines) {
      const option = statement.kind === 'broken' ? undefined : optionOf(statement.options, key);
      if (option) reading.allows(key, { line, start: option.keySpan.start, end: option.end });
    }
  }
  refuseTakenOptions(reading, reading.options, reading.field.options);
}

/**
 * Reports the inherited options (those in `all` but not in `own`) that the rule does not support.
 */
export function refuseTakenOptions(
  reading: Reading,
  all: readonly Option[],
  own: readonly Option[],
): void {
  for (const key of MECHANIC_OPTIONS) {
    if (optionOf(all, key) && !optionOf(own, key)) reading.allowsTaken(key);
  }
}
