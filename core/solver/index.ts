export { runSearch } from './run-search';
export { solve } from './solve';
export { finish } from './verdict';
export type { Analysis, Limit, Progress, Search, Verdict } from './verdict';
export { study, type Rating, type Study, type StudyRequest } from './study';
export { analyze, DEAD_END, explore, type PositionGraph } from './explore';
