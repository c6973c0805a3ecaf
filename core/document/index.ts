// A file as fields and findings, whichever format it has.
export { RectsDocument, type DocumentSettings } from './document';
export { isWritten } from './fields';
export type { AnyField, Document, PlacedField, PlacedLayout, PlacedPuzzle } from './fields';
export type { PlacedScene, PlacedSection } from './fields';
export { allFindings, faultsOf, lineFindingsIn, readyFindingsOf } from './findings';
export { probeFindingOf, rectFindingsOf, reportedMarks } from './layout-findings';
export { renumbering } from './renumbering';
export { describeProgress, describeVerdict, unprovedPar, verdictFindings } from './verdicts';
