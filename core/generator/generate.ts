import { counted, withCommas } from '../findings/prose';
import type { Puzzle } from '../puzzle';
import { puzzleOf } from './arrangement';
import type { Climb, Job, JobResult, Offer } from './job';
import { Pack, type MoveRange } from './pack';
import type { Template } from './template';
import { writeLevels } from './write-levels';

export const MOST_LEVELS = 1000;
export const DEFAULT_EFFORT = 100_000_000;

/** How the work is cut up depends on these alone, and never on how many threads there are. */
const CLIMBS = 8;
const EFFORT_PER_JOB = 200_000;
/** A job may search so many arrangements that are as large as its climb allows. */
const SEARCHES_PER_JOB = 12;
/** Climbs that are over are remembered up to so many times the count, in case levels are lacking. */
const SPARES_PER_LEVEL = 4;

/** It gives up early when climb after climb brings nothing: one for each so much of its effort. */
const EFFORT_PER_FRUITLESS_CLIMB = 2_500_000;

export interface Order {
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
  /** In rising order. */
  readonly levels: readonly { readonly puzzle: Puzzle; readonly moves: number }[];
  /** The levels as fields. */
  readonly text: string;
  /** If they are fewer or less spread than was asked, a sentence about what was reached. */
  readonly shortfall: string | undefined;
}

/** Gives the result of `runJob` for each job, in their order. To cancel, it ends early. */
export type JobRunner = (jobs: readonly Job[]) => AsyncIterable<JobResult> | Iterable<JobResult>;

interface Ongoing {
  readonly climb: Climb;
  readonly offers: readonly Offer[];
}

export async function generateLevels(
  template: Template,
  order: Order,
  runJobs: JobRunner,
  onProgress?: (progress: GenerationProgress) => void,
): Promise<GeneratedLevels> {
  const generation = new Generation(template, order);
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

/** Several climbs side by side, each of which ends in one level, so that no two look alike. */
class Generation {
  private readonly pack: Pack;
  private readonly effort: number;
  private readonly climbs = new Array<Ongoing | undefined>(CLIMBS).fill(undefined);
  private spares: (readonly Offer[])[] = [];
  private positions = 0;
  private jobCount = 0;
  private fruitless = 0;
  /** The most moves of any arrangement so far. */
  private hardest: number | undefined;

  constructor(
    private readonly template: Template,
    private readonly order: Order,
  ) {
    this.pack = new Pack(order.count, order.moves);
    this.effort = order.effort ?? DEFAULT_EFFORT;
  }

  get isComplete(): boolean {
    return this.pack.lacking.length === 0;
  }

  get progress(): GenerationProgress {
    const { positions, effort } = this;
    return { found: this.pack.levels.length, count: this.order.count, positions, effort };
  }

  /** A job for each climb that there is effort left for. */
  nextRound(): Job[] {
    const { template, order, pack } = this;
    const jobs: Job[] = [];
    const isHopeless =
      this.fruitless > Math.max(2 * CLIMBS, this.effort / EFFORT_PER_FRUITLESS_CLIMB);
    let left = this.isComplete || isHopeless ? 0 : this.effort - this.positions;
    const share = Math.min(EFFORT_PER_JOB, Math.ceil(this.effort / CLIMBS));
    for (const [at, ongoing] of this.climbs.entries()) {
      const effort = Math.max(share, SEARCHES_PER_JOB * (ongoing?.climb.limit ?? 0));
      if (effort > left) break;
      left -= effort;
      // Half go for the top. The others see to the easy levels, which are soon found.
      const aims = at < CLIMBS / 2 ? pack.lacking : pack.lacking.slice(0, at - CLIMBS / 2 + 1);
      const seeds = [order.seed ?? 1, this.jobCount++];
      const wanted = [...new Set(aims)];
      jobs.push({
        template,
        mostWalls: order.walls ?? 0,
        seeds,
        effort,
        wanted,
        climb: ongoing?.climb,
      });
    }
    return jobs;
  }

  accept(at: number, { positions, climb, isOver, offers }: JobResult): void {
    this.positions += Math.max(positions, 1);
    if (climb.best) this.hardest = Math.max(this.hardest ?? 0, climb.best.moves);
    this.climbs[at] = isOver ? undefined : { climb, offers };
    if (!isOver) return;
    const isTaken = this.pack.takeOneOf(offers);
    this.fruitless = isTaken ? 0 : this.fruitless + 1;
    if (isTaken || !offers.some((it) => this.pack.isNew(it))) return;
    this.spares = [...this.spares, offers]
      .sort((a, b) => b[0].moves - a[0].moves)
      .slice(0, SPARES_PER_LEVEL * this.order.count);
  }

  finish(): GeneratedLevels {
    const { template, pack } = this;
    const unfinished = this.climbs.flatMap((it) => (it ? [it.offers] : []));
    pack.fillUp([...unfinished, ...this.spares].filter((offers) => !pack.takeOneOf(offers)));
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

  private describeShortfall(chosen: readonly Offer[]): string {
    const { count, moves } = this.order;
    const searched = `after ${counted(this.positions, 'position')}`;
    if (chosen.length === 0) {
      const reached =
        this.hardest === undefined
          ? 'No arrangement was both solvable and small enough to search'
          : `The hardest arrangement takes ${counted(this.hardest, 'move')}`;
      return `Found no level of ${describeRange(moves)} ${searched}. ${reached}.`;
    }
    const got = describeRange({ min: chosen[0].moves, max: chosen[chosen.length - 1].moves });
    const share = chosen.length < count ? `${withCommas(chosen.length)} of ` : '';
    const spread = chosen.length < count ? '' : `, but no even spread over ${describeRange(moves)}`;
    return `Found ${share}${counted(count, 'level')}, of ${got}${spread}, ${searched}.`;
  }
}

function describeRange({ min, max }: MoveRange): string {
  return `${min === max ? '' : `${withCommas(min)} to `}${counted(max, 'move')}`;
}

export function describeGeneration({ found, count, positions }: GenerationProgress): string {
  return `${withCommas(found)} of ${counted(count, 'level')}, ${counted(positions, 'position')}`;
}

/** Reads `5..35`, or `12` for `12..12`. Undefined unless it is such a range, from 1 up. */
export function parseMoves(text: string): MoveRange | undefined {
  const match = /^\s*(\d{1,6})\s*(?:(?:\.\.\.?|[-–…]|to)\s*(\d{1,6})\s*)?$/.exec(text);
  if (!match) return undefined;
  const [min, max] = [Number(match[1]), Number(match.at(2) ?? match[1])];
  return min >= 1 && min <= max ? { min, max } : undefined;
}
