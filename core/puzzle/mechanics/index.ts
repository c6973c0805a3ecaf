// The table of mechanics. docs/internals/adding-a-mechanic.md explains how to add one.
import { listed } from '../../diagnostics';
import { memoize } from '../../memoize';
import type { Board, Piece, Puzzle, Rule } from '../puzzle';
import { doors } from './doors';
import { exits } from './exits';
import { holes } from './holes';
import { clearing } from './matches';
import type { Floor, Mechanic } from './mechanic';
import { axis, largePieces, pushers } from './pieces';
import { stops } from './stops';

/** Where two kinds of floor are written on one cell, the earlier row wins. */
export const MECHANICS = {
  axis,
  'large-piece': largePieces,
  door: doors,
  hole: holes,
  stop: stops,
  exit: exits,
  push: pushers,
  clear: clearing,
} satisfies Record<string, Mechanic>;

export type MechanicName = keyof typeof MECHANICS;

const names = (): MechanicName[] => Object.keys(MECHANICS) as MechanicName[];

export const FLOORS: readonly Floor[] = names().flatMap((name) => MECHANICS[name].floor ?? []);

/** Returns the mechanics that a puzzle uses. */
export const mechanicsOf = memoize((puzzle: Puzzle): readonly MechanicName[] =>
  names().filter((name) => MECHANICS[name].isIn(puzzle)),
);

export function supports(rule: Rule, mechanic: MechanicName): boolean {
  return MECHANICS[mechanic].rules.includes(rule);
}

/** Lists the rules that support a mechanic, as in `slide=glide or tilt`. */
export function describeRulesFor(mechanic: MechanicName): string {
  return `slide=${listed(MECHANICS[mechanic].rules, 'or')}`;
}

/** Whether a tilt has to be played step by step, because something may happen on the way. */
export function interruptsTilts(puzzle: Puzzle): boolean {
  return mechanicsOf(puzzle).some((name) => MECHANICS[name].interruptsTilts);
}

/** Returns the kinds of floor that a board has. */
export const floorsOf = memoize((board: Board): readonly Floor[] =>
  FLOORS.filter(({ value }) => board.floor.includes(value)),
);

export function floorOn(board: Pick<Board, 'floor'>, cell: number): Floor | undefined {
  return FLOORS.find(({ value }) => value === board.floor[cell]);
}

/** Returns the floor that catches a piece which has just stepped to `anchor`, if any does. */
export function floorCatching(board: Board, piece: Piece, anchor: number): Floor | undefined {
  return floorsOf(board).find((floor) => floor.catches(board, piece, anchor));
}
