import {
  costOf,
  interruptsTilts,
  legalSlides,
  motionOf,
  RULES,
  stateOf,
  type BoardState,
  type Position,
  type Slide,
} from '../../puzzle';
import type { Budget } from '../budget';
import type { Anchors, PieceSlots } from '../piece-slots';
import type { KeyPacker } from '../key-packer';
import { DONE, type TraceableMoves } from './moves';

/** A position, linked to the slides of the move that led to it. */
interface Outcome {
  readonly position: Position;
  readonly slide: Slide;
  readonly before: Outcome | undefined;
  readonly isFree: boolean;
}

/** Generates the moves of any puzzle by calling the rules. It is slower, but always right. */
export class RuleMoves implements TraceableMoves {
  readonly keys: Int32Array;
  private readonly anchors: Anchors;
  /** The work of listing one position's slides. */
  private readonly work: number;
  private outcomes: Iterator<Outcome, void> | undefined;
  private last: Outcome | undefined;

  constructor(
    private readonly pieceSlots: PieceSlots,
    private readonly packer: KeyPacker,
    private readonly budget: Budget,
  ) {
    const { board, rule } = pieceSlots.puzzle;
    this.keys = new Int32Array(packer.words);
    this.anchors = new Int32Array(pieceSlots.size);
    // Such a tilt is played step by step with no pause, so it costs much more.
    const isStepByStep = RULES[rule].subject === 'board' && interruptsTilts(pieceSlots.puzzle);
    const reach = Math.max(board.width, board.height) * (isStepByStep ? 600 : 0);
    const looks = Math.min(board.walls.length, pieceSlots.area * (board.width + board.height));
    this.work = 3000 + 4 * board.walls.length + 300 * looks + pieceSlots.area * (3000 + reach);
  }

  get isFree(): boolean {
    return this.last?.isFree === true;
  }

  from(keys: Int32Array, at: number): void {
    this.packer.unpack(keys, at, this.anchors);
    const position = this.pieceSlots.positionOf(this.anchors);
    const chainsSlides = this.pieceSlots.puzzle.count === 'pieces';
    this.outcomes = chainsSlides ? this.turnsFrom(position) : this.slidesFrom(position);
    this.budget.spend(this.work);
  }

  next(): number {
    this.last = this.outcomes?.next().value ?? undefined;
    if (!this.last) return DONE;
    this.packer.pack(this.pieceSlots.anchorsOf(this.last.position, this.anchors), this.keys);
    this.budget.spend(this.packer.sortingWork);
    return 0;
  }

  slides(): Slide[] {
    const slides: Slide[] = [];
    for (let at = this.last; at; at = at.before) {
      const { slide } = at;
      slides.push(
        'piece' in slide ? { ...slide, piece: this.pieceSlots.slots[slide.piece] } : slide,
      );
    }
    return slides.reverse();
  }

  /**
   * Lists single slides. If the count goes by steps, a long slide is just several one-step slides.
   */
  private *slidesFrom(position: Position, before?: Outcome): Generator<Outcome, void> {
    const { puzzle } = this.pieceSlots;
    const state = stateOf(puzzle, position.slice());
    for (const slide of legalSlides(puzzle, position)) {
      if (puzzle.count !== 'slides' && 'cells' in slide && slide.cells > 1) continue;
      if (before && pieceOf(slide) !== pieceOf(before.slide)) continue;
      yield this.outcomeOf(state, slide, before);
    }
  }

  /** For `count=pieces`: lists the positions that any number of slides of one piece can reach. */
  private *turnsFrom(position: Position): Generator<Outcome, void> {
    const seen = new Set<string>();
    const turns = [...this.slidesFrom(position)];
    for (const turn of turns) {
      const name = `${pieceOf(turn.slide)} ${turn.position.join()}`;
      if (seen.has(name)) continue;
      seen.add(name);
      yield turn;
      turns.push(...this.slidesFrom(turn.position, turn));
      this.budget.spend(this.work);
    }
  }

  private outcomeOf(state: BoardState, slide: Slide, before: Outcome | undefined): Outcome {
    const motion = motionOf(state, slide);
    if (motion.blocked) throw new Error('The rules listed a slide that they block.');
    const position = state.position.slice();
    for (const { piece, anchor } of motion.arrivals) position[piece] = anchor;
    this.budget.spend(1500 + 500 * motion.arrivals.length + 30 * motion.steps);
    return { position, slide, before, isFree: costOf(state.puzzle.count, slide, motion) === 0 };
  }
}

function pieceOf(slide: Slide): number | undefined {
  return 'piece' in slide ? slide.piece : undefined;
}
