import type { Place } from '../findings/finding';
import type { Picture } from '../puzzle/pictures';
import { displayWidth } from '../syntax/display-width';
import { alignedCells } from '../syntax/format/statements';
import type { Lines } from '../syntax/lines';
import { isBareName } from '../syntax/names';
import type { PictureCell } from '../syntax/statements';

/** New text for a place in a field. */
export interface Replacement {
  readonly place: Place;
  readonly text: string;
}

/**
 * Gives a picture's cells new words, and keeps its bars and comments. Rows of one word stay so if
 * every new word is one narrow character, and are otherwise spaced out.
 */
export function rewritePicture(
  text: Lines,
  picture: Picture,
  wordOf: (cell: PictureCell, x: number, y: number, written: string) => string,
): Replacement[] {
  const rows = picture.rows.flatMap(({ line, cells }, y) => {
    if (!cells) return [];
    const written = text.line(line);
    const words = cells.map((cell, x) => wordOf(cell, x, y, written.slice(cell.start, cell.end)));
    // Alone in its row, a bare name would be read as a cell for each character.
    const isMisread = words.length === 1 && isBareName(words[0]) && !isOneCharacter(words[0]);
    return { line, cells, written, words: isMisread ? [JSON.stringify(words[0])] : words };
  });
  const table = rows.map(({ words }) => words);
  const isCompact =
    rows.every(({ cells }) => cells[0].end === cells.at(1)?.start) &&
    table.every((words) => words.every((it) => isOneCharacter(it) && displayWidth(it) === 1));
  const texts = isCompact ? table.map((words) => words.join('')) : alignedCells(table);

  return rows.map(({ line, cells, written }, y) => {
    const end = cells[cells.length - 1].end;
    // Padding is part of the picture: before the first cell, and before a closing `|`.
    const start = Math.min(cells[0].start, written.indexOf('|') + 2);
    const toBar = /^\s*?(?= ?\|)/.exec(written.slice(end))?.[0];
    const place = { line, start, end: end + (toBar?.length ?? 0) };
    return { place, text: toBar === undefined ? texts[y].trimEnd() : texts[y] };
  });
}

export function isOneCharacter(word: string): boolean {
  return /^.\p{M}*$/u.test(word);
}
