import { counted, withCommas } from '../diagnostics';
import type { Puzzle } from '../puzzle';
import { puzzleOf } from './arrangement';
import {
  climbFrom,
  FRESH_CLIMB,
  type Climb,
  type Job,
  type JobResult,
  type Candidate,
} from './job';
import { Pack, type MoveRange } from './pack';
import type { Template } from './template';
import { writeLevels } from './write-levels';

export const MAX_LEVELS = 1000;
export const DEFAULT_EFFORT = 60_000_000;

/**
 * The split into jobs depends only on these, and not on the number of threads, so results are
 * repeatable.
 */
const CLIMBS = 8;
const EFFORT_PER_JOB = 200_000;
/**
 * Arrangements with few positions are quicker to search and just as hard, so the limit starts low.
 */
const FIRST_LIMIT = 5000;
const LAST_LIMIT = 1_280_000;
/** With less effort, a job could not search anything. */
const MIN_EFFORT = 1000;
/** A job's effort allows at least this many searches that run up to the limit. */
const SEARCHES_PER_JOB = 12;
/** Finished hill climbs to keep for each requested level, as a fallback. */
const SPARES_PER_LEVEL = 4;

/** The generator gives up after one fruitless climb in a row for each this much of its effort. */
const EFFORT_PER_FRUITLESS_CLIMB = 2_000_000;

export interface GenerationRequest {
  readonly count: number;
  readonly moves: MoveRange;
  readonly seed?: number;
  /** The most walls that a level may add. */
  readonly walls?: number;
  /** The most positions to search. */
  readonly effort?: number;
}

export interface GenerationProgress {
  readonly found: number;
  readonly count: number;
  readonly positions: number;
  readonly effort: number;
}

export interface GeneratedLevels {
  /** Sorted from the easiest to the hardest. */
  readonly levels: readonly { readonly puzzle: Puzzle; readonly moves: number }[];
  /** The levels as `.rects` text. */
  readonly text: string;
  /**
   * A message for the user, if there are fewer levels than requested or they are not evenly spread.
   */
  readonly shortfall: string | undefined;
}

/** Runs `runJob` for each job, and yields the results in order. It cancels by ending early. */
export type JobRunner = (jobs: readonly Job[]) => AsyncIterable<JobResult> | Iterable<JobResult>;

interface ActiveClimb {
  readonly climb: Climb;
  readonly candidates: readonly Candidate[];
}

export async function generateLevels(
  template: Template,
  request: GenerationRequest,
  runJobs: JobRunner,
  onProgress?: (progress: GenerationProgress) => void,
): Promise<GeneratedLevels> {
  const generation = new Generation(template, request);
  for (let jobs = generation.nextRound(); jobs.length > 0; jobs = generation.nextRound()) {
    let done = 0;
    for await (const result of runJobs(jobs)) {
      generation.accept(done++, result);
      onProgress?.(generation.progress);
      if (generation.isComplete) break;
    }
    if (done < jobs.length) break;
  }
  return generation.finish();
}

/**
 * Runs several hill climbs side by side. Each contributes at most one level, so that the levels
 * differ.
 */
class Generation {
  private readonly pack: Pack;
  private readonly effort: number;
  private readonly climbs = new Array<ActiveClimb>(CLIMBS).fill({
    climb: FRESH_CLIMB,
    candidates: [],
  });
  private spares: (readonly Candidate[])[] = [];
  private positions = 0;
  private limit = FIRST_LIMIT;
  private round = { useful: 0, tooLarge: 0, hasGained: false };
  private jobCount = 0;
  private fruitless = 0;
  /** Whether the last round skipped arrangements as too large. */
  private skipped = false;
  /** The climb with the hardest arrangement so far. */
  private highest = FRESH_CLIMB;

  constructor(
    private readonly template: Template,
    private readonly request: GenerationRequest,
  ) {
    this.pack = new Pack(request.count, request.moves);
    this.effort = request.effort ?? DEFAULT_EFFORT;
  }

  get isComplete(): boolean {
    return this.pack.missing.length === 0;
  }

  get progress(): GenerationProgress {
    const { positions, effort } = this;
    return { found: this.pack.levels.length, count: this.request.count, positions, effort };
  }

  /** Returns a job for each climb, as far as the remaining effort allows. */
  nextRound(): Job[] {
    this.adjustLimit();
    const { template, request, pack, limit } = this;
    const jobs: Job[] = [];
    const isHopeless =
      this.fruitless > Math.max(2 * CLIMBS, this.effort / EFFORT_PER_FRUITLESS_CLIMB);
    let left = this.isComplete || isHopeless ? 0 : this.effort - this.positions;
    const share = Math.max(Math.floor(this.effort / CLIMBS), MIN_EFFORT);
    for (const [at, { climb }] of this.climbs.entries()) {
      const effort = Math.min(Math.max(EFFORT_PER_JOB, SEARCHES_PER_JOB * limit), share);
      if (effort > left) break;
      left -= effort;
      // Half of the climbs aim at the hardest missing level, and the others at the easiest ones.
      const aims = at < CLIMBS / 2 ? pack.missing : pack.missing.slice(0, at - CLIMBS / 2 + 1);
      const seeds = [request.seed ?? 1, this.jobCount++];
      const wanted = [...new Set(aims)];
      jobs.push({
        template,
        maxWalls: request.walls ?? 0,
        seeds,
        effort,
        limit,
        wanted,
        climb,
      });
    }
    return jobs;
  }

  /**
   * Raises the limit when the search is stuck and arrangements are being skipped for their size.
   * Unsolvable ones do not count: in a Sokoban room they are small, and outnumber all others.
   */
  private adjustLimit(): void {
    const { useful, tooLarge, hasGained } = this.round;
    const isStuck = this.fruitless >= CLIMBS ? tooLarge > 0 : !hasGained && tooLarge > useful;
    if (isStuck && this.limit < LAST_LIMIT) {
      this.limit *= 4;
      this.fruitless = 0;
    }
    this.skipped = tooLarge > 0;
    this.round = { useful: 0, tooLarge: 0, hasGained: false };
  }

  accept(at: number, result: JobResult): void {
    const { positions, climb, isOver, candidates } = result;
    this.round.useful += result.useful;
    this.round.tooLarge += result.tooLarge;
    this.round.hasGained ||= (climb.best?.moves ?? 0) > (this.highest.best?.moves ?? 0);
    this.positions += Math.max(positions, 1);
    if (climb.best && climb.best.moves >= (this.highest.best?.moves ?? 0)) this.highest = climb;
    const next = at < CLIMBS / 4 ? climbFrom(this.highest) : FRESH_CLIMB;
    this.climbs[at] = isOver ? { climb: next, candidates: [] } : { climb, candidates };
    if (!isOver) return;
    const isTaken = this.pack.takeOneOf(candidates);
    this.fruitless = isTaken ? 0 : this.fruitless + 1;
    if (isTaken || !candidates.some((it) => this.pack.isNew(it))) return;
    this.spares = [...this.spares, candidates]
      .sort((a, b) => b[0].moves - a[0].moves)
      .slice(0, SPARES_PER_LEVEL * this.request.count);
  }

  finish(): GeneratedLevels {
    const { template, pack } = this;
    const unfinished = this.climbs.map(({ candidates }) => candidates);
    pack.fillUp(
      [...unfinished, ...this.spares].filter((candidates) => !pack.takeOneOf(candidates)),
    );
    const chosen = pack.levels.toSorted((a, b) => a.moves - b.moves);
    return {
      levels: chosen.map(({ arrangement, moves }) => ({
        puzzle: puzzleOf(template, arrangement),
        moves,
      })),
      text: writeLevels(template, chosen),
      shortfall: this.isComplete ? undefined : this.describeShortfall(chosen),
    };
  }

  private describeShortfall(chosen: readonly Candidate[]): string {
    const { count, moves } = this.request;
    const searched = `after ${counted(this.positions, 'position')}`;
    if (chosen.length === 0) {
      const { best } = this.highest;
      const reached =
        best === undefined
          ? 'No arrangement was both solvable and small enough to search'
          : `The hardest arrangement takes ${counted(best.moves, 'move')}`;
      return `Found no level of ${describeRange(moves)} ${searched}. ${reached}${best && this.skipped ? ', but some were too large to search' : ''}.`;
    }
    const got = describeRange({ min: chosen[0].moves, max: chosen[chosen.length - 1].moves });
    const share = chosen.length < count ? `${withCommas(chosen.length)} of ` : '';
    const spread =
      chosen.length < count ? '' : `, but not evenly spread over ${describeRange(moves)}`;
    return `Found ${share}${counted(count, 'level')}, of ${got}${spread}, ${searched}.`;
  }
}

function describeRange({ min, max }: MoveRange): string {
  return `${min === max ? '' : `${withCommas(min)} to `}${counted(max, 'move')}`;
}

export function describeGeneration({ found, count, positions }: GenerationProgress): string {
  return `${withCommas(found)} of ${counted(count, 'level')}, ${counted(positions, 'position')}`;
}

/**
 * Parses `5..35`, or `12` for `12..12`. Returns undefined unless it is a range that starts at 1 or
 * more.
 */
export function parseMoves(text: string): MoveRange | undefined {
  const match = /^\s*(\d{1,6})\s*(?:(?:\.\.\.?|[-–…]|to)\s*(\d{1,6})\s*)?$/.exec(text);
  if (!match) return undefined;
  const [min, max] = [Number(match[1]), Number(match.at(2) ?? match[1])];
  return min >= 1 && min <= max ? { min, max } : undefined;
}
