import { displayWidth } from '../../../syntax';

export type Attributes = Record<string, string | number | undefined>;

/** The colours of a picture. A page that holds it inline may set these variables to theme it. */
export const INK = {
  page: 'var(--rects-page, #ffffff)',
  panel: 'var(--rects-panel, #f6f6f7)',
  grid: 'var(--rects-grid, #d7d8d9)',
  text: 'var(--rects-text, #1f2328)',
  muted: 'var(--rects-muted, #59636e)',
  wall: 'var(--rects-wall, #4b5058)',
  error: 'var(--rects-error, #d1242f)',
  warning: 'var(--rects-warning, #b87a00)',
  success: 'var(--rects-success, #1a7f37)',
  information: 'var(--rects-information, #005cb8)',
};

/** Replaces `INK`'s variables by their defaults, since drawing programs do not know variables. */
export function withPlainColors(markup: string): string {
  // Users' text cannot match, as its quotes are escaped.
  return markup.replace(/="var\(--rects-\w+, (#\w+)\)"/g, '="$1"');
}

/** A drawing, in pixels. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** What the picture shows, in a few words. */
  readonly summary: string;
  readonly markup: Iterable<string>;
}

export function openTag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${written.join('')}>`;
}

/** `inner` is markup. Any other text has to go through `textElement`. */
export function element(name: string, attributes: Attributes, inner = ''): string {
  const open = openTag(name, attributes);
  return inner ? `${open}${inner}</${name}>` : `${open.slice(0, -1)}/>`;
}

export function textElement(name: string, attributes: Attributes, text: string): string {
  return element(name, attributes, escaped(text));
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** XML cannot hold control characters or halves of a surrogate pair, even as references. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The viewer's font is unknown, so this is a generous guess at a character's width, in ems. */
const EMS_PER_COLUMN = 0.6;

export function widthOfText(text: string, fontSize: number): number {
  return displayWidth(text) * EMS_PER_COLUMN * fontSize;
}

/** The text, or its start and an ellipsis. Empty where not even that has room. */
export function fitted(text: string, width: number, fontSize: number): string {
  if (widthOfText(text, fontSize) <= width) return text;
  let start = '';
  for (const character of text) {
    if (widthOfText(`${start}${character}…`, fontSize) > width) break;
    start += character;
  }
  return displayWidth(start) < 3 ? '' : `${start}…`;
}
