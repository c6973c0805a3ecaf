import namedColors from 'color-name';

export const COLOR_NAMES: readonly string[] = [...Object.keys(namedColors), 'transparent'];

const HEX_COLOR = /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i;

export function isHexColor(text: string): boolean {
  return HEX_COLOR.test(text);
}

/** Red, green, blue and perhaps alpha, each up to 255. */
export function channelsOf(color: string): readonly number[] {
  if (color === 'transparent') return [0, 0, 0, 0];
  if (!color.startsWith('#')) return namedColors[color as keyof typeof namedColors];
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  return Array.from(digits.matchAll(/\w\w/g), ([pair]) => parseInt(pair, 16));
}
