// A document's diagnostics, with their lines in the file. Verdicts come later, so callers pass them in.
import {
  byPlace,
  diagnostic,
  inFile,
  lineInFile,
  type Diagnostic,
  type Place,
} from '../diagnostics';
import { showName } from '../scene';
import { isWritten, type DocumentField, type Document, type RectsField } from './fields';
import {
  failedProbes,
  idleRules,
  probeDiagnosticOf,
  rectDiagnosticsOf,
} from './layout-diagnostics';
import { reportedMarks, unknownWords } from './layout-diagnostics';

/** All but marks and probes' answers, of which there may be too many to word. In order. */
export function readyDiagnosticsOf(
  document: Document,
  verdicts: readonly Diagnostic[],
  only?: DocumentField,
): Diagnostic[] {
  const diagnostics = outerDiagnosticsOf(document, verdicts, only);
  for (const placed of only ? [only] : document.fields) {
    for (const found of readyDiagnosticsIn(placed)) diagnostics.push(inFile(placed, found));
  }
  return diagnostics.sort(byPlace);
}

/** All of one field but the rectangles' marks, in order. Lines count from its first. */
export function lineDiagnosticsIn(placed: DocumentField): Diagnostic[] {
  const answers =
    placed.kind === 'layout' ? placed.probes.map((it) => probeDiagnosticOf(placed, it)) : [];
  return [...readyDiagnosticsIn(placed), ...answers].sort(byPlace);
}

/** Every diagnostic, or those of one field, one at a time: there may be millions. They go field by field. */
export function* allDiagnostics(
  document: Document,
  verdicts: readonly Diagnostic[] = [],
  only?: DocumentField,
): Generator<Diagnostic> {
  const outer = outerDiagnosticsOf(document, verdicts, only).sort(byPlace);
  const fields = only ? [only] : document.fields;
  let next = 0;
  for (const placed of fields) {
    for (const found of diagnosticsIn(placed)) {
      while (next < outer.length && byPlace(outer[next], found) <= 0) yield outer[next++];
      yield found;
    }
    if (placed.kind === 'layout' && fields.length > MAX_REMEMBERED) placed.layout.forget();
  }
  yield* outer.slice(next);
}

/** In a file with more fields than this, what each search leaves behind would fill the heap. */
const MAX_REMEMBERED = 1000;

/** The errors that leave a field's meaning in doubt: all but `test-failed`. It searches nothing. */
export function faultsOf(placed: DocumentField): Diagnostic[] {
  const own =
    placed.kind === 'layout'
      ? [...placed.diagnostics, ...unknownWords(placed)]
      : [...placed.field.errors, ...placed.check.diagnostics];
  const outer = outerErrorsOf(placed);
  return own
    .filter(({ severity, code }) => severity === 'error' && code !== 'test-failed')
    .map((found) => inFile(placed, found))
    .concat(outer)
    .sort(byPlace);
}

function* diagnosticsIn(placed: DocumentField): Generator<Diagnostic> {
  const ready = readyDiagnosticsIn(placed).map((found) => inFile(placed, found));
  let next = 0;
  for (const found of placed.kind === 'layout' ? wordedIn(placed) : []) {
    while (next < ready.length && byPlace(ready[next], found) <= 0) yield ready[next++];
    yield found;
  }
  yield* ready.slice(next);
}

function* wordedIn(placed: DocumentField & { kind: 'layout' }): Generator<Diagnostic> {
  const { probes, origins } = placed;
  const marks = reportedMarks(placed);
  let next = 0;
  for (let n = 0; n <= marks.length; n++) {
    if (n < marks.length && marks[n] === 0) continue;
    while (next < probes.length && (n === marks.length || probes[next].line < origins.line(n))) {
      yield inFile(placed, probeDiagnosticOf(placed, probes[next++]));
    }
    if (n < marks.length) yield* rectDiagnosticsOf(placed, n);
  }
}

function readyDiagnosticsIn(placed: DocumentField): Diagnostic[] {
  const diagnostics =
    placed.kind === 'layout'
      ? [
          ...placed.diagnostics,
          ...unknownWords(placed),
          ...failedProbes(placed),
          ...idleRules(placed),
        ]
      : [...placed.field.errors, ...placed.check.diagnostics];
  return diagnostics.sort(byPlace);
}

/** Those that no field knows of by itself. */
function outerDiagnosticsOf(
  document: Document,
  verdicts: readonly Diagnostic[],
  only?: DocumentField,
): Diagnostic[] {
  const diagnostics = [...document.strayDiagnostics, ...duplicateFieldNames(document), ...verdicts];
  if (!only) return diagnostics;
  const suffered = outerErrorsOf(only);
  const end = isWritten(only) ? lineInFile(only, only.field.text.lineCount) : 0;
  const own = diagnostics.filter(({ line }) => only.firstLine <= line && line < end);
  return [...new Set([...suffered, ...own])];
}

function duplicateFieldNames({ fields }: Document): Diagnostic[] {
  const firsts = new Map<string, RectsField>();
  const diagnostics: Diagnostic[] = [];
  const placeOf = ({ field, firstLine }: RectsField): Place => ({
    ...field.place,
    line: firstLine,
  });
  for (const placed of fields) {
    const { name } = placed;
    if (name === undefined || !isWritten(placed)) continue;
    const first = firsts.get(name);
    if (!first) {
      firsts.set(name, placed);
      continue;
    }
    const message = `Field ${first.number} is already called ${showName(name)}.`;
    const related = [{ ...placeOf(first), message: `The first ${showName(name)}` }];
    diagnostics.push(diagnostic('duplicate-name', placeOf(placed), message, { related }));
  }
  return diagnostics;
}

function outerErrorsOf(placed: DocumentField): readonly Diagnostic[] {
  return placed.kind === 'layout' ? (placed.outerErrors ?? []) : [];
}
