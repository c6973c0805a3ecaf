// The flags that several commands share.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { columnsError, FORMAT_NAMES, type FormatName } from '../core/formats';
import { MAX_EXACT, type Exact } from '../core/geometry';
import { RULES_FILE_NAME } from '../core/rules';
import { CHECK_OPTION_KEYS, CHECK_OPTIONS, OVERLAP_OPTION_KEYS, rangeError } from '../core/scene';
import type { CheckOption, CheckOptionKey, CheckOptions, NumberRange } from '../core/scene';
import { NUMBER_LIMIT, readNumber } from '../core/syntax';

export const FILE_HELP = "a .rects file, another tool's file, or - for standard input";

export interface FieldFlag {
  readonly field?: string;
}

export function fieldFlag(): Option {
  return new Option('--field <name-or-number>', 'use only this field');
}

export function formatFlag(formats: readonly string[]): Option {
  return new Option('--format <format>', 'how to print the result')
    .choices(formats)
    .default('text');
}

export interface FormatFlags {
  readonly from?: FormatName;
  readonly fieldColumn?: string;
  readonly columns?: string;
  readonly boxes?: string;
}

/** The flags that say how a FILE is read and checked. */
export interface InputFlags extends FormatFlags, CheckOptions {
  readonly set?: ReadonlyMap<string, Exact>;
  /** False for `--no-rules`. */
  readonly rules?: boolean;
  /** False for `--no-baseline`. Only `check` has a baseline. */
  readonly baseline?: boolean;
}

export function fromFlag(): Option {
  const help = "the file's format, if its name and content do not show it";
  return new Option('--from <format>', help).choices(FORMAT_NAMES);
}

export function addFormatFlags(command: Command): Command {
  return command
    .optionsGroup("Other tools' files:")
    .addOption(fromFlag())
    .option(
      '--field-column <column>',
      "a table's column that names each row's image, or - for none",
    )
    .option('--columns <headings>', "a table's headings, separated by spaces", parseColumns)
    .option('--boxes <path>', 'a JSONPath to the boxes in any JSON');
}

export function addInputFlags(command: Command): Command {
  command.optionsGroup('Overriding the file and its rules:');
  for (const key of CHECK_OPTION_KEYS) command.addOption(checkFlag(key));
  command.option('--set <name=number>', 'replace each let of this name; may be repeated', addValue);
  return addFormatFlags(command).option('--no-rules', `apply no ${RULES_FILE_NAME}`);
}

function checkFlag(key: CheckOptionKey): Option {
  const option: CheckOption = CHECK_OPTIONS[key];
  const flag =
    'choices' in option
      ? new Option(`--${key} <rule>`, option.help).choices(option.choices)
      : new Option(`--${key} <n>`, option.help).argParser((text) => parseInRange(text, option));
  const laterRivals = OVERLAP_OPTION_KEYS.slice(OVERLAP_OPTION_KEYS.indexOf(key) + 1);
  return option.definesOverlap ? flag.conflicts(laterRivals) : flag;
}

function parseInRange(text: string, range: NumberRange): Exact {
  const value = parseCoordinate(text);
  const error = rangeError(value, range);
  if (error) throw new InvalidArgumentError(`It must be ${error}.`);
  return value;
}

function addValue(text: string, earlier?: ReadonlyMap<string, Exact>): Map<string, Exact> {
  const cut = text.lastIndexOf('=');
  if (cut < 1) throw new InvalidArgumentError('Expected NAME=NUMBER, such as width=320.');
  const value = parseCoordinate(text.slice(cut + 1).trim());
  return new Map(earlier).set(text.slice(0, cut).trim(), value);
}

function parseColumns(text: string): string {
  const error = columnsError(text);
  if (error) throw new InvalidArgumentError(error);
  return text;
}

export function parseCoordinate(text: string): Exact {
  const value = readNumber(text);
  if (value === undefined) throw new InvalidArgumentError('Expected a number like 12, -3.5 or .5.');
  if (Math.abs(value) > MAX_EXACT) throw new InvalidArgumentError(NUMBER_LIMIT);
  return value;
}

export function parseLength(text: string): Exact {
  return parseInRange(text, { min: 0, max: MAX_EXACT });
}

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}
