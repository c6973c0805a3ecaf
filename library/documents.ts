// What the library and the command ask of a document, whether it is ours or another tool's.
import { listed, type Diagnostic } from '../core/diagnostics';
import type { DiagnosticQuery, Document } from '../core/document';
import type { ImportedDocument } from '../core/formats';

export function isImported(document: Document): document is ImportedDocument {
  return !document.rects;
}

/** Returns a document's diagnostics, with messages that can be read without an editor's links. */
export function diagnosticsIn(document: Document, query?: DiagnosticQuery): Iterable<Diagnostic> {
  const diagnostics = document.diagnostics(query);
  return document.rects ? diagnostics : withLinesOfPartners(diagnostics);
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
