import type { TextEdit } from 'vscode-languageserver-types';
import { diagnostic, FILE_START, inFile, lineInField, lineInFile } from '../diagnostics';
import type { Diagnostic, FileLine, Place } from '../diagnostics';
import { FileValues, type Value } from '../evaluation';
import { bisect } from '../geometry';
import { hasStatements, partStarts, readField, readSection } from '../model';
import type { Field, Section } from '../model';
import { showName, type Refusal } from '../scene';
import {
  FILE_LIMITS,
  meantKind,
  Source,
  type Lines,
  type TextChange,
  type TextPosition,
} from '../syntax';
import { queryDiagnostics, type DiagnosticQuery } from './diagnostics';
import type { Document } from './document';
import type { DocumentField, RectsField, RectsLayout, DocumentSection } from './fields';
import { FieldBuilder, type DocumentSettings } from './field-builder';

const TOO_LARGE = diagnostic('limit', FILE_START, FILE_LIMITS);

/** A field, a `files` section, or the lines above the first of them. */
type Part = Field | Section;

/** One version of a `.rects` file. It is immutable, and an edit parses again only the fields that it touches. */
export class RectsDocument implements Document {
  readonly fields: readonly RectsField[];
  readonly sections: readonly DocumentSection[];
  readonly values: FileValues;
  readonly imported = undefined;
  readonly readOnlyReason = undefined;
  /** The errors above the first `field` line, in sections, or of a file that is too large. */
  private readonly strayDiagnostics: readonly Diagnostic[];
  private readonly firstLines: number[] = [];
  private knownDuplicateNames: readonly Diagnostic[] | undefined;
  /** For each part, its field if it is one. */
  private readonly fieldOfPart: readonly (RectsField | undefined)[];

  /** `parts` cover all lines. `before` has, for each, the field that was there before an edit. */
  private constructor(
    readonly source: Source,
    readonly settings: DocumentSettings,
    private readonly parts: readonly Part[],
    before: readonly (RectsField | undefined)[] = [],
    values?: FileValues,
  ) {
    const top = parts.at(0);
    const preamble = top && isField(top) && !hasStatements(top) ? top : undefined;
    this.values = values ?? fileValuesOf(parts, settings);
    const builder = new FieldBuilder(settings, this.values);
    const fields: RectsField[] = [];
    const sections: DocumentSection[] = [];
    let firstLine = 0;
    this.fieldOfPart = parts.map((part, at) => {
      const start = firstLine;
      this.firstLines.push(start);
      firstLine += part.text.lineCount;
      if (!isField(part)) sections.push({ ...part, firstLine: start });
      if (!isField(part) || part === preamble) return undefined;
      return (fields[fields.length] = builder.build(part, fields.length, start, before[at]));
    });
    this.fields = fields;
    this.sections = sections;
    this.strayDiagnostics = [
      ...(top ? (preamble?.errors ?? []) : [TOO_LARGE]),
      ...this.values.diagnostics,
      ...sections.flatMap((it) => it.errors.map((error) => inFile(it, error))),
    ];
  }

  static parse(text: string, settings?: DocumentSettings): RectsDocument {
    return RectsDocument.of(Source.of(text), settings);
  }

  static of(source: Source, settings: DocumentSettings = {}): RectsDocument {
    const parts = source.isTooLarge ? [] : readParts(source, settings, [], true);
    return new RectsDocument(source, settings, parts);
  }

  get text(): string {
    return this.source.text();
  }

  get rects(): this {
    return this;
  }

  get puzzles(): this {
    return this;
  }

  diagnostics(query: DiagnosticQuery = {}): Iterable<Diagnostic> {
    const { fields } = this;
    return queryDiagnostics({ fields, outer: this.outerDiagnostics(query) }, query);
  }

  lineText(line: FileLine): string {
    return this.source.line(line);
  }

  startOf({ firstLine }: DocumentField): Place {
    return this.placeOfPuzzleLine(firstLine);
  }

  rectNear({ line }: TextPosition): { field: RectsLayout; n: number } | undefined {
    const field = this.fieldAt(line);
    if (field?.kind !== 'layout') return undefined;
    const n = field.origins.numberAt(lineInField(field, line));
    return n === undefined ? undefined : { field, n };
  }

  imagePaths(): string[] {
    return [];
  }

  placeOfPuzzleLine(line: FileLine): Place {
    return { line, start: 0, end: 0 };
  }

  edit(changes: readonly TextChange[]): this {
    const source = changes.reduce((before, change) => before.edit(change), this.source);
    return this.withSource(source) as this;
  }

  withEdits(edits: readonly TextEdit[]): this {
    // From the last to the first, so that each leaves the ranges of the others valid.
    const sorted = edits.toSorted(
      ({ range: { start: a } }, { range: { start: b } }) =>
        a.line - b.line || a.character - b.character,
    );
    return this.edit(sorted.reverse().map(({ range, newText }) => ({ range, text: newText })));
  }

  deletionOf(): Refusal {
    return { refusal: 'A .rects file has statements, and no objects.' };
  }

  withSource(source: Source): RectsDocument {
    if (source === this.source) return this;
    const { parts, fieldOfPart, firstLines, settings } = this;
    if (parts.length === 0 || source.isTooLarge) return RectsDocument.of(source, settings);

    const { start, removed, added } = source.changedSince(this.source);
    // From the line above, since deleting a `field` line joins two fields.
    const first = this.partAt(Math.max(start - 1, 0));
    const end = this.partAt(Math.max(start + removed - 1, 0)) + 1;
    const to = (firstLines.at(end) ?? this.source.lineCount) + added - removed;
    const text = source.excerpt(firstLines[first], to);
    const isWhole = first === 0 && end === parts.length;
    const reread = readParts(text, settings, parts.slice(first, end), isWhole);
    const replaced = fieldOfPart.slice(first, end);
    return new RectsDocument(
      source,
      settings,
      parts.slice(0, first).concat(reread, parts.slice(end)),
      fieldOfPart.slice(0, first).concat(
        reread.map((_, at) => replaced.at(at)),
        fieldOfPart.slice(end),
      ),
      first > 0 ? this.values : undefined,
    );
  }

  get isRulesFile(): boolean {
    return this.settings.isRulesFile ?? false;
  }

  fieldAt(line: FileLine): RectsField | undefined {
    return this.fieldOfPart[this.partAt(line)];
  }

  /** Returns the file's values that a field does not shadow, then its own, with lines in the file. */
  valuesSeenBy(field: RectsLayout): Value[] {
    const own = field.evaluation.values.map((it) => inFile(field, it));
    const hiding = new Set(own.map(({ name }) => name));
    return [...this.values.all.filter(({ name }) => !hiding.has(name)), ...own];
  }

  hasValue(name: string): boolean {
    const declares = (field: RectsField): boolean =>
      field.kind === 'layout' && field.evaluation.values.some((it) => it.name === name);
    return this.values.numbers.has(name) || this.fields.some(declares);
  }

  /** Returns the diagnostics that no field can compute by itself. */
  private outerDiagnostics({ field, verdicts = [] }: DiagnosticQuery): readonly Diagnostic[] {
    if (field === 'none') return this.strayDiagnostics;
    const all = [...this.strayDiagnostics, ...this.duplicateNames, ...verdicts];
    if (!field) return all;
    const end = lineInFile(field, this.fields[field.number].parsed.text.lineCount);
    const own = all.filter(({ line }) => field.firstLine <= line && line < end);
    const inherited = field.kind === 'layout' ? (field.outerErrors ?? []) : [];
    return [...new Set([...inherited, ...own])];
  }

  private get duplicateNames(): readonly Diagnostic[] {
    return (this.knownDuplicateNames ??= duplicateFieldNames(this.fields));
  }

  private partAt(line: number): number {
    return bisect(this.parts.length, (at) => this.firstLines[at] > line) - 1;
  }
}

function duplicateFieldNames(fields: readonly RectsField[]): Diagnostic[] {
  const firsts = new Map<string, RectsField>();
  const placeOf = ({ parsed, firstLine }: RectsField): Place => ({
    ...parsed.place,
    line: firstLine,
  });
  return fields.flatMap((field) => {
    const { name } = field;
    if (name === undefined) return [];
    const first = firsts.get(name);
    if (!first) {
      firsts.set(name, field);
      return [];
    }
    const message = `Field ${first.number} is already called ${showName(name)}.`;
    const related = [{ ...placeOf(first), message: `The first ${showName(name)}` }];
    return diagnostic('duplicate-name', placeOf(field), message, { related });
  });
}

function isField(part: Part): part is Field {
  return 'kind' in part;
}

/** `replaced` are the parts that were here before an edit, whose pages can be reused. */
function readParts(
  text: Lines,
  settings: DocumentSettings,
  replaced: readonly Part[],
  isWhole: boolean,
): Part[] {
  const { isRulesFile = false } = settings;
  return partStarts(text, isRulesFile).map(({ line, isSection }, at, starts) => {
    const lines = text.excerpt(line, starts.at(at + 1)?.line ?? text.lineCount);
    if (isSection) return readSection(lines, isRulesFile);
    const earlier = replaced.at(at);
    return readField(
      lines,
      earlier && isField(earlier) ? earlier : undefined,
      isWhole && starts.length === 1,
    );
  });
}

/** In a file with no `field` line, the `let` lines belong to its one field, if it has one. */
function fileValuesOf(parts: readonly Part[], { values }: DocumentSettings): FileValues {
  const top = parts.at(0);
  if (!top || !isField(top) || top.header || (parts.length === 1 && hasStatements(top)))
    return FileValues.NONE;
  const lets = top.text.statements().filter(({ statement }) => meantKind(statement) === 'let');
  return lets.length > 0 ? new FileValues(lets, values) : FileValues.NONE;
}
