// What the library and the command ask of a document, whether it is ours or another tool's.
import { allDiagnostics, type DocumentField, type RectsDocument } from '../core/document';
import { listed, type FileLine, type Diagnostic } from '../core/diagnostics';
import type { ImportedDocument } from '../core/formats';

export type AnyDocument = RectsDocument | ImportedDocument;

/** It asks for a member, since `instanceof` would bundle every reader with `parse`. */
export function isImported(document: AnyDocument): document is ImportedDocument {
  return 'toRects' in document;
}

/** At their places in the file, in order and one at a time. */
export function diagnosticsIn(
  document: AnyDocument,
  only?: DocumentField,
  verdicts: readonly Diagnostic[] = [],
): Iterable<Diagnostic> {
  return isImported(document)
    ? withLinesOfPartners(document.diagnostics(verdicts, only))
    : allDiagnostics(document, verdicts, only);
}

/** Plain text has no links to follow, and a name in another tool's file is hard to search for. */
function* withLinesOfPartners(diagnostics: Iterable<Diagnostic>): Generator<Diagnostic> {
  for (const found of diagnostics) {
    const lines = new Set(found.related?.map(({ line }) => String(line + 1)));
    lines.delete(String(found.line + 1));
    const which = `${lines.size === 1 ? 'line' : 'lines'} ${listed([...lines])}`;
    yield lines.size === 0 ? found : { ...found, message: `${found.message} See ${which}.` };
  }
}

/** Whether it has a `let` of that name. */
export function hasValue(document: AnyDocument, name: string): boolean {
  return !isImported(document) && document.hasValue(name);
}

export function lineOf(document: AnyDocument, line: FileLine): string {
  return isImported(document) ? document.lineText(line) : document.source.line(line);
}
