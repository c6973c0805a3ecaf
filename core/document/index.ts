// A file as fields and diagnostics, whichever format it has.
export { RectsDocument, type DocumentSettings } from './document';
export { isWritten } from './fields';
export type { AnyField, Document, PlacedField, PlacedLayout, PlacedPuzzle } from './fields';
export type { PlacedScene, PlacedSection } from './fields';
export { allDiagnostics, faultsOf, lineDiagnosticsIn, readyDiagnosticsOf } from './diagnostics';
export { probeDiagnosticOf, rectDiagnosticsOf, reportedMarks } from './layout-diagnostics';
export { renumbering } from './renumbering';
export { describeProgress, describeVerdict, unprovedPar, verdictDiagnostics } from './verdicts';
