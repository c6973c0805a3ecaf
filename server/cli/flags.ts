// The flags that several commands share.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_EXACT, type Exact } from '../../core/geometry/exact';
import { overlapRule, type OverlapRule } from '../../core/geometry/overlap-rule';
import { OPTION_CHOICES } from '../../core/syntax/grammar';
import { NUMBER_LIMIT } from '../../core/syntax/limits';
import { readNumber } from '../../core/syntax/words';

export const FILE_HELP = 'a .rects file, - for standard input, or a file that import reads';

export interface FieldFlag {
  readonly field?: string;
}

export function fieldFlag(): Option {
  return new Option('--field <name-or-number>', 'cover only this field');
}

export function formatFlag(formats: readonly string[]): Option {
  return new Option('--format <format>', 'how to print the result')
    .choices(formats)
    .default('text');
}

export interface RuleFlags {
  readonly touching?: string;
  readonly tolerance?: Exact;
  readonly gap?: Exact;
}

export function addRuleFlags(command: Command): Command {
  return command
    .addOption(
      new Option(
        '--touching <rule>',
        "whether touching edges overlap, instead of each layout's rule",
      )
        .choices(OPTION_CHOICES.touching)
        .conflicts(['tolerance', 'gap']),
    )
    .addOption(
      new Option('--tolerance <n>', 'let rectangles overlap this deep')
        .argParser(parseLength)
        .conflicts('gap'),
    )
    .addOption(new Option('--gap <n>', 'keep rectangles this far apart').argParser(parseLength));
}

export function ruleOf(flags: RuleFlags): OverlapRule | undefined {
  return (flags.touching ?? flags.tolerance ?? flags.gap) === undefined
    ? undefined
    : overlapRule(flags);
}

export function parseCoordinate(text: string): Exact {
  const value = readNumber(text);
  if (value === undefined) throw new InvalidArgumentError('Expected a number like 12, -3.5 or .5.');
  if (Math.abs(value) > MAX_EXACT) throw new InvalidArgumentError(NUMBER_LIMIT);
  return value;
}

export function parseLength(text: string): Exact {
  const value = parseCoordinate(text);
  if (value < 0) throw new InvalidArgumentError('It must be at least 0.');
  return value;
}

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}
