import { shortened } from '../diagnostics';

const BARE_NAME = /^[\p{L}_][\p{ID_Continue}.-]*$/u;

export function isBareName(text: string): boolean {
  return BARE_NAME.test(text);
}

/** Parses a name, bare or in quotes. Returns undefined if the word is not one. */
export function readName(word: string): string | undefined {
  if (!word.startsWith('"')) return isBareName(word) ? word : undefined;
  try {
    // A name may hold any text, and JSON refuses only raw control characters, such as a tab.
    return JSON.parse(
      word.replace(/\p{Cc}/gu, (raw) => JSON.stringify(raw).slice(1, -1)),
    ) as string;
  } catch {
    return undefined;
  }
}

/** Formats a name for a file, in quotes only if it needs them. */
export function writeName(name: string): string {
  return isBareName(name) ? name : JSON.stringify(name);
}

/** Formats a name for a message. */
export function showName(name: string): string {
  return shortened(writeName(name));
}

/** The hash of a rectangle that has no name. `hashName` never returns it. */
export const NO_NAME = 0;

/** FNV-1a over the name, which may be part of a longer text. */
export function hashName(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash || 1;
}
