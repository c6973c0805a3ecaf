import namedColors from 'color-name';

export const COLOR_NAMES: readonly string[] = [...Object.keys(namedColors), 'transparent'];

const HEX_COLOR = /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i;

export function isHexColor(text: string): boolean {
  return HEX_COLOR.test(text);
}
