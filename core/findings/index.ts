// What a finding is, and the words that findings are made of.
export { CODES, type Code, type Severity } from './codes';
export { byPlace, finding, placeOf } from './finding';
export type { Finding, Place, Related, Span } from './finding';
export { inFile, lineInField, lineInFile } from './lines';
export type { FieldLine, FileLine, Positioned } from './lines';
export { counted, listed, shortened, withCommas } from './prose';
export { didYouMean, nearestSpelling } from './spelling';
