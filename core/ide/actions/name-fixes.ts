// The fix for a name that is declared again.
import type { RectsDocument } from '../../document';
import type { Diagnostic } from '../../diagnostics';
import { selectorsOf, showName, writeName } from '../../scene';
import { SELECTOR_KINDS, wordsOf } from '../../syntax';
import { mentionsOn } from '../names/mentions';
import { mentionsOf, scopeOf } from '../names/scopes';
import { insertAt, replace, type Fix } from './fix';

/** After so many numbers that are taken, the line's own number is tried. */
const MAX_TRIES = 20;

/** Gives it a number. A rectangle that `allow` or `gap` matched keeps its old name as a tag. */
export function duplicateNameFix(document: RectsDocument, { code, line }: Diagnostic): Fix[] {
  const own = mentionsOn(document, line).find(({ declares }) => declares === 'once');
  if (code !== 'duplicate-name' || typeof own?.label !== 'string') return [];
  const scope = scopeOf(document, own);
  const isRect = own.kinds[0] === 'rectangle';
  const isFree = (label: string): boolean =>
    mentionsOf(document, { label, kinds: isRect ? SELECTOR_KINDS : own.kinds }, scope).next()
      .done === true;
  const stem =
    own.label.replace(/\d+$/, '') + (/\D \D/.test(own.label) && !/\d$/.test(own.label) ? ' ' : '');
  const numbers = [...Array.from({ length: MAX_TRIES }, (_, at) => at + 2), line + 1];
  const name = numbers.map((number) => `${stem}${number}`).find(isFree);
  if (name === undefined) return [];

  const title = `Rename this one to ${showName(name)}`;
  const renaming = replace(own, writeName(name));
  const placed = document.fieldAt(line);
  const rules = placed?.kind === 'layout' && isRect ? placed.layout.scene.rules : undefined;
  const old = own.label;
  if (!rules || !selectorsOf(rules).includes(old)) return [{ title, edits: [renaming] }];
  const end = wordsOf(document.source.line(line)).words.at(-1)?.end ?? 0;
  const tag = insertAt(line, end, ` tag=${writeName(old)}`);
  return [{ title: `${title}, with tag=${showName(old)} for its rules`, edits: [renaming, tag] }];
}
