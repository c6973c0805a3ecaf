// A file as fields and findings, whichever format it has.
export { RectsDocument, TOO_LARGE, type DocumentSettings } from './document';
export { isWritten, placeScene } from './fields';
export type { AnyField, Document, PlacedField, PlacedLayout, PlacedPuzzle } from './fields';
export type { PlacedScene, PlacedSection } from './fields';
export { allFindings, faultsOf, lineFindingsIn, lineFindingsOf, readyFindingsOf } from './findings';
export { probeFindingOf, rectFindingsOf, reportedMarks } from './layout-findings';
export { renumbering } from './renumbering';
export { describeProgress, describeVerdict, unprovedPar, verdictFindings } from './verdicts';
