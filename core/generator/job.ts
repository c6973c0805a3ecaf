// One slice of a hill climb: an arrangement is changed repeatedly, and kept when it gets harder.
import { explore, type PositionGraph, type Search } from '../solver';
import {
  puzzleOf,
  signatureOf,
  startingAt,
  type Arrangement,
  type RatedArrangement,
} from './arrangement';
import { Arranger } from './arranger';
import { footprintOf, type Footprint } from './footprint';
import { Random } from './random';
import type { Template } from './template';

/** Setting up a search costs about as much as searching this many positions. */
const POSITIONS_PER_SEARCH = 100;
const POSITIONS_PER_REPEAT = 10;
/** A climb ends after this many changes that do not beat its best arrangement. */
const MAX_CHANGES_WITHOUT_GAIN = 1200;
/**
 * A change that loses one move is kept once in this many times. Each further move lost is as much
 * rarer.
 */
const ODDS_AGAINST_A_STEP_DOWN = 4;
/**
 * A climb that starts from another's result first makes this many changes, so that their levels
 * differ.
 */
const FORCED_CHANGES = 8;
const MAX_CANDIDATES = 3;
const MAX_SKIPPED_IN_VAIN = 3;

export interface Climb {
  readonly current: RatedArrangement | undefined;
  /** The positions of the current arrangement to which changes are applied. */
  readonly bases: readonly Arrangement[];
  readonly best: RatedArrangement | undefined;
  readonly sinceBest: number;
  /** How many more changes must be kept before an arrangement can count as the best. */
  readonly forcedChanges: number;
}

export const FRESH_CLIMB: Climb = {
  current: undefined,
  bases: [],
  best: undefined,
  sinceBest: 0,
  forcedChanges: 0,
};

/**
 * Starts a climb from where another ended. It first makes some changes, so that its level differs.
 */
export function climbFrom({ best }: Climb): Climb {
  if (!best) return FRESH_CLIMB;
  return {
    ...FRESH_CLIMB,
    current: best,
    bases: [best.arrangement],
    forcedChanges: FORCED_CHANGES,
  };
}

/** Plain data, which any thread can run. Its result depends on nothing else. */
export interface Job {
  readonly template: Template;
  readonly maxWalls: number;
  readonly seeds: readonly number[];
  /** The most positions that the job may search. */
  readonly effort: number;
  /** An arrangement with more positions than this is skipped. */
  readonly limit: number;
  /** The solution lengths that are wanted, in ascending order. The climb aims at the last. */
  readonly wanted: readonly number[];
  readonly climb: Climb;
}

export interface Candidate extends RatedArrangement {
  readonly footprint: Footprint;
}

export interface JobResult {
  readonly positions: number;
  /** How many of its arrangements had a level in them, and how many were too large to search. */
  readonly useful: number;
  readonly tooLarge: number;
  readonly climb: Climb;
  /** Whether the climb has reached its aim, or has stopped improving. */
  readonly isOver: boolean;
  /** Levels made from the best arrangement, hardest first. A pack takes only one of them. */
  readonly candidates: readonly Candidate[];
}

export function* runJob(job: Job): Search<JobResult> {
  const climber = new Climber(job);
  while (!climber.isOver && climber.hasEffortLeft && !climber.needsHigherLimit)
    yield* climber.tryAnother();
  const candidates = yield* climber.candidates();
  const { positions, useful, tooLarge, climb, isOver } = climber;
  return { positions, useful, tooLarge, climb, isOver, candidates };
}

class Climber {
  positions = 0;
  useful = 0;
  tooLarge = 0;
  private searches = 0;
  readonly climb: { -readonly [Key in keyof Climb]: Climb[Key] };
  private readonly random: Random;
  private readonly arranger: Arranger;
  private readonly aim: number;
  private readonly tried = new Set<string>();

  constructor(private readonly job: Job) {
    this.climb = { ...job.climb };
    this.random = new Random(...job.seeds);
    this.arranger = new Arranger(job.template, job.maxWalls, this.random);
    this.aim = job.wanted[job.wanted.length - 1];
  }

  get isOver(): boolean {
    const { best, sinceBest } = this.climb;
    return (best?.moves ?? 0) >= this.aim || sinceBest >= MAX_CHANGES_WITHOUT_GAIN;
  }

  /** Whether only skipped arrangements could hold a level, so that going on would waste effort. */
  get needsHigherLimit(): boolean {
    return this.useful === 0 && this.tooLarge >= MAX_SKIPPED_IN_VAIN;
  }

  /** Reserves enough effort to build the candidates. */
  get hasEffortLeft(): boolean {
    return (
      this.positions + (MAX_CANDIDATES + 3) * (this.limit + POSITIONS_PER_SEARCH) <= this.job.effort
    );
  }

  private get limit(): number {
    const affordable = Math.floor(this.job.effort / (MAX_CANDIDATES + 3)) - POSITIONS_PER_SEARCH;
    return Math.max(1, Math.min(this.job.limit, affordable));
  }

  *tryAnother(): Search<void> {
    const { climb, arranger } = this;
    const { bases } = climb;
    const arrangement =
      bases.length > 0 ? arranger.changed(this.random.pick(bases)) : arranger.fresh();
    const signature = signatureOf(this.job.template, arrangement);
    climb.sinceBest++;
    if (this.tried.has(signature)) {
      this.positions += POSITIONS_PER_REPEAT;
      return;
    }
    this.tried.add(signature);
    const graph = yield* this.search(arrangement);
    if (graph?.hardest === undefined) return;
    const most = graph.movesAt(graph.hardest);
    const least = this.leastToKeep();
    for (let moves = most; moves >= least; moves--) {
      const start = this.startWith(moves, arrangement, graph);
      if (!start) continue;
      climb.current = { arrangement: start, moves };
      climb.bases = [start, ...this.otherBases(arrangement, graph)];
      if (climb.forcedChanges > 0) climb.forcedChanges--;
      else if (moves > (climb.best?.moves ?? -1))
        [climb.best, climb.sinceBest] = [climb.current, 0];
      return;
    }
  }

  /**
   * If all positions reach each other, a change can be applied to any of them. A changed solved
   * position is usually solvable too.
   */
  private otherBases(arrangement: Arrangement, graph: PositionGraph): Arrangement[] {
    if (!this.job.template.isReversible || graph.hardest === undefined) return [];
    const most = graph.movesAt(graph.hardest);
    const distances = [0, 0, this.random.below(most + 1), this.random.below(most + 1)];
    return distances.flatMap((moves) => this.startWith(moves, arrangement, graph) ?? []);
  }

  /**
   * Returns the fewest moves to accept. It sometimes accepts an easier level, to escape a local
   * maximum.
   */
  private leastToKeep(): number {
    let least = this.climb.current?.moves ?? 0;
    if (this.climb.forcedChanges > 0) return least - Math.ceil(least / 8);
    while (least > 0 && this.random.oneIn(ODDS_AGAINST_A_STEP_DOWN)) least--;
    return least;
  }

  *candidates(): Search<Candidate[]> {
    const { template, wanted } = this.job;
    const { best } = this.climb;
    const graph = best && (yield* this.search(best.arrangement));
    if (!graph) return [];
    const within = [...wanted, best.moves].filter((it) => it <= Math.min(best.moves, this.aim));
    const candidates: Candidate[] = [];
    for (const moves of [...new Set(within)].sort((a, b) => b - a).slice(0, MAX_CANDIDATES)) {
      const arrangement = this.startWith(moves, best.arrangement, graph);
      const own = arrangement && (yield* this.search(arrangement));
      if (!own) continue;
      const footprint = footprintOf(template, arrangement, puzzleOf(template, arrangement), own);
      candidates.push({ arrangement, moves: own.movesAt(0), footprint });
    }
    return candidates;
  }

  /** Picks a position of the graph that takes exactly `moves` moves, as a new start. */
  private startWith(
    moves: number,
    from: Arrangement,
    graph: PositionGraph,
  ): Arrangement | undefined {
    const first = this.random.below(graph.size);
    for (let tried = 0; tried < graph.size; tried++) {
      const at = (first + tried) % graph.size;
      if (graph.movesAt(at) !== moves) continue;
      const start = startingAt(this.job.template, from, graph.positionAt(at));
      if (start) return start;
    }
    return undefined;
  }

  /** Explores all positions that the start reaches, and how far each is from the goal. */
  private *search(arrangement: Arrangement): Search<PositionGraph | undefined> {
    const puzzle = puzzleOf(this.job.template, arrangement);
    // The solver's limit counts positions joined by free steps as one, but each of them costs
    // effort.
    const joined = puzzle.count === 'pushes' ? puzzle.board.walls.filter((it) => !it).length : 1;
    const graph = yield* explore(puzzle, Math.max(1, Math.floor(this.limit / joined)));
    this.positions += graph.size + POSITIONS_PER_SEARCH;
    if (graph.outcome === 'limit') this.tooLarge++;
    else if (graph.hardest !== undefined && graph.movesAt(graph.hardest) > 0) this.useful++;
    // A small search never yields by itself.
    if (++this.searches % 8 === 0)
      yield { positions: this.positions, limit: this.job.effort, atLeast: 0 };
    return graph.outcome === 'complete' ? graph : undefined;
  }
}
