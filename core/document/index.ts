// One version of a file of any format, with its fields and diagnostics.
export { errorsOf, type Document } from './document';
export type { ImportedFile, ImportResult, ReadCounts } from './imported-file';
export { RectsDocument } from './rects-document';
export type { DocumentSettings } from './field-builder';
export { isRectsField } from './fields';
export type { DocumentField, RectsField, RectsLayout, DocumentPuzzle } from './fields';
export type { DocumentLayout, DocumentSection } from './fields';
export {
  queryDiagnostics,
  type DiagnosticQuery,
  type FieldRect,
  type TextRange,
} from './diagnostics';
export { allPartners, rectDiagnosticsOf } from './rect-diagnostics';
export { pairOf } from './pairs';
export { hasSlowRoutes, routeReports, type RouteReport } from './routes';
export { renumbering } from './renumbering';
export { describeProgress, describeVerdict, unprovedPar, verdictDiagnostics } from './verdicts';
