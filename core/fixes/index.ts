// Turns the fixes that diagnostics propose into text edits, and tests them on a copy of the file.
export { allowRules } from './allow-rules';
export { bulkSafety, fixAll } from './fix-all';
export { fixesFor } from './fixes';
export { makesNoNewError } from './proof';
export { parFix } from './statements';
