/** Control characters, line separators, and the marks that change the direction of text. */
const CONTROLS = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g; // eslint-disable-line no-control-regex

const SHORT_ESCAPES: Partial<Record<string, string>> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };

/**
 * A name must not control the terminal, or break a line in two. The escapes are JSON's, so a JSON
 * value or a quoted name means the same afterwards.
 */
export function printable(text: string): string {
  return text.replace(CONTROLS, (it) => SHORT_ESCAPES[it] ?? escaped(it));
}

export function printableJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

/** Makes a whole file printable, but keeps its tabs and line ends. */
export function printableLines(text: string): string {
  return text.replace(CONTROLS, (it) => (it in SHORT_ESCAPES ? it : escaped(it)));
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
