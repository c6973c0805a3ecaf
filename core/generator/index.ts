// The public interface of `core/generator`: levels from a template, found by jobs that any pool can
// run.
export {
  DEFAULT_EFFORT,
  describeGeneration,
  generateLevels,
  MAX_LEVELS,
  parseMoves,
  type GeneratedLevels,
  type GenerationRequest,
} from './generate';
export { runJob } from './job';
export type { MoveRange } from './pack';
export { templateOf } from './template';
