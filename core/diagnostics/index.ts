// The types of diagnostics and fixes, the table of codes, and helpers for writing messages.
export { CODES, type Code, type Severity } from './codes';
export {
  byPlace,
  diagnostic,
  FILE_START,
  isProblem,
  manualFix,
  placeOf,
  rangeOf,
} from './diagnostic';
export type { Diagnostic, Fix, Place, Related, Safety, Span, Subject } from './diagnostic';
export { inFile, lineInField, lineInFile } from './lines';
export type { FieldLine, FileLine, Positioned } from './lines';
export { toPlainDiagnostic, withLinesOfPartners } from './plain';
export { counted, listed, shortened, withCommas } from './prose';
export { didYouMean, nearestSpelling } from './spelling';
