import { shortened } from '../diagnostics';

const BARE_NAME = /^[\p{L}_][\p{ID_Continue}.-]*$/u;

export function isBareName(text: string): boolean {
  return BARE_NAME.test(text);
}

/** The name that a word spells, bare or in quotes. Undefined if it spells none. */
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

/** A name as a file spells it: in quotes only where it needs them. */
export function writeName(name: string): string {
  return isBareName(name) ? name : JSON.stringify(name);
}

/** A name as a message shows it. */
export function showName(name: string): string {
  return shortened(writeName(name));
}

/** The hash of a rectangle that has no name. `hashName` never gives it. */
export const NO_NAME = 0;

/** FNV-1a over the name, which may be part of a longer text. */
export function hashName(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash || 1;
}
