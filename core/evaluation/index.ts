// From a layout's lines to its scene: values, formulas, relative places and repeats.
export { evaluate, holdsIn } from './evaluate';
export type { Context, Evaluation, Probe, RuleLines } from './evaluation';
export { FileValues, type Value } from './file-values';
export { numberEdit } from './number-edit';
export { MAX_RECTS } from './errors/constraints';
