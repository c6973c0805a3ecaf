// Turns wanted boxes into text edits, and proves them on a copy before anybody applies them.
import type { TextEdit } from 'vscode-languageserver-types';
import { inFile, lineInField, lineInFile } from '../diagnostics';
import type { Document, RectsLayout, DocumentLayout, RectsDocument } from '../document';
import { numberEdit, type Probe } from '../evaluation';
import { isSameBox, MAX_EXACT, numbersOf, type Box, type Exact } from '../geometry';
import { showName, type Refusal, type Replacement } from '../scene';
import { replace } from './text-edits';

/** Edits, with the file and the field as they leave them. */
export interface Plan<File extends Document, Field extends DocumentLayout> {
  readonly edits: readonly TextEdit[];
  readonly document: File;
  readonly field: Field;
}

const TOO_FAR: Refusal = { refusal: 'A number would be past ±1,000,000,000.' };

/**
 * Puts rectangles where they are wanted. One that gets there by following another is not edited.
 * Of several copies of one line, the first in `wanted` decides for all. With `roundTerm`, what is
 * added to a formula is rounded, so a box may land slightly off.
 */
export function planBoxes<File extends Document, Field extends DocumentLayout>(
  document: File,
  field: Field,
  wanted: ReadonlyMap<number, Box>,
  roundTerm?: (term: Exact) => Exact,
): Plan<File, Field> | Refusal {
  if (![...wanted.values()].every(isWritable)) return TOO_FAR;
  const { origins, layout } = field;
  const replacements = origins.rewrite(wanted);
  if ('refusal' in replacements) return replacements;
  const exact = planEdits(document, field, replacements, (after) => {
    const decided = new Set<number>();
    for (const [n, box] of wanted) {
      const { first } = origins.copiesOf(n);
      if (decided.size === decided.add(first).size) continue;
      const now = counterpartOf(n, field, after);
      const isThere = now !== undefined && isSameBox(after.layout.rects.box(now), box);
      if (!isThere) return `${layout.rects.title(n)} cannot be put there by changing its numbers.`;
    }
    return undefined;
  });
  if (!roundTerm || 'refusal' in exact) return exact;
  const rounded = origins.rewrite(wanted, roundTerm);
  if ('refusal' in rounded) return rounded;
  const isSame = replacements.every(({ text }, at) => text === rounded.at(at)?.text);
  return isSame ? exact : planEdits(document, field, rounded, () => undefined);
}

export function planProbe(
  document: RectsDocument,
  field: RectsLayout,
  { line, statement, box }: Probe,
  wanted: Box,
): Plan<RectsDocument, RectsLayout> | Refusal {
  if (!isWritable(wanted)) return TOO_FAR;
  const [now, text] = [numbersOf(box), field.parsed.text.line(line)];
  const tokens = [statement.left, statement.top, statement.width, statement.height];
  const replacements = numbersOf(wanted).flatMap((number, at) =>
    number === now[at] ? [] : { line, ...numberEdit(text, tokens[at], number - now[at]) },
  );
  return planEdits(document, field, replacements, ({ probes }) =>
    probes.some((it) => it.line === line && isSameBox(it.box, wanted))
      ? undefined
      : 'The probe cannot be put there.',
  );
}

/** Sets the `let` that a name refers to in a field: the field's own, or else the file's. */
export function planValue(
  document: RectsDocument,
  field: RectsLayout,
  name: string,
  wanted: Exact,
): Plan<RectsDocument, RectsLayout> | Refusal {
  if (Math.abs(wanted) > MAX_EXACT) return TOO_FAR;
  const known = document.valuesSeenBy(field).find((it) => it.name === name);
  const statement = known && document.source.statementAt(known.line);
  if (!known || statement?.kind !== 'let' || Number.isNaN(known.value)) {
    return { refusal: `The line of ${showName(name)} has an error.` };
  }
  const { line, value, isTyped } = known;
  const { formula } = statement;
  const number = {
    start: formula.start,
    end: formula.end,
    value,
    formula: isTyped ? undefined : formula,
  };
  const edit = numberEdit(document.source.line(line), number, wanted - value);
  const replacements = wanted === value ? [] : [{ ...edit, line: lineInField(field, line) }];
  return planEdits(document, field, replacements, () => undefined, true);
}

/**
 * Tries edits on a copy of the document. `verify` returns what is wrong with the result, if
 * anything. Unless `mayBreak` is set, no valid line may get an error.
 */
function planEdits<File extends Document, Field extends DocumentLayout>(
  document: File,
  field: Field,
  replacements: readonly Replacement[],
  verify: (after: Field) => string | undefined,
  mayBreak = false,
): Plan<File, Field> | Refusal {
  const edits = replacements.map((it) => replace(inFile(field, it), it.text));
  if (edits.length === 0) return { edits, document, field };
  const edited = document.withEdits(edits);
  const after = edited.fields.at(field.number) as Field | undefined;
  if (after?.kind !== 'layout') return { refusal: 'The file could no longer be read.' };
  const refusal = (mayBreak ? undefined : newErrorIn(field, after)) ?? verify(after);
  return refusal === undefined ? { edits, document: edited, field: after } : { refusal };
}

function newErrorIn(before: DocumentLayout, after: DocumentLayout): string | undefined {
  const wrongLines = new Set(before.diagnostics.filter(isError).map(({ line }) => line));
  const added = after.diagnostics.find((it) => isError(it) && !wrongLines.has(it.line));
  return added && `Line ${lineInFile(after, added.line) + 1} would have an error: ${added.message}`;
}

function isError({ severity }: { readonly severity: string }): boolean {
  return severity === 'error';
}

/** An edit may change how many copies the lines above have. */
function counterpartOf(
  n: number,
  before: DocumentLayout,
  after: DocumentLayout,
): number | undefined {
  const { origins } = after;
  if (!before.origins.hasCopies && !origins.hasCopies)
    return n < after.layout.rects.count ? n : undefined;
  const first = origins.numberAt(before.origins.line(n));
  if (first === undefined) return undefined;
  const now = first + n - before.origins.copiesOf(n).first;
  return now < origins.copiesOf(first).end ? now : undefined;
}

function isWritable(box: Box): boolean {
  return numbersOf(box).every((number) => Math.abs(number) <= MAX_EXACT);
}
