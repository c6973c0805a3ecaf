import type { RectsLayout, RectsDocument } from '../../document';
import { lineInField, lineInFile, type FieldLine, type FileLine } from '../../diagnostics';
import { declaredName, isRuleStatement, meantKind, type Label, type NameKind } from '../../syntax';
import type { Cursor } from '../cursor';
import { mentionsOn } from '../names/mentions';
import { fieldValues, fileValues, lineOfValue } from '../names/values';

export interface DeclaredName {
  readonly label: Label;
  readonly kind: NameKind;
}

/**
 * The names that can be used at the cursor, with repeats. The line being typed is left out, as it
 * would offer itself, unless `ownToo` asks for its rectangle.
 */
export function* declaredNames(
  cursor: Cursor,
  kinds: readonly NameKind[],
  ownToo = false,
): Generator<DeclaredName> {
  for (const kind of kinds.toReversed()) {
    for (const label of labelsOf(kind, cursor, ownToo)) yield { label, kind };
  }
}

function* labelsOf(
  kind: NameKind,
  { document, field, line }: Cursor,
  ownToo: boolean,
): Generator<Label> {
  if (kind === 'field') yield* earlierPuzzles(document, line);
  if (kind === 'value') {
    for (const values of [...(field ? [fieldValues(field)] : []), fileValues(document)]) {
      for (const name of values.keys()) if (lineOfValue(document, field, name) !== line) yield name;
    }
  }
  if (!field) {
    if (kind === 'layer') yield* selectorsOfRules(document, line);
    return;
  }
  if (field.kind === 'layout' && (kind === 'rectangle' || kind === 'tag')) {
    yield* onRectLines(field, kind, ownToo ? -1 : lineInField(field, line));
  }
  if (kind !== 'layer' && kind !== 'piece') return;
  for (const { line: own, statement } of field.parsed.statements) {
    if (lineInFile(field, own) === line) continue;
    if (kind === 'layer') {
      const name = meantKind(statement) === 'layer' ? declaredName(statement) : undefined;
      if (name) yield name.value;
      continue;
    }
    for (const { declares, kinds, label } of mentionsOn(document, lineInFile(field, own))) {
      if (declares && kinds[0] === 'piece') yield label;
    }
  }
}

/** The matched files are not available, so this yields the selectors that other rules use. */
function* selectorsOfRules({ sections }: RectsDocument, typedLine: FileLine): Generator<string> {
  for (const section of sections) {
    for (const { line, statement: it } of section.statements) {
      if (!isRuleStatement(it) || lineInFile(section, line) === typedLine) continue;
      yield* it.selectors.flatMap(({ value }) => value ?? []);
    }
  }
}

function* earlierPuzzles({ fields }: RectsDocument, line: FileLine): Generator<string> {
  for (const { kind, firstLine, parsed } of fields) {
    if (firstLine >= line) return;
    if (kind === 'puzzle' && parsed.name !== undefined) yield parsed.name;
  }
}

function* onRectLines(
  { parsed: { rectLines: rects } }: RectsLayout,
  kind: 'rectangle' | 'tag',
  skippedLine: FieldLine,
): Generator<string> {
  if (kind === 'tag' && !rects.mayHaveTraits) return;
  const skipped = rects.indexAt(skippedLine);
  for (let n = 0; n < rects.count; n++) {
    if (n === skipped) continue;
    const name = kind === 'rectangle' ? rects.name(n) : undefined;
    if (name !== undefined) yield name;
    if (kind === 'tag') yield* rects.traits(n).tags;
  }
}
