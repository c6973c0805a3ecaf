// The fix for a name that is declared again.
import { manualFix, type Diagnostic, type Fix } from '../diagnostics';
import type { RectsDocument } from '../document';
import { insertAt, replace } from '../edits';
import { readName, selectorsOf, showName, writeName } from '../scene';
import { endOfLastWord } from '../syntax';

/** After this many numbers that are taken, the line's own number is tried. */
const MAX_TRIES = 20;

/** Adds a number to the name. A rectangle that rules matched keeps its old name as a tag. */
export function renameFix(document: RectsDocument, diagnostic: Diagnostic): Fix[] {
  const { code, line, start, end, subject } = diagnostic;
  const old = readName(document.lineText(line).slice(start, end));
  if (code !== 'duplicate-name' || old === undefined) return [];
  const field = document.fieldAt(line);
  const layout = subject && field?.kind === 'layout' ? field : undefined;
  const name = freeName(
    old,
    line,
    layout ? layout.parsed.text.toArray().join('\n') : document.text,
  );
  if (name === undefined) return [];

  const title = `Rename this one to ${showName(name)}`;
  const renaming = replace(diagnostic, writeName(name));
  if (!layout || !selectorsOf(layout.layout.scene.rules).includes(old)) {
    return [manualFix(title, [renaming])];
  }
  const lineEnd = endOfLastWord(document.lineText(line));
  const tag = insertAt(line, lineEnd, ` tag=${writeName(old)}`);
  return [manualFix(`${title}, with tag=${showName(old)} for its rules`, [renaming, tag])];
}

/** Returns a numbered name that does not occur in `text`, so that nothing can refer to it yet. */
function freeName(old: string, line: number, text: string): string | undefined {
  const separator = /\D \D/.test(old) && !/\d$/.test(old) ? ' ' : '';
  const stem = old.replace(/\d+$/, '') + separator;
  const written = JSON.stringify(stem)
    .slice(1, -1)
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const uses = text.matchAll(new RegExp(`(?<![\\p{L}\\d_])${written}(\\d+)`, 'gu'));
  const taken = new Set(Array.from(uses, ([, digits]) => digits));
  const numbers = [...Array.from({ length: MAX_TRIES }, (_, at) => at + 2), line + 1];
  const number = numbers.find((it) => !taken.has(String(it)));
  return number === undefined ? undefined : `${stem}${number}`;
}
