// Answers a `DiagnosticQuery` for a document of any format. There may be millions of diagnostics on
// rectangles, so each is known at first only by its position, and is built when it is read.
import { byPlace, counted, diagnostic, inFile, lineInField, lineInFile } from '../diagnostics';
import type { Diagnostic, FileLine } from '../diagnostics';
import { countMarks } from '../layout';
import type { DiagnosticQuery } from './document';
import type { DocumentField, DocumentLayout } from './fields';
import { failedProbes, idleRules, probeDiagnosticOf, unknownWords } from './layout-diagnostics';
import { rectDiagnosticsOf, reportedMarks } from './layout-diagnostics';

/** What a document knows beyond its fields' own diagnostics. */
export interface DiagnosticSource {
  readonly fields: readonly DocumentField[];
  /** The diagnostics that no field computes, already narrowed to the query's field. */
  readonly outer: readonly Diagnostic[];
  /** Whether fields, and the rectangles of each, are numbered in the order of the text. */
  readonly isInTextOrder: boolean;
}

/** Above this many fields, the searches of each are freed after use, or they would fill the heap. */
const MAX_REMEMBERED = 1000;

/** Where the text is in another order than the fields, this many rectangles are built at a time. */
const [FIRST_BATCH, MAX_BATCH] = [256, 65_536];

export function* queryDiagnostics(
  source: DiagnosticSource,
  { field, only, lines, limit }: DiagnosticQuery,
): Generator<Diagnostic> {
  const all = field === undefined ? source.fields : field === 'none' ? [] : [field];
  const fields = lines && source.isInTextOrder ? fieldsOnLines(all, lines) : all;
  const isOnLines = ({ line }: Diagnostic): boolean =>
    !lines || (lines.first <= line && line <= lines.last);
  const ofFields = (some: readonly DocumentField[]): Diagnostic[] =>
    some.flatMap((it) => statementDiagnostics(it, only === 'invalid'));
  const listed = (some: readonly DocumentField[]): Diagnostic[] =>
    [...source.outer, ...ofFields(some)].filter(isOnLines).sort(byPlace);
  const layouts = fields.filter((it) => it.kind === 'layout');

  if (only === 'invalid') yield* listed(fields).filter(makesInvalid);
  else if (only === 'statements') yield* listed(fields);
  else if (only) yield* merged(listed(fields), layouts.flatMap(probeAnswers).filter(isOnLines));
  else if (lines) yield* merged(listed(fields), onLines(layouts, lines).sort(byPlace));
  else if (limit) yield* nearest(listed(fields), layouts, source.isInTextOrder, limit);
  else if (source.isInTextOrder) yield* merged(listed([]), fieldByField(fields));
  else yield* merged(listed(fields), inBatches(layouts));
}

function makesInvalid({ severity, code }: Diagnostic): boolean {
  return severity === 'error' && code !== 'test-failed';
}

/** Returns a field's diagnostics that are not about one rectangle, with their lines in the file. */
function statementDiagnostics(field: DocumentField, withoutSearch = false): Diagnostic[] {
  const own =
    field.kind === 'puzzle'
      ? [...field.field.errors, ...field.check.diagnostics]
      : [
          ...field.diagnostics,
          ...unknownWords(field),
          ...(withoutSearch ? [] : [...failedProbes(field), ...idleRules(field)]),
        ];
  return own.map((it) => inFile(field, it));
}

function probeAnswers(field: DocumentLayout): Diagnostic[] {
  return field.probes.map((probe) => inFile(field, probeDiagnosticOf(field, probe)));
}

function fieldsOnLines(
  fields: readonly DocumentField[],
  { first, last }: NonNullable<DiagnosticQuery['lines']>,
): DocumentField[] {
  return fields.filter(
    ({ firstLine }, at) => firstLine <= last && (fields.at(at + 1)?.firstLine ?? Infinity) > first,
  );
}

/** Merges two sorted sequences. */
function* merged(list: readonly Diagnostic[], rest: Iterable<Diagnostic>): Generator<Diagnostic> {
  let next = 0;
  for (const found of rest) {
    while (next < list.length && byPlace(list[next], found) <= 0) yield list[next++];
    yield found;
  }
  yield* list.slice(next);
}

function* fieldByField(fields: readonly DocumentField[]): Generator<Diagnostic> {
  for (const field of fields) {
    const statements = statementDiagnostics(field).sort(byPlace);
    yield* merged(statements, field.kind === 'layout' ? rectsAndProbes(field) : []);
    if (field.kind === 'layout' && fields.length > MAX_REMEMBERED) field.layout.forget();
  }
}

function* rectsAndProbes(field: DocumentLayout): Generator<Diagnostic> {
  const { probes, origins } = field;
  const marks = reportedMarks(field);
  let next = 0;
  for (let n = 0; n <= marks.length; n++) {
    if (n < marks.length && marks[n] === 0) continue;
    while (next < probes.length && (n === marks.length || probes[next].line < origins.line(n))) {
      yield inFile(field, probeDiagnosticOf(field, probes[next++]));
    }
    if (n < marks.length) yield* rectDiagnosticsOf(field, n);
  }
}

/** A rectangle that has diagnostics, which are not built yet. */
interface MarkedRect {
  readonly field: DocumentLayout;
  readonly n: number;
  readonly line: FileLine;
  readonly start: number;
}

function markedRect(field: DocumentLayout, n: number): MarkedRect {
  const { line, start } = field.origins.place(n);
  return { field, n, line: lineInFile(field, line), start };
}

function markedRectsOf(field: DocumentLayout): MarkedRect[] {
  const marks = reportedMarks(field);
  const marked: MarkedRect[] = [];
  for (let n = 0; n < marks.length; n++) if (marks[n] !== 0) marked.push(markedRect(field, n));
  return marked;
}

/** Builds field by field, since a large label set keeps the scenes of only a few images. */
function build(rects: readonly MarkedRect[]): Diagnostic[] {
  return rects
    .toSorted((a, b) => a.field.number - b.field.number)
    .flatMap(({ field, n }) => rectDiagnosticsOf(field, n));
}

function* inBatches(layouts: readonly DocumentLayout[]): Generator<Diagnostic> {
  const rects = layouts.flatMap(markedRectsOf).sort(byPlace);
  for (let from = 0, size = FIRST_BATCH; from < rects.length;) {
    yield* build(rects.slice(from, (from += size))).sort(byPlace);
    size = Math.min(4 * size, MAX_BATCH);
  }
}

function onLines(
  layouts: readonly DocumentLayout[],
  { first, last }: NonNullable<DiagnosticQuery['lines']>,
): Diagnostic[] {
  return layouts.flatMap((field) => {
    const [from, to] = [lineInField(field, first), lineInField(field, last)];
    const rects = field.origins.onLines(from, to);
    const probes = field.probes.filter(({ line }) => from <= line && line <= to);
    return [
      ...rects.flatMap((n) => rectDiagnosticsOf(field, n)),
      ...probes.map((it) => inFile(field, probeDiagnosticOf(field, it))),
    ];
  });
}

function nearest(
  listed: readonly Diagnostic[],
  layouts: readonly DocumentLayout[],
  isInTextOrder: boolean,
  { count, nearLine }: NonNullable<DiagnosticQuery['limit']>,
): Diagnostic[] {
  interface Candidate {
    readonly line: FileLine;
    readonly isError?: boolean;
    readonly build: () => Diagnostic[];
  }
  const candidates = listed.map((it): Candidate => ({
    line: it.line,
    isError: it.severity === 'error',
    build: () => [it],
  }));
  let total = candidates.length;
  for (const field of layouts) {
    total += countMarks(reportedMarks(field)) + field.probes.length;
    const rects = isInTextOrder ? markedNear(field, nearLine, count) : markedRectsOf(field);
    for (const { line, n } of rects) {
      candidates.push({ line, build: () => rectDiagnosticsOf(field, n) });
    }
    for (const probe of field.probes) {
      const line = lineInFile(field, probe.line);
      candidates.push({ line, build: () => [inFile(field, probeDiagnosticOf(field, probe))] });
    }
  }

  const distance = ({ line }: Candidate): number => Math.abs(line - nearLine);
  candidates.sort(
    (a, b) => Number(b.isError ?? 0) - Number(a.isError ?? 0) || distance(a) - distance(b),
  );
  const room = total <= count ? total : count - 1;
  const chosen: Diagnostic[] = [];
  for (let at = 0; chosen.length < room; at++) chosen.push(...candidates[at].build());
  const shown = chosen.slice(0, room).sort(byPlace);
  return total > room ? [leftOut(total - room), ...shown] : shown;
}

/** Returns up to `count` marked rectangles on each side of a line. */
function markedNear(
  field: DocumentLayout,
  nearLine: FileLine,
  count: number,
): Pick<MarkedRect, 'line' | 'n'>[] {
  const { origins } = field;
  const marks = reportedMarks(field);
  const below = origins.countAbove(lineInField(field, nearLine));
  const marked = [];
  for (const step of [-1, 1]) {
    const enough: number = marked.length + count;
    for (let n = step < 0 ? below - 1 : below; n >= 0 && n < marks.length; n += step) {
      if (marks[n] === 0) continue;
      if (marked.push({ n, line: lineInFile(field, origins.line(n)) }) === enough) break;
    }
  }
  return marked;
}

function leftOut(count: number): Diagnostic {
  const message = `${counted(count, 'more problem')} not shown. Errors come first, then those nearest to your last edit. The command rects check lists them all.`;
  return diagnostic('left-out', { line: 0, start: 0, end: 0 }, message);
}
