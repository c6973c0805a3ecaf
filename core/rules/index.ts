// `rules.rects`: which of another tool's files are checked, and what is meant in them.
export type { FileRules } from '../formats';
export { allowEdit, filesLineFor, includeEdit } from './edits';
export { isRulesFile, RULES_FILE_NAME } from './file-name';
export { Rules, withFlags } from './rules';
export type { Section } from './section';
export { RuleUsage } from './usage';
