// A file as fields and diagnostics, whichever format it has.
export { RectsDocument, type DocumentSettings } from './document';
export { isWritten } from './fields';
export type { DocumentField, Document, RectsField, RectsLayout, DocumentPuzzle } from './fields';
export type { DocumentLayout, DocumentSection } from './fields';
export { allDiagnostics, faultsOf, lineDiagnosticsIn, readyDiagnosticsOf } from './diagnostics';
export { probeDiagnosticOf, rectDiagnosticsOf, reportedMarks } from './layout-diagnostics';
export { renumbering } from './renumbering';
export { describeProgress, describeVerdict, unprovedPar, verdictDiagnostics } from './verdicts';
