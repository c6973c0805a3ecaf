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
import { faultOfColumns, type FileRules, FORMAT_NAMES } from '../formats';
import type { Rule } from '../scene';
import { type FilesStatement, optionOf, readRuleLines, type Token } from '../syntax';
import { faultOfGlob, matcherOf } from './glob';

export interface SectionStatement {
  readonly rule: Rule;
  /** Of each of its words. */
  readonly places: readonly Place[];
}

/** A `files` line, and the lines under it. Lines count from the top of the file. */
export interface Section {
  readonly glob: string;
  readonly line: FileLine;
  /** That of its last statement. */
  readonly lastLine: FileLine;
  readonly globPlace: Place;
  readonly statements: readonly SectionStatement[];
  readonly rules: FileRules;
  readonly matches: (path: string) => boolean;
}

/** A section whose `files` line is wrong matches no file, and is left out. */
export function readSection(written: DocumentSection, errors: Diagnostic[]): Section | undefined {
  const { firstLine, header } = written;
  const statements = readRuleLines(written.statements).map(({ line, statement, rule }) => ({
    rule,
    places: statement.words.map((word) => placeOf(lineInFile(written, line), word)),
  }));
  if (header.kind !== 'files') return undefined;

  const glob = header.glob.value;
  const faults = faultsOf(header);
  for (const { token, message, suggestion } of faults) {
    errors.push(diagnostic('syntax', placeOf(firstLine, token), message, { suggestion }));
  }
  if (faults.length > 0) return undefined;
  return {
    glob,
    line: firstLine,
    lastLine: lineInFile(written, written.statements.at(-1)?.line ?? 0),
    globPlace: placeOf(firstLine, header.glob),
    statements,
    rules: { ...optionsOf(header), statements: statements.map(({ rule }) => rule) },
    matches: matcherOf(glob),
  };
}

function optionsOf({ options }: FilesStatement): FileRules {
  return Object.fromEntries(
    options.map(({ key, value }) => [key === 'field' ? 'fieldColumn' : key, value]),
  );
}

interface Fault {
  readonly token: Token<string>;
  readonly message: string;
  readonly suggestion?: string;
}

/** The parser takes any text for these, since only the readers know what it can be. */
function faultsOf({ glob, options }: FilesStatement): Fault[] {
  const faults: Fault[] = [];
  const add = (token: Token<string>, message: string | undefined, suggestion?: string): void => {
    if (message !== undefined) faults.push({ token, message, suggestion });
  };
  add(glob, faultOfGlob(glob.value));

  const format = optionOf(options, 'format');
  if (format && !FORMAT_NAMES.some((name) => name === format.value)) {
    const nearest = nearestSpelling(format.value, FORMAT_NAMES);
    const advice = didYouMean(nearest) || ` It can be ${listed(FORMAT_NAMES, 'or')}.`;
    add(format, `There is no such format.${advice}`, nearest);
  }
  const columns = optionOf(options, 'columns');
  if (columns) add(columns, faultOfColumns(columns.value));
  const boxes = optionOf(options, 'boxes');
  if (boxes && !boxes.value.startsWith('$')) {
    add(boxes, 'A JSONPath starts with $, as "$.panels[*].gridPos" does.');
  }
  return faults;
}
