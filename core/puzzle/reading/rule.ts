import { listed, placeOf, type Place } from '../../diagnostics';
import { optionOf, type Option } from '../../syntax';
import type { Count, Puzzle } from '../puzzle';
import { RULES } from '../rules';
import type { ReadContext } from './context';

/** The options that only some rules support. */
const MECHANIC_OPTIONS = ['axis', 'push'] as const;

/**
 * With these counts a move can span several slides, so there is no single moment to clear matches.
 */
const COUNTS_WITHOUT_CLEAR: readonly Count[] = ['pieces', 'pushes'];

/** Reads `count=` and `clear=`, and reports options that the rule does not support. */
export function readRuleOptions(context: ReadContext): Pick<Puzzle, 'count' | 'clear'> {
  checkOptions(context);
  const count = readCount(context);
  const clear = optionOf(context.options, 'clear');
  if (!clear) return { count };
  if (!COUNTS_WITHOUT_CLEAR.includes(count)) return { count, clear: clear.value };
  const others = RULES[context.rule].counts.filter((it) => !COUNTS_WITHOUT_CLEAR.includes(it));
  const message = `clear= does not work with count=${count}. Use count=${listed(others, 'or')}.`;
  const ownCount = optionOf(context.field.options, 'count');
  const cause = context.field.options.includes(clear) ? clear : (ownCount ?? clear);
  context.report('wrong-rule', placeOfValue(context, cause), message);
  return { count };
}

function readCount(context: ReadContext): Count {
  const { rule, inherited } = context;
  const { counts } = RULES[rule];
  const count = optionOf(context.options, 'count');
  if (!count || counts.includes(count.value)) return count?.value ?? 'slides';
  const source = inherited?.options.includes(count)
    ? ` ${inherited.title} has count=${count.value}.`
    : '';
  const message = `With slide=${rule}, count= can only be ${listed(counts, 'or')}.${source}`;
  context.reportUnless('rule', 'wrong-rule', placeOfValue(context, count), message);
  return 'slides';
}

function placeOfValue({ inherited }: ReadContext, option: Option): Place {
  return inherited?.options.includes(option) ? inherited.place : placeOf(0, option);
}

function checkOptions(context: ReadContext): void {
  const { header, statements } = context.field;
  const lines = header ? [{ line: 0, statement: header }, ...statements] : statements;
  for (const key of MECHANIC_OPTIONS) {
    for (const { line, statement } of lines) {
      const option = statement.kind === 'broken' ? undefined : optionOf(statement.options, key);
      if (option) context.allows(key, { line, start: option.keySpan.start, end: option.end });
    }
  }
  checkInheritedOptions(context, context.options, context.field.options);
}

/**
 * Reports the inherited options (those in `all` but not in `own`) that the rule does not support.
 */
export function checkInheritedOptions(
  context: ReadContext,
  all: readonly Option[],
  own: readonly Option[],
): void {
  for (const key of MECHANIC_OPTIONS) {
    if (optionOf(all, key) && !optionOf(own, key)) context.allowsInherited(key);
  }
}
