// The ways to set a label's text: its size, line breaks and direction. All lengths are pixels.
import type { Box } from '../../geometry';

export const FONT_SIZES = { large: 12, medium: 11, small: 10, tiny: 9 };
const SIZES = Object.values(FONT_SIZES);
export const LINE_SPACING = 1.2;
export const PADDING = 2;

/** Returns the width of a text, as a multiple of its font size. */
export type WidthOf = (text: string) => number;

export interface TextBlock {
  readonly lines: readonly string[];
  readonly size: number;
  /** Whether it is turned to read from the bottom up. */
  readonly isUpright: boolean;
  readonly width: number;
  readonly height: number;
}

export function blockOf(
  lines: readonly string[],
  size: number,
  isUpright: boolean,
  widthOf: WidthOf,
): TextBlock {
  const length = size * Math.max(...lines.map(widthOf));
  const thickness = size * LINE_SPACING * lines.length;
  return {
    lines,
    size,
    isUpright,
    width: isUpright ? thickness : length,
    height: isUpright ? length : thickness,
  };
}

/** Yields the ways to set each of some texts that fit in `room`, the most readable first. */
export function* blocksIn(
  room: Box,
  texts: readonly string[],
  widthOf: WidthOf,
): Generator<TextBlock> {
  const [width, height] = [room.right - room.left, room.bottom - room.top];
  const line = FONT_SIZES.tiny * LINE_SPACING;
  if (Math.min(width, height) < line) return;
  for (const text of texts) {
    for (const isUpright of height > width ? [false, true] : [false]) {
      const [length, thickness] = isUpright ? [height, width] : [width, height];
      for (const [lines, size] of settingsOf(text, thickness >= 2 * line)) {
        const fits =
          size * LINE_SPACING * lines.length <= thickness &&
          lines.every((it) => size * widthOf(it) + 2 * PADDING <= length);
        if (fits) yield blockOf(lines, size, isUpright, widthOf);
      }
    }
  }
}

/** Smaller type reads better than a broken name, except at the very smallest size. */
function* settingsOf(text: string, mayWrap: boolean): Generator<[lines: string[], size: number]> {
  for (const size of SIZES) if (size > FONT_SIZES.tiny) yield [[text], size];
  const wrappings = mayWrap ? wrappingsOf(text) : [];
  for (const size of SIZES) for (const lines of wrappings) yield [lines, size];
  yield [[text], FONT_SIZES.tiny];
}

/** A text on two lines and on three, broken at spaces, hyphens and indices. */
function wrappingsOf(text: string): string[][] {
  const parts = text.split(/(?<=[\s_-])(?=\S)|(?<!\])(?=\[)/);
  const wrapped = (count: number): string[] => {
    const lines = Array<string>(count).fill('');
    let length = 0;
    for (const part of parts) {
      lines[Math.floor(((length + part.length / 2) * count) / (text.length + 1))] += part;
      length += part.length;
    }
    return lines.map((line) => line.trim()).filter((line) => line !== '');
  };
  return [2, 3].slice(0, parts.length - 1).map(wrapped);
}
