// `rules.rects`: which of another tool's files are checked, and under which rules.
export { allowEdit, includeEdit } from './edits';
export { isRectsFile, isRulesFile, RULES_FILE_NAME } from './file-name';
export { foldName, Glob, literalGlob } from './glob';
export { Rules } from './rules';
export type { Section } from './section';
export { RuleUsage } from './usage';
