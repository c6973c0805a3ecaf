import { listed } from '../diagnostics';
import { likeliestForms, OPTIONS, readForm, STATEMENTS, usageOf } from './grammar';
import type { Form, Keyword } from './grammar';
import { NAME_WITH_SPACES } from './hints';
import { parseOptions, splitOptions, startOfOptions, type OptionWords } from './options';
import { declaredName, meantKind } from './statements';
import type { BrokenStatement, LineError, ValidStatement, Statement } from './statements';
import { isEmptyToken, WordReader } from './word-reader';
import { separateNumbers, type Word } from './words';

/** The words after a keyword, valid or not. */
export interface StatementWords {
  /** What stands before the options. */
  readonly operands: readonly Word[];
  readonly options: readonly OptionWords[];
}

export function splitStatement(kind: Keyword, rest: readonly Word[]): StatementWords {
  // The `=` of a `let` does not start an option.
  if (kind === 'let') return { operands: rest, options: [] };
  const split = startOfOptions(rest);
  const operands = split === rest.length ? rest : rest.slice(0, split);
  const whole = kind === 'files' ? operands.length : selectorCount(kind);
  return {
    operands: [...operands.slice(0, whole), ...separateNumbers(operands.slice(whole))],
    options: split === rest.length ? [] : splitOptions(kind, rest.slice(split)),
  };
}

/** How many words a rule has before its numbers. `allow 1x2` is not `allow 1 2`. */
function selectorCount(kind: Keyword): number {
  const { forms, isRule } = STATEMENTS[kind];
  return isRule ? forms[0].parameters.findLastIndex(({ names }) => names) + 1 : 0;
}

export function parseStatement(kind: Keyword, first: Word, rest: readonly Word[]): Statement {
  const keyword = { start: first.start, end: first.end };
  const words = splitStatement(kind, rest);
  const { operands } = words;
  const forms = likeliestForms<object>(STATEMENTS[kind].forms, operands);
  const usage = (): string => usagesOf(kind, forms);
  const reader = new WordReader(operands, operands.at(-1) ?? keyword, usage, STATEMENTS[kind].only);
  const parts = readForm(forms[0], reader);
  const extra = reader.peek();
  if (extra) reader.end(whyTooMany(kind, extra, usage()));
  const { options, error: optionError } = parseOptions(kind, words.options);
  const statement = { kind, keyword, options, ...parts } as ValidStatement;
  const error = reader.error ?? optionError;
  return error ? broken(statement, error) : statement;
}

export function usagesOf(kind: Keyword, forms: readonly Form[] = STATEMENTS[kind].forms): string {
  return listed(
    forms.map((form) => usageOf(kind, form).text),
    'or',
  );
}

function whyTooMany(kind: Keyword, extra: Word, usage: string): string | undefined {
  const option = STATEMENTS[kind].options.find((key) => key === extra.text.toLowerCase());
  if (option) return `An option is written ${option}=${OPTIONS[option].value.usage}.`;
  if (kind === 'test' || kind === 'layer') return NAME_WITH_SPACES;
  if (kind === 'files') return 'A files line has one glob, in double quotes.';
  if (!/^\d/.test(extra.text)) return undefined;
  return `There are too many numbers (decimals take a point, not a comma). Write: ${usage}`;
}

export function broken(statement: Statement, error: LineError): BrokenStatement {
  const { keyword, options } = statement;
  const name = declaredName(statement);
  const size =
    statement.kind === 'field' || statement.kind === 'broken' ? statement.size : undefined;
  return {
    kind: 'broken',
    keyword,
    options,
    error,
    meant: meantKind(statement),
    name: name && !isEmptyToken(name) ? name : undefined,
    // A formula's value is NaN, which passes.
    size: size && !(size.width.value <= 0 || size.height.value <= 0) ? size : undefined,
  };
}
