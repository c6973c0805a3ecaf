// What the Tiled and LDtk readers share about cells: which are read, their words, and their limits.
import { type Span, withCommas } from '../../diagnostics';
import type { RuleSet, TileChunk } from '../../scene';
import { ImportError, ValueError } from './import-error';

/** For the decoded layers of a Tiled map together, and for one IntGrid. A cell takes four bytes. */
const MAX_CELLS = 32_000_000;

export function checkCellCount(count: number, layer: Span): void {
  if (count <= MAX_CELLS) return;
  const message = `This layer takes the map past the limit of ${withCommas(MAX_CELLS)} cells.`;
  throw new ValueError(message, layer, 'limit');
}

const MAX_STAMPS = 1_000_000;

export function checkStampCount(count: number): void {
  if (count > MAX_STAMPS) throw new ImportError(`Only ${withCommas(MAX_STAMPS)} tiles are drawn.`);
}

/** The words of the `collide` rules. A tile layer is read only if one of them names it or a cell. */
export function collideWords({ statements = [] }: RuleSet): Set<string> {
  const words = statements.flatMap((rule) => (rule.kind === 'collide' ? rule.selectors : []));
  return new Set(words.filter((word) => word !== null));
}

/** `number` is a tile's id in its own tileset, or an IntGrid value. */
export function cellWords(layer: string, className: string, number: number): string[] {
  return [layer, className, `tile ${number}`].filter(Boolean);
}

export function isTileWord(word: string): boolean {
  return /^tile \d+$/.test(word);
}

/** The distinct values of the cells that are not empty. */
export function valuesIn(chunks: readonly TileChunk[]): Set<number> {
  const values = new Set<number>();
  for (const { cells } of chunks) {
    for (let at = 0; at < cells.length; at++) {
      if (cells[at] !== 0 && (at === 0 || cells[at] !== cells[at - 1])) values.add(cells[at]);
    }
  }
  return values;
}
