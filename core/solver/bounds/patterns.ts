import type { PieceSlots } from '../piece-slots';
import { clustersOf } from './clusters';
import type { Requirement } from './requirements';
import type { Tile } from './pattern-table';

/** The most entries in one table, and in all of them. */
const TABLE_SIZE = 1 << 20;
const ALL_TABLES_SIZE = 3 * TABLE_SIZE;
/** Smaller patterns are hardly better than plain distances. */
const MIN_TILES = 3;

/** Splits the requirements into patterns of tiles with nearby homes, and the rest. */
export function patternsOf(
  pieceSlots: PieceSlots,
  requirements: readonly Requirement[],
): { patterns: Tile[][]; rest: readonly Requirement[] } {
  const { board } = pieceSlots.puzzle;
  const tiles = isEachMoveOneStep(pieceSlots)
    ? requirements.flatMap((it) => tileOf(pieceSlots, it))
    : [];
  const fits = (size: number): boolean => {
    const entries = board.walls.length ** size;
    return entries <= TABLE_SIZE && entries * Math.ceil(tiles.length / size) <= ALL_TABLES_SIZE;
  };
  let size = 0;
  while (size < tiles.length && fits(size + 1)) size++;
  if (size < MIN_TILES) return { patterns: [], rest: requirements };

  tiles.sort((a, b) => a.home - b.home);
  const patterns = clustersOf(board, tiles, ({ home }) => home, size);
  return { patterns, rest: requirements.filter((it) => tileOf(pieceSlots, it).length === 0) };
}

function isEachMoveOneStep({ puzzle, hasOneGap, traits }: PieceSlots): boolean {
  return hasOneGap || (traits.onePiece && traits.keepsPieces && puzzle.count === 'cells');
}

function tileOf({ shapes }: PieceSlots, requirement: Requirement): Tile[] {
  const [slot] = requirement.slots;
  if (requirement.slots.length !== 1 || shapes[slot].offsets.length > 1) return [];
  const places = requirement.placesOf(shapes[slot]);
  return places.length === 1 ? [{ slot, home: places[0] }] : [];
}
