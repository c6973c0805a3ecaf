// Fixes that declare an overlap to be intended, in a `.rects` file: `in=` and `allow`.
import type { TextEdit } from 'vscode-languageserver-types';
import { isRectsField, type RectsLayout } from '../document';
import { inFile, lineInFile, listed, manualFix, placeOf, type Fix } from '../diagnostics';
import { insertAt, replace } from '../edits';
import { contains } from '../geometry';
import { showName, writeName } from '../scene';
import { endOfLastWord, indentOf } from '../syntax';
import type { FixTarget } from './target';

/** A rectangle's name, and the edit that gives it one if it has none. */
interface Naming {
  readonly name: string;
  readonly edits: readonly TextEdit[];
}

/** Nests a rectangle in its smallest partner that is around it, or else all its partners in it. */
export function nestFix({ field, n, subject: { partners, partnerCount } }: FixTarget): Fix[] {
  if (!isRectsField(field) || partnerCount > partners.length) return [];
  const { rects } = field.layout;
  const around = partners.filter((it) => contains(rects.box(it), rects.box(n)));
  const smallest = around.find((it) =>
    around.every((other) => contains(rects.box(other), rects.box(it))),
  );
  const [children, parent] = smallest === undefined ? [partners, n] : [[n], smallest];
  const { name, edits: naming } = nameOf(field, parent, rects.name(parent));
  if (rects.names.first(name) !== (naming.length > 0 ? undefined : parent)) return [];
  // With one name for both, nobody could tell which is in which.
  if (children.some((child) => rects.name(child) === name)) return [];

  const edits = children.map((child) => {
    const line = field.origins.line(child);
    const statement = field.parsed.text.statementAt(line);
    const option = statement?.options.find(({ key }) => key === 'in');
    if (option) return replace(inFile(field, placeOf(line, option)), writeName(name));
    const end = endOfLastWord(field.parsed.text.line(line));
    return insertAt(lineInFile(field, line), end, ` in=${writeName(name)}`);
  });
  const who = listed(children.map((child) => rects.title(child)));
  const title = `Nest ${who} in ${rects.title(parent)} (in=${showName(name)})`;
  return [manualFix(title, [...naming, ...edits])];
}

export function allowFix({ document, field, n, subject }: FixTarget, verb: string): Fix[] {
  const { partners, partnerCount } = subject;
  if (!document.rects || !isRectsField(field) || partnerCount > partners.length) return [];
  const { lineEnd } = document.rects.source;
  const { parsed, layout } = field;
  const { rects } = layout;
  const { first, end } = field.origins.copiesOf(n);
  // A diagnostic on a repeated line is about all its copies, so the names are then those of the lines.
  const isRepeated = end > first + 1;
  const subjects = isRepeated
    ? [first, ...new Set(partners.map((it) => field.origins.copiesOf(it).first))]
    : [n, ...partners];
  const namings = subjects.map((it) =>
    nameOf(field, it, isRepeated ? rects.declaredName(it) : rects.name(it)),
  );
  // A selector that also matches other rectangles would hide their overlaps too.
  if (namings.some(({ name, edits }) => uses(field, name) > (edits.length > 0 ? 0 : 1))) return [];

  const below = field.ruleLines?.allows.at(-1)?.line ?? field.origins.line(rects.count - 1);
  // A line that is `from=` another is indented further than the rules are.
  const isChild = parsed.text.statementAt(below)?.options.some(({ key }) => key === 'from');
  const indent = indentOf(parsed.text.line(isChild ? field.origins.line(0) : below));
  const [own, ...others] = namings.map(({ name }) => writeName(name));
  const lines = others.map((other) => `${lineEnd}${indent}allow ${own} ${other}`).join('');
  const [who, ...whom] = subjects.map((it, at) =>
    isRepeated ? showName(namings[at].name) : rects.title(it),
  );
  const title = `Allow ${who} to ${verb} ${listed(whom)}`;
  const allows = insertAt(lineInFile(field, below), parsed.text.line(below).length, lines);
  return [manualFix(title, [...namings.flatMap(({ edits }) => edits), allows])];
}

function nameOf(field: RectsLayout, n: number, known: string | undefined): Naming {
  if (known !== undefined) return { name: known, edits: [] };
  let name = `rect${n}`;
  while (uses(field, name) > 0) name += '_';
  const { line, end } = field.origins.place(n);
  return { name, edits: [insertAt(lineInFile(field, line), end, ` ${name}`)] };
}

/** Returns how often a word is used in the field as a rectangle's name, a tag or a layer. */
function uses(
  { layout: { layers }, parsed: { rectLines: rects } }: RectsLayout,
  word: string,
): number {
  let count = rects.names.all(word).length + Number(layers.find(word) !== undefined);
  for (let n = 0; rects.mayHaveTraits && n < rects.count; n++) {
    if (rects.traits(n).tags.includes(word)) count++;
  }
  return count;
}
