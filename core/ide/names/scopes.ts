// The lines on which a name means the same thing, and the search for it there.
import type { RectsField, DocumentSection, RectsDocument } from '../../document';
import { lineInFile, type FileLine } from '../../diagnostics';
import { meantKind, optionOf, type Label } from '../../syntax';
import { mentionsOn, type Mention, type Named } from './mentions';
import { fieldValues, firstHeaderLine } from './values';

/** The file's lines `from` up to `to`. */
export interface LineRange {
  readonly from: FileLine;
  readonly to: FileLine;
}

/** The ranges of lines in which a name is visible, in order. */
export type Scope = readonly LineRange[];

export function scopeOf(document: RectsDocument, { kinds, label, line }: Mention): Scope {
  const field = document.fieldAt(line);
  if (kinds[0] === 'field')
    return document.fields.map(({ firstLine: from }) => ({ from, to: from + 1 }));
  if (kinds[0] === 'value') return scopeOfValue(document, field, String(label));
  if (!field) return [];
  return (kinds[0] === 'piece' ? sharingPiece(document, field, label) : [field]).map(stretchOf);
}

export function stretchOf(part: RectsField | DocumentSection): LineRange {
  const { lineCount } = 'parsed' in part ? part.parsed.text : part.text;
  return { from: part.firstLine, to: lineInFile(part, lineCount) };
}

export function within(scope: Scope, from: number, to: number): Scope {
  return scope
    .map((it) => ({ from: Math.max(it.from, from), to: Math.min(it.to, to) }))
    .filter((it) => it.from < it.to);
}

/** Yields the mentions in order, and lazily, since a tag may be declared on each of a million lines. */
export function* mentionsOf(
  document: RectsDocument,
  named: Named,
  scope: Scope,
): Generator<Mention> {
  for (const line of linesSpelling(document, named, scope)) {
    for (const mention of mentionsOn(document, line)) {
      const isSame =
        mention.label === named.label && mention.kinds.some((it) => named.kinds.includes(it));
      if (isSame) yield mention;
    }
  }
}

export function firstDeclaration(
  document: RectsDocument,
  named: Named,
  scope: Scope,
): Mention | undefined {
  for (const mention of mentionsOf(document, named, scope)) if (mention.declares) return mention;
  return undefined;
}

/** Finds a name where it stands as a word of its own, or before a dot or an index. */
export function patternOf(label: Label, flags = ''): RegExp {
  const escaped = String(label).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\d_])${escaped}(?![\\p{L}\\d_])`, `u${flags}`);
}

/** The lines that are worth parsing: a layout may have a million others. */
export function* linesSpelling(
  { source }: RectsDocument,
  { label, kinds }: Named,
  scope: Scope,
): Generator<FileLine> {
  const pattern = patternOf(label);
  for (const { from, to } of scope) {
    // A picture's cells need nothing between them, and a code can be written in many ways.
    if (kinds[0] === 'piece') {
      for (let line = from; line < to; line++) yield line;
      continue;
    }
    // An escape can spell any name.
    const escaping = new Set(source.linesWith('\\', from, to));
    const plain = source.linesWith(String(label) || '""', from, to);
    for (const line of escaping.size > 0
      ? [...new Set([...escaping, ...plain])].sort((a, b) => a - b)
      : plain) {
      if (escaping.has(line) || pattern.test(source.line(line))) yield line;
    }
  }
}

/** A field's own value holds there, and the file's wherever no field hides it. */
function scopeOfValue(document: RectsDocument, field: RectsField | undefined, name: string): Scope {
  if (field && fieldValues(field).has(name)) return [stretchOf(field)];
  const seeing = document.fields.filter(
    (it) => it.parsed.header && it.kind === 'layout' && !fieldValues(it).has(name),
  );
  const top = { from: 0, to: firstHeaderLine(document) };
  return [top, ...seeing.map(stretchOf), ...document.sections.map(stretchOf)].sort(
    (a, b) => a.from - b.from,
  );
}

/** Puzzles that `like=` joins share a piece's name if a `piece` or `exit` line passes it on. */
function sharingPiece(document: RectsDocument, field: RectsField, label: Label): RectsField[] {
  const firstCalled = new Map<string | undefined, RectsField>();
  const roots = new Map<RectsField, RectsField>();
  const passesOn = new Map<RectsField, boolean>();
  for (const puzzle of document.fields) {
    if (puzzle.kind !== 'puzzle') continue;
    const like = optionOf(puzzle.parsed.options, 'like');
    const base = like && firstCalled.get(like.value);
    if (base && !passesOn.has(base)) passesOn.set(base, hasLineFor(base, label));
    const root = base && passesOn.get(base) ? roots.get(base) : undefined;
    if (root) passesOn.set(puzzle, true);
    roots.set(puzzle, root ?? puzzle);
    if (!firstCalled.has(puzzle.parsed.name)) firstCalled.set(puzzle.parsed.name, puzzle);
  }
  return document.fields.filter(
    (it) => it === field || (roots.has(it) && roots.get(it) === roots.get(field)),
  );
}

function hasLineFor({ parsed }: RectsField, label: Label): boolean {
  return parsed.statements.some(({ statement }) =>
    statement.kind === 'piece'
      ? statement.label.value === label
      : meantKind(statement) === 'exit' && statement.options.some(({ value }) => value === label),
  );
}
