export { CELLS, SELECTOR_KINDS } from './arguments';
export { isFixedWord, likeliestForms, matchForm, readForm, usageOf } from './forms';
export type { Form } from './forms';
export { OPTION_ONLY, OPTIONS, rivalsOf } from './option-table';
export type { Entry } from './option-table';
export type { Slot } from './option-values';
export { type NameKind, type Parameter } from './parameters';
export { keywordOf, KEYWORDS, keywordsIn, STATEMENTS, type Keyword } from './statement-table';
