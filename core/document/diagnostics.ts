// Answers a `DiagnosticQuery` for a document of any format. There may be millions of diagnostics on
// rectangles, so each is known at first only by its position, and is built when it is read.
import {
  byPlace,
  counted,
  diagnostic,
  FILE_START,
  inFile,
  lineInField,
  lineInFile,
} from '../diagnostics';
import type { Diagnostic, FileLine } from '../diagnostics';
import { countProblems, flagOf, overlap } from '../layout';
import type { TextPosition } from '../syntax';
import type { DocumentField, DocumentLayout } from './fields';
import { probeAnswer, ruleDiagnostics, unknownSelectors } from './layout-diagnostics';
import { shownDiagnosticsOf, shownProblems } from './rect-diagnostics';
import { routeReports, type RouteEffort } from './routes';

export interface TextRange {
  readonly start: TextPosition;
  readonly end: TextPosition;
}

/** Selects diagnostics. The default is all of them. */
export interface DiagnosticQuery {
  /** Only those of one field, with the errors elsewhere that affect it; or those in no field. */
  readonly field?: DocumentField | 'none';
  /**
   * `invalid`: only the errors that leave the file's meaning unknown, which takes no search.
   * `statements`: all but the diagnostics of rectangles and the answers of probes.
   */
  readonly only?: 'invalid' | 'statements';
  /** Leaves out the overlaps between rectangles, for a caller that lists `overlapGroups` itself. */
  readonly withoutOverlaps?: boolean;
  /** Only those on the lines of a range or, in another tool's file, of the objects that it meets. */
  readonly range?: TextRange;
  /** Only those that pass this test. It runs before `limit`. */
  readonly filter?: (diagnostic: Diagnostic) => boolean;
  /**
   * At most `count`: errors first, then those nearest to `nearLine`. If there are more, the first
   * is a `left-out` that says so. It does not combine with `only` or `range`.
   */
  readonly limit?: { readonly count: number; readonly nearLine: FileLine };
  /** The default is `quick` for an editor's query, which has `only`, `range` or `limit`. */
  readonly routes?: RouteEffort;
  /** The solver's diagnostics, which are computed elsewhere, to merge in. */
  readonly verdicts?: readonly Diagnostic[];
}

/** What a document supplies, beyond its fields' own diagnostics. */
export interface DiagnosticSource {
  readonly fields: readonly DocumentField[];
  /** The diagnostics that no field computes, already narrowed to the query's field. */
  readonly outer: readonly Diagnostic[];
  /** Finds the rectangles in a range. Only for a file that does not list them field by field. */
  readonly rectsIn?: (range: TextRange) => FieldRect[];
}

export interface FieldRect {
  readonly field: DocumentLayout;
  readonly n: number;
}

/** Above this many fields, the searches of each are freed after use, or they would fill the heap. */
const MAX_REMEMBERED = 1000;

/** Where the text is in another order than the fields, this many rectangles are built at a time. */
const [FIRST_BATCH, MAX_BATCH] = [256, 65_536];

export function queryDiagnostics(
  source: DiagnosticSource,
  query: DiagnosticQuery,
): Iterable<Diagnostic> {
  const { limit, filter } = query;
  const selection = new Selection(source, query);
  return limit ? selection.nearest(limit.count, limit.nearLine) : filtered(selection, filter);
}

function* filtered(selection: Selection, filter: DiagnosticQuery['filter']): Generator<Diagnostic> {
  for (const found of selection.all()) if (!filter || filter(found)) yield found;
}

/** Diagnostics that are not built yet. */
interface Pending {
  readonly line: FileLine;
  readonly isError?: boolean;
  readonly build: () => Diagnostic[];
}

/** A rectangle that has diagnostics, and where they go. */
interface PendingRect extends FieldRect {
  readonly line: FileLine;
  readonly start: number;
}

class Selection {
  private readonly fields: readonly DocumentField[];
  private readonly layouts: readonly DocumentLayout[];
  private readonly isInTextOrder: boolean;
  /** Has the flags of the checks that the query wants. */
  private readonly mask: number;

  constructor(
    private readonly source: DiagnosticSource,
    private readonly query: DiagnosticQuery,
  ) {
    const { field, range, withoutOverlaps } = query;
    const all = field === undefined ? source.fields : field === 'none' ? [] : [field];
    this.isInTextOrder = !source.rectsIn;
    this.fields = range && this.isInTextOrder ? fieldsIn(all, range) : all;
    this.layouts = this.fields.filter((it) => it.kind === 'layout');
    this.mask = withoutOverlaps ? ~flagOf(overlap) : ~0;
  }

  all(): Iterable<Diagnostic> {
    const { fields, query } = this;
    if (query.only === 'invalid') return this.statements(fields).filter(makesInvalid);
    if (query.only === 'statements') return this.statements(fields);
    if (query.range) return merged(this.statements(fields), this.inRange(query.range));
    return this.isInTextOrder
      ? merged(this.statements([]), this.fieldByField())
      : merged(this.statements(fields), this.inBatches());
  }

  nearest(count: number, nearLine: FileLine): Diagnostic[] {
    const { filter } = this.query;
    const statements = this.statements(this.fields);
    const chosen: Diagnostic[] = [];
    // A filter may reject any number, so the window widens until enough have passed.
    let total = 0;
    for (
      let next = 0, size = this.isInTextOrder ? count + 1 : Infinity;
      chosen.length <= count;
      size *= 8
    ) {
      const { pending, all } = this.pendingNear(statements, nearLine, size);
      total = all;
      for (; next < Math.min(size, pending.length) && chosen.length <= count; next++) {
        for (const found of pending[next].build()) if (!filter || filter(found)) chosen.push(found);
      }
      if (pending.length < size) break;
    }
    if (chosen.length <= count) return chosen.sort(byPlace);
    const shown = chosen.slice(0, count - 1).sort(byPlace);
    // With a filter, counting the rest would mean building them all.
    const rest = filter ? undefined : total - shown.length;
    return [leftOut(rest), ...shown];
  }

  /** Lists at least the first `size`: errors, then by distance from a line. Also counts them all. */
  private pendingNear(
    statements: readonly Diagnostic[],
    nearLine: FileLine,
    size: number,
  ): { pending: Pending[]; all: number } {
    const pending = statements.map((it): Pending => ({
      line: it.line,
      isError: it.severity === 'error',
      build: () => [it],
    }));
    let all = pending.length;
    for (const field of this.layouts) {
      all += countProblems(field.layout, shownProblems(field)) + field.probes.length;
      const rects = this.isInTextOrder ? rectsNear(field, nearLine, size) : pendingRectsOf(field);
      for (const { line, n } of rects) pending.push({ line, build: () => this.ofRect(field, n) });
      for (const probe of field.probes) {
        const line = lineInFile(field, probe.line);
        pending.push({ line, build: () => [probeAnswer(field, probe)] });
      }
    }
    const distance = ({ line }: Pending): number => Math.abs(line - nearLine);
    pending.sort(
      (a, b) => Number(b.isError ?? 0) - Number(a.isError ?? 0) || distance(a) - distance(b),
    );
    return { pending, all };
  }

  /** Returns the outer diagnostics, and those of some fields that are about no rectangle or probe. */
  private statements(fields: readonly DocumentField[]): Diagnostic[] {
    const { range } = this.query;
    const own = fields.flatMap((it) => statementDiagnostics(it, this.query));
    return [...this.source.outer, ...own]
      .filter(({ line }) => !range || isOnLines(line, range))
      .sort(byPlace);
  }

  private ofRect(field: DocumentLayout, n: number): Diagnostic[] {
    const flags = shownProblems(field)[n] & this.mask;
    return flags === 0 ? [] : shownDiagnosticsOf(field, n, flags);
  }

  private *fieldByField(): Generator<Diagnostic> {
    for (const field of this.fields) {
      const statements = statementDiagnostics(field, this.query).sort(byPlace);
      yield* merged(statements, field.kind === 'layout' ? this.rectsAndProbes(field) : []);
      if (field.kind === 'layout' && this.fields.length > MAX_REMEMBERED) field.layout.forget();
    }
  }

  private *rectsAndProbes(field: DocumentLayout): Generator<Diagnostic> {
    const { probes, origins } = field;
    const problems = shownProblems(field);
    let next = 0;
    for (let n = 0; n < problems.length; n++) {
      if ((problems[n] & this.mask) === 0) continue;
      while (next < probes.length && probes[next].line < origins.line(n)) {
        yield probeAnswer(field, probes[next++]);
      }
      yield* this.ofRect(field, n);
    }
    while (next < probes.length) yield probeAnswer(field, probes[next++]);
  }

  /** Builds each batch field by field, since a large label set keeps the scenes of few images. */
  private *inBatches(): Generator<Diagnostic> {
    const rects = this.layouts.flatMap(pendingRectsOf).sort(byPlace);
    for (let from = 0, size = FIRST_BATCH; from < rects.length;) {
      yield* rects
        .slice(from, (from += size))
        .sort((a, b) => a.field.number - b.field.number)
        .flatMap(({ field, n }) => this.ofRect(field, n))
        .sort(byPlace);
      size = Math.min(4 * size, MAX_BATCH);
    }
  }

  private inRange(range: TextRange): Diagnostic[] {
    const { layouts } = this;
    const rects =
      this.source.rectsIn?.(range).filter(({ field }) => layouts.includes(field)) ??
      layouts.flatMap((field) => rectsOnLines(field, range));
    const answers = layouts.flatMap((field) =>
      field.probes
        .filter(({ line }) => isOnLines(lineInFile(field, line), range))
        .map((probe) => probeAnswer(field, probe)),
    );
    return [...rects.flatMap(({ field, n }) => this.ofRect(field, n)), ...answers].sort(byPlace);
  }
}

function makesInvalid({ severity, code }: Diagnostic): boolean {
  return severity === 'error' && code !== 'test-failed';
}

function statementDiagnostics(field: DocumentField, query: DiagnosticQuery): Diagnostic[] {
  const withoutSearch = query.only === 'invalid';
  const effort = query.routes ?? ((query.only ?? query.range ?? query.limit) ? 'quick' : 'all');
  const routes = withoutSearch ? [] : routeReports({ fields: [field] }, effort);
  const own =
    field.kind === 'puzzle'
      ? [...field.parsed.errors, ...field.check.diagnostics]
      : [
          ...field.diagnostics,
          ...unknownSelectors(field),
          ...(withoutSearch ? [] : ruleDiagnostics(field)),
        ];
  return [...own.map((it) => inFile(field, it)), ...routes.flatMap((it) => it.diagnostics)];
}

function isOnLines(line: FileLine, { start, end }: TextRange): boolean {
  return start.line <= line && line <= end.line;
}

function fieldsIn(fields: readonly DocumentField[], { start, end }: TextRange): DocumentField[] {
  return fields.filter(
    ({ firstLine }, at) =>
      firstLine <= end.line && (fields.at(at + 1)?.firstLine ?? Infinity) > start.line,
  );
}

function rectsOnLines(field: DocumentLayout, { start, end }: TextRange): FieldRect[] {
  const problems = shownProblems(field);
  const [from, to] = [start.line, end.line + 1].map((line) =>
    field.origins.countAbove(lineInField(field, line)),
  );
  const rects: FieldRect[] = [];
  for (let n = from; n < to; n++) if (problems[n] !== 0) rects.push({ field, n });
  return rects;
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

function pendingRectsOf(field: DocumentLayout): PendingRect[] {
  const problems = shownProblems(field);
  const rects: PendingRect[] = [];
  for (let n = 0; n < problems.length; n++) {
    if (problems[n] === 0) continue;
    const { line, start } = field.origins.place(n);
    rects.push({ field, n, line: lineInFile(field, line), start });
  }
  return rects;
}

/** Returns the rectangles with problems that are nearest to a line: `count` on each side. */
function rectsNear(
  field: DocumentLayout,
  nearLine: FileLine,
  count: number,
): Pick<PendingRect, 'line' | 'n'>[] {
  const { origins } = field;
  const problems = shownProblems(field);
  const below = origins.countAbove(lineInField(field, nearLine));
  const rects = [];
  for (const step of [-1, 1]) {
    const enough: number = rects.length + count;
    for (let n = step < 0 ? below - 1 : below; n >= 0 && n < problems.length; n += step) {
      if (problems[n] === 0) continue;
      if (rects.push({ n, line: lineInFile(field, origins.line(n)) }) === enough) break;
    }
  }
  return rects;
}

function leftOut(count: number | undefined): Diagnostic {
  const rest = count === undefined ? 'More problems are' : counted(count, 'more problem');
  const message = `${rest} not shown. Errors come first, then those nearest to your last edit. The command rects check lists them all.`;
  return diagnostic('left-out', FILE_START, message);
}
