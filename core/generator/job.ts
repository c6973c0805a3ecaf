// One stretch of one climb: an arrangement is changed again and again, and kept when it gets harder.
import { explore, type PositionGraph, type Search } from '../solver';
import { outlineOf, puzzleOf, startingAt, type Arrangement } from './arrangement';
import { Arranger } from './arranger';
import { footprintOf, type Footprint } from './footprint';
import { Random } from './random';
import type { Template } from './template';

/** Setting up a search costs about as much as so many positions. */
const POSITIONS_PER_SEARCH = 100;
const POSITIONS_PER_REPEAT = 10;
/** A climb ends after so many changes that do not beat its best. */
const PATIENCE = 1200;
/** A change that loses a move is kept once in so many times, and one that loses two as rarely again. */
const ODDS_AGAINST_A_STEP_DOWN = 4;
/** So many changes set a climb apart from the one that it starts from. */
const DETOUR = 8;
const MAX_OFFERS = 3;

interface Rated {
  readonly arrangement: Arrangement;
  /** The fewest moves from its start, which is the hardest of all that it reaches. */
  readonly moves: number;
}

export interface Climb {
  readonly current: Rated | undefined;
  /** The positions of the current arrangement that changes are made to. */
  readonly bases: readonly Arrangement[];
  readonly best: Rated | undefined;
  readonly sinceBest: number;
  /** How many changes it must still keep before anything counts as its best. */
  readonly detour: number;
}

export const FRESH_CLIMB: Climb = {
  current: undefined,
  bases: [],
  best: undefined,
  sinceBest: 0,
  detour: 0,
};

/** A climb that starts high, from where another ended, but first wanders off so as to differ. */
export function climbFrom({ best }: Climb): Climb {
  if (!best) return FRESH_CLIMB;
  return { ...FRESH_CLIMB, current: best, bases: [best.arrangement], detour: DETOUR };
}

/** Plain data, which any thread can run. Its result depends on nothing else. */
export interface Job {
  readonly template: Template;
  readonly mostWalls: number;
  readonly seeds: readonly number[];
  /** The most positions that it may search. */
  readonly effort: number;
  /** An arrangement with more positions than this is passed over. */
  readonly limit: number;
  /** The numbers of moves that it may offer levels of, ascending. It climbs to the last. */
  readonly wanted: readonly number[];
  readonly climb: Climb;
}

export interface Offer extends Rated {
  readonly footprint: Footprint;
}

export interface JobResult {
  readonly positions: number;
  /** How many of its arrangements had a level in them, and how many were too large to search. */
  readonly useful: number;
  readonly tooLarge: number;
  readonly climb: Climb;
  /** It has got as high as was wanted, or gets no higher. */
  readonly isOver: boolean;
  /** Levels from its best arrangement, the hardest first. A pack takes only one of them. */
  readonly offers: readonly Offer[];
}

export function* runJob(job: Job): Search<JobResult> {
  const climber = new Climber(job);
  while (!climber.isOver && climber.hasEffortLeft) yield* climber.tryAnother();
  const offers = yield* climber.offers();
  const { positions, useful, tooLarge, climb, isOver } = climber;
  return { positions, useful, tooLarge, climb, isOver, offers };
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
    this.arranger = new Arranger(job.template, job.mostWalls, this.random);
    this.aim = job.wanted[job.wanted.length - 1];
  }

  get isOver(): boolean {
    const { best, sinceBest } = this.climb;
    return (best?.moves ?? 0) >= this.aim || sinceBest >= PATIENCE;
  }

  /** It keeps enough back for its offers. */
  get hasEffortLeft(): boolean {
    return (
      this.positions + (MAX_OFFERS + 3) * (this.limit + POSITIONS_PER_SEARCH) <= this.job.effort
    );
  }

  private get limit(): number {
    const affordable = Math.floor(this.job.effort / (MAX_OFFERS + 3)) - POSITIONS_PER_SEARCH;
    return Math.max(1, Math.min(this.job.limit, affordable));
  }

  *tryAnother(): Search<void> {
    const { climb, arranger } = this;
    const { bases } = climb;
    const arrangement =
      bases.length > 0 ? arranger.changed(this.random.pick(bases)) : arranger.fresh();
    const outline = outlineOf(this.job.template, arrangement);
    climb.sinceBest++;
    if (this.tried.has(outline)) {
      this.positions += POSITIONS_PER_REPEAT;
      return;
    }
    this.tried.add(outline);
    const graph = yield* this.search(arrangement);
    if (graph?.hardest === undefined) return;
    const most = graph.movesAt(graph.hardest);
    const least = this.leastToKeep();
    for (let moves = most; moves >= least; moves--) {
      const start = this.startWith(moves, arrangement, graph);
      if (!start) continue;
      climb.current = { arrangement: start, moves };
      climb.bases = [start, ...this.otherBases(arrangement, graph)];
      if (climb.detour > 0) climb.detour--;
      else if (moves > (climb.best?.moves ?? -1))
        [climb.best, climb.sinceBest] = [climb.current, 0];
      return;
    }
  }

  /**
   * Where all positions reach each other, a change may as well be made to any. One that is made to
   * a solved position is mostly solvable too.
   */
  private otherBases(arrangement: Arrangement, graph: PositionGraph): Arrangement[] {
    if (!this.job.template.isReversible || graph.hardest === undefined) return [];
    const most = graph.movesAt(graph.hardest);
    const distances = [0, 0, this.random.below(most + 1), this.random.below(most + 1)];
    return distances.flatMap((moves) => this.startWith(moves, arrangement, graph) ?? []);
  }

  /** Now and then a step down, so that a climb can leave a low peak. */
  private leastToKeep(): number {
    let least = this.climb.current?.moves ?? 0;
    if (this.climb.detour > 0) return least - Math.ceil(least / 8);
    while (least > 0 && this.random.oneIn(ODDS_AGAINST_A_STEP_DOWN)) least--;
    return least;
  }

  *offers(): Search<Offer[]> {
    const { template, wanted } = this.job;
    const { best } = this.climb;
    const graph = best && (yield* this.search(best.arrangement));
    if (!graph) return [];
    const within = [...wanted, best.moves].filter((it) => it <= Math.min(best.moves, this.aim));
    const offers: Offer[] = [];
    for (const moves of [...new Set(within)].sort((a, b) => b - a).slice(0, MAX_OFFERS)) {
      const arrangement = this.startWith(moves, best.arrangement, graph);
      const own = arrangement && (yield* this.search(arrangement));
      if (!own) continue;
      const footprint = footprintOf(template, arrangement, puzzleOf(template, arrangement), own);
      offers.push({ arrangement, moves: own.movesAt(0), footprint });
    }
    return offers;
  }

  /** A start that takes just so many moves, from among the positions of a graph. */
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

  /** Forwards to all that the start reaches, and then backwards from the goal. */
  private *search(arrangement: Arrangement): Search<PositionGraph | undefined> {
    const puzzle = puzzleOf(this.job.template, arrangement);
    // The solver's limit counts positions that free steps join as one, but each costs effort.
    const joined = puzzle.count === 'pushes' ? puzzle.board.walls.filter((it) => !it).length : 1;
    const graph = yield* explore(puzzle, Math.max(1, Math.floor(this.limit / joined)));
    this.positions += graph.size + POSITIONS_PER_SEARCH;
    if (graph.outcome === 'limit') this.tooLarge++;
    else if (graph.hardest !== undefined && graph.movesAt(graph.hardest) > 0) this.useful++;
    // A small search never pauses by itself.
    if (++this.searches % 8 === 0)
      yield { positions: this.positions, limit: this.job.effort, atLeast: 0 };
    return graph.outcome === 'complete' ? graph : undefined;
  }
}
