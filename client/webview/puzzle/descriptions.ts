// Descriptions of moves and cells, for messages and screen readers.
import { counted, listed, withCommas } from '../../../core/diagnostics';
import {
  barrierAt,
  DIRECTIONS,
  EMPTY,
  exitAt,
  floorOn,
  GONE,
  linkOf,
  showLabel,
  SIDES,
  WALL,
  writeCell,
  type Board,
  type BoardState,
  type Direction,
  type RemovalCause,
  type PieceSource,
  type Position,
} from '../../../core/puzzle';
import type { Timeline } from './animation/timeline';
import { titleOf, type Game } from './game/game';

const MAX_NAMED = 4;

const FATES: Readonly<Record<RemovalCause, readonly [one: string, many: string]>> = {
  fall: ['fell into a hole', 'fell into holes'],
  leave: ['left the board', 'left the board'],
  clear: ['was cleared', 'were cleared'],
};

/** Lists the first few items, as in `a, b, c, d and 3 more`. */
export function listedInShort(items: readonly string[]): string {
  const more = items.length - MAX_NAMED;
  return listed(more > 0 ? [...items.slice(0, MAX_NAMED), `${withCommas(more)} more`] : items);
}

/** Returns a sentence for each way in which pieces were removed since an earlier position. */
export function describeLosses(game: Game, earlier: Position, { tracks }: Timeline): string[] {
  const isLost = (piece: number): boolean =>
    earlier[piece] !== GONE && game.state.position[piece] === GONE;
  return Object.entries(FATES).flatMap(([fate, [one, many]]) => {
    const lost = [...tracks].filter(([piece, { end }]) => end?.fate === fate && isLost(piece));
    if (lost.length > 1) return `${counted(lost.length, 'piece')} ${many}.`;
    return lost.map(([piece]) => `${game.sources[piece].title} ${one}.`);
  });
}

/** Explains why the replay stopped, if an edit has made played moves illegal. */
export function describeReplayStop({ illegal, turns }: Game): string | undefined {
  if (!illegal || illegal.made === 0) return undefined;
  const first = titleOf(illegal.turns[0]);
  return `After the edit, the replay stops before slide ${withCommas(turns.length + 1)} (${first}): ${illegal.reason}.`;
}

/** Describes a cell and its sides for a screen reader. */
export function describeCell(
  { state, sources }: { readonly state: BoardState; readonly sources: readonly PieceSource[] },
  cell: number,
): string {
  const { board } = state.puzzle;
  const piece = state.occupancy[cell];
  const floor = floorOn(board, cell)?.name;
  const vacant = board.walls[cell] ? 'Wall' : capitalized(floor ?? 'empty');
  const what = piece === EMPTY ? vacant : sources[piece].title;
  const under = piece !== EMPTY && floor ? [`on a ${floor}`] : [];
  const sides = DIRECTIONS.flatMap((side) => describeSide(board, cell, side) ?? []);
  return `${[`${what} at ${writeCell(board, cell)}`, ...under, ...sides].join(', ')}.`;
}

function describeSide(board: Board, cell: number, side: Direction): string | undefined {
  const exit = exitAt(board, cell, side);
  const who = exit?.labels ? ` for ${listedInShort(exit.labels.map(showLabel)) || 'none'}` : '';
  if (exit) return `exit${who} at the ${SIDES[side]}`;
  const barrier = barrierAt(board, cell, side);
  if (barrier === 'fence') return `fence at the ${SIDES[side]}`;
  return barrier === 'door' ? `one-way door shut at the ${SIDES[side]}` : undefined;
}

export function describeLinks(board: Board, cell: number): string {
  const links = DIRECTIONS.map((side) => {
    const link = linkOf(board, cell, side);
    return `${SIDES[side]} ${link === WALL ? 'wall' : link}`;
  });
  return `Cell ${cell}: ${links.join(', ')}.`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
