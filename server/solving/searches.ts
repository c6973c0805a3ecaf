// What the server asks of a solver's thread.
import { ProgressType, RequestType } from 'vscode-jsonrpc';
import type { Job, JobResult } from '../../core/generator';
import type { Puzzle } from '../../core/puzzle';
import type { Limit, Progress, Verdict } from '../../core/solver';

/** The result is null if the request was cancelled. */
export type SearchRequest<Input, Result> = RequestType<Input, Result | null, void>;

export const SOLVE: SearchRequest<{ puzzle: Puzzle; limit: Limit }, Verdict> = new RequestType(
  'solve',
);

export const RUN_JOB: SearchRequest<Job, JobResult> = new RequestType('runJob');

/** A thread has one search at a time, so one token serves them all. */
export const PROGRESS = { type: new ProgressType<Progress>(), token: 'search' };
