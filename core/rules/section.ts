import type { DocumentSection } from '../document';
import {
  didYouMean,
  diagnostic,
  type Diagnostic,
  type FileLine,
  lineInFile,
  listed,
  nearestSpelling,
  type Place,
  placeOf,
} from '../diagnostics';
import { columnsError, type FileRules, FORMAT_NAMES } from '../formats';
import type { Rule } from '../scene';
import { type FilesStatement, optionOf, readRuleLines, type Token } from '../syntax';
import { Glob, globError } from './glob';

export interface SectionStatement {
  readonly rule: Rule;
  /** The place of each of its selectors. */
  readonly places: readonly Place[];
}

/** A `files` line, and the lines under it. Lines count from the top of the file. */
export interface Section {
  readonly glob: Glob;
  readonly line: FileLine;
  /** The line of its last statement. */
  readonly lastLine: FileLine;
  readonly globPlace: Place;
  readonly statements: readonly SectionStatement[];
  readonly rules: FileRules;
}

/** A section whose `files` line is wrong matches no file, and is left out. */
export function readSection(written: DocumentSection, errors: Diagnostic[]): Section | undefined {
  const { firstLine, header } = written;
  const statements = readRuleLines(written.statements).map(({ line, statement, rule }) => ({
    rule,
    places: statement.selectors.map((selector) => placeOf(lineInFile(written, line), selector)),
  }));
  if (header.kind !== 'files') return undefined;

  const glob = new Glob(header.glob.value);
  const valueErrors = valueErrorsOf(header);
  for (const { token, message, suggestion } of valueErrors) {
    errors.push(diagnostic('syntax', placeOf(firstLine, token), message, { suggestion }));
  }
  if (valueErrors.length > 0) return undefined;
  return {
    glob,
    line: firstLine,
    lastLine: lineInFile(written, written.statements.at(-1)?.line ?? 0),
    globPlace: placeOf(firstLine, header.glob),
    statements,
    rules: { ...optionsOf(header), statements: statements.map(({ rule }) => rule) },
  };
}

function optionsOf({ options }: FilesStatement): FileRules {
  return Object.fromEntries(
    options.map(({ key, value }) => [key === 'field' ? 'fieldColumn' : key, value]),
  );
}

interface ValueError {
  readonly token: Token<string>;
  readonly message: string;
  readonly suggestion?: string;
}

/** The parser takes any text for these, since only the readers know the valid values. */
function valueErrorsOf({ glob, options }: FilesStatement): ValueError[] {
  const valueErrors: ValueError[] = [];
  const add = (token: Token<string>, message: string | undefined, suggestion?: string): void => {
    if (message !== undefined) valueErrors.push({ token, message, suggestion });
  };
  add(glob, globError(glob.value));

  const format = optionOf(options, 'format');
  if (format && !FORMAT_NAMES.some((name) => name === format.value)) {
    const nearest = nearestSpelling(format.value, FORMAT_NAMES);
    const advice = didYouMean(nearest) || ` It can be ${listed(FORMAT_NAMES, 'or')}.`;
    add(format, `There is no such format.${advice}`, nearest);
  }
  const columns = optionOf(options, 'columns');
  if (columns) add(columns, columnsError(columns.value));
  const boxes = optionOf(options, 'boxes');
  if (boxes && !boxes.value.startsWith('$')) {
    add(boxes, 'A JSONPath starts with $, as "$.panels[*].gridPos" does.');
  }
  return valueErrors;
}
