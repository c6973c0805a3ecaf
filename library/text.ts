import { RectsDocument, type DocumentSettings } from '../core/document';
import type { FileRules } from '../core/formats';
import { overlapRule, toExact, type Exact } from '../core/geometry';
import { CHECK_OPTION_KEYS, choosesOverlap } from '../core/scene';
import { withoutByteOrderMark } from '../core/syntax';
import { isCoordinate, LIMIT, wrongNumber } from './boxes';
import type { Diagnostic } from './diagnostics';
import { parsedOf, type Parsed } from './fields';
import { entriesOf } from './known-keys';
import { exactOptions, type OverlapOptions } from './overlap-options';

/** Each replaces what the text says, as the command's flag of that name does. */
export interface ParseOptions extends OverlapOptions {
  /** How far inside its field a rectangle must stay. Below 0 it allows an overhang. */
  readonly margin?: number | undefined;
  /** Numbers for the `let` lines of these names. */
  readonly set?: Readonly<Record<string, number>> | undefined;
}

/** Returns the diagnostics of `.rects` text, except those that need the solver. */
export function check(text: string, options: ParseOptions = {}): Diagnostic[] {
  return [...parse(text, options).diagnostics];
}

/** Reads `.rects` text. Its errors become diagnostics, and are never thrown. */
export function parse(text: string, options: ParseOptions = {}): Parsed {
  const flags = flagsOf(options);
  return parsedOf(parseRects(text, flags), flags.set?.keys());
}

/** The library's options or the command's flags, checked and exact. */
export interface Flags extends FileRules {
  readonly set?: ReadonlyMap<string, Exact>;
}

/** `otherKeys` are those that the caller reads itself. */
export function flagsOf(options: ParseOptions, otherKeys: readonly string[] = []): Flags {
  const checkOptions = exactOptions(options, CHECK_OPTION_KEYS, ['set', ...otherKeys]);
  const { set = {} } = options;
  const values = entriesOf('set', set).map(([name, value]): [string, Exact] => {
    if (!isCoordinate(value)) throw wrongNumber(`set.${name}`, value, -LIMIT);
    return [name, toExact(value)];
  });
  return { ...checkOptions, set: new Map(values) };
}

export function parseRects(text: string, flags: Flags, isRulesFile = false): RectsDocument {
  const settings: DocumentSettings = {
    rule: choosesOverlap(flags) ? overlapRule(flags) : undefined,
    margin: flags.margin,
    values: flags.set,
    isRulesFile,
  };
  // Columns count from after a byte order mark, as they do in an editor.
  return RectsDocument.parse(withoutByteOrderMark(checkedText(text)), settings);
}

export function checkedText(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new TypeError("Expected a string. Read a file with the encoding 'utf8'.");
}
