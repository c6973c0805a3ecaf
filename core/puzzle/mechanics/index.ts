// What a puzzle may have beyond walls, fences and one-cell pieces, and what that does to its traits.
import { hasDoors } from '../board';
import { HOLE, STOP, type Puzzle } from '../puzzle';
import { remembered } from '../remembered';

/** What the solver's shortcuts may rely on. */
export interface Traits {
  /** Each slide can be taken back by one that costs the same. */
  readonly reversible: boolean;
  /** A slide changes nothing but the piece that it names. */
  readonly onePiece: boolean;
  /** No piece is ever gone. */
  readonly keepsPieces: boolean;
  /** A piece travels only in the slide's direction: along links and its axis, or round its run. */
  readonly stepwise: boolean;
  /** A position is as far from solved as its image from left to right. */
  readonly symmetric: boolean;
}

export type Trait = keyof Traits;

export type Mechanic =
  'axis' | 'large-piece' | 'door' | 'hole' | 'stop' | 'exit' | 'push' | 'clear';

interface MechanicRow {
  isIn(puzzle: Puzzle): boolean;
  /** The traits that it is known to leave intact. It takes all others from a puzzle. */
  readonly keeps: readonly Trait[];
}

export const MECHANICS: Readonly<Record<Mechanic, MechanicRow>> = {
  axis: {
    isIn: ({ pieces }) => pieces.some(({ axis }) => axis !== 'both'),
    keeps: ['reversible', 'onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  },
  'large-piece': {
    isIn: ({ pieces }) => pieces.some(({ offsets }) => offsets.length > 1),
    keeps: ['reversible', 'onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  },
  door: {
    isIn: ({ board }) => hasDoors(board),
    keeps: ['onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  },
  hole: {
    isIn: ({ board }) => board.floor.includes(HOLE),
    keeps: ['onePiece', 'stepwise', 'symmetric'],
  },
  stop: {
    isIn: ({ board }) => board.floor.includes(STOP),
    keeps: ['onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  },
  exit: {
    isIn: ({ board }) => board.exits.length > 0,
    keeps: ['onePiece', 'stepwise', 'symmetric'],
  },
  push: {
    isIn: ({ pieces }) => pieces.some(({ push }) => push !== undefined),
    keeps: ['keepsPieces', 'stepwise', 'symmetric'],
  },
  clear: {
    isIn: ({ clear }) => clear !== undefined,
    keeps: ['stepwise', 'symmetric'],
  },
};

/** Those that a puzzle uses. */
export const mechanicsOf = remembered((puzzle: Puzzle): readonly Mechanic[] =>
  (Object.keys(MECHANICS) as Mechanic[]).filter((name) => MECHANICS[name].isIn(puzzle)),
);
