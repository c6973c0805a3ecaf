import type { Lineup } from '../lineup';
import { clustersOf } from './clusters';
import type { Demand } from './demands';
import type { Tile } from './pattern-table';

/** The most entries in one table, and in all of them. */
const TABLE_SIZE = 1 << 20;
const ALL_TABLES_SIZE = 3 * TABLE_SIZE;
/** Smaller patterns are hardly better than plain distances. */
const FEWEST_TILES = 3;

/** Splits the requirements into patterns of tiles with nearby homes, and the rest. */
export function patternsOf(
  lineup: Lineup,
  demands: readonly Demand[],
): { patterns: Tile[][]; rest: readonly Demand[] } {
  const { board } = lineup.puzzle;
  const tiles = isEachMoveOneStep(lineup) ? demands.flatMap((it) => tileOf(lineup, it)) : [];
  const fits = (size: number): boolean => {
    const entries = board.walls.length ** size;
    return entries <= TABLE_SIZE && entries * Math.ceil(tiles.length / size) <= ALL_TABLES_SIZE;
  };
  let size = 0;
  while (size < tiles.length && fits(size + 1)) size++;
  if (size < FEWEST_TILES) return { patterns: [], rest: demands };

  tiles.sort((a, b) => a.home - b.home);
  const patterns = clustersOf(board, tiles, ({ home }) => home, size);
  return { patterns, rest: demands.filter((it) => tileOf(lineup, it).length === 0) };
}

function isEachMoveOneStep({ puzzle, hasOneGap, traits }: Lineup): boolean {
  return hasOneGap || (traits.onePiece && traits.keepsPieces && puzzle.count === 'cells');
}

function tileOf({ shapes }: Lineup, demand: Demand): Tile[] {
  const [slot] = demand.slots;
  if (demand.slots.length !== 1 || shapes[slot].offsets.length > 1) return [];
  const places = demand.placesOf(shapes[slot]);
  return places.length === 1 ? [{ slot, home: places[0] }] : [];
}
