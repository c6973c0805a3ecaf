// Adds lines to a layout, where a person would have typed them.
import type { TextEdit } from 'vscode-languageserver-types';
import { errorsOf, type RectsDocument, type RectsLayout } from '../../document';
import { lineInFile, type Diagnostic, type FieldLine } from '../../diagnostics';
import { formatExact, numbersOf, type Box } from '../../geometry';
import type { Refusal } from '../../scene';
import { indentOf } from '../../syntax';
import type { Plan } from '../planner';
import { insertAt } from '../text-edits';

/** Lines that go below another. Above the field's first line is -1. */
export interface Insertion {
  readonly below: FieldLine;
  readonly texts: readonly string[];
}

export interface Addition extends Plan<RectsDocument, RectsLayout> {
  /** Where the new lines are in the field then, from the top. */
  readonly lines: readonly FieldLine[];
}

export function planNewRect(
  document: RectsDocument,
  field: RectsLayout,
  layer: number,
  box: Box,
): Addition | Refusal {
  const { below, indent } = endOfLayer(field, layer);
  return planInsertions(document, field, [{ below, texts: [boxLine(indent, 'rect', box)] }]);
}

export function planNewProbe(
  document: RectsDocument,
  field: RectsLayout,
  box: Box,
): Addition | Refusal {
  return planLastLine(document, field, boxLine('', 'probe', box));
}

/** Adds a line below the field's last statement. */
export function planLastLine(
  document: RectsDocument,
  field: RectsLayout,
  text: string,
): Addition | Refusal {
  const { statements, rectLines } = field.parsed;
  const lastRect = rectLines.count > 0 ? rectLines.line(rectLines.count - 1) : 0;
  const below = Math.max(lastRect, statements.at(-1)?.line ?? 0);
  const indent = indentBelow(field, below);
  return planInsertions(document, field, [{ below, texts: [indent + text] }]);
}

/** The insertions go from the top down. */
export function planInsertions(
  document: RectsDocument,
  field: RectsLayout,
  insertions: readonly Insertion[],
): Addition | Refusal {
  const {
    parsed: { text },
    number,
  } = field;
  const { lineEnd } = document.source;
  const lines: number[] = [];
  const edits = insertions.map(({ below, texts }): TextEdit => {
    const first = below + 1 + lines.length;
    texts.forEach((_, at) => lines.push(first + at));
    const end = below < 0 ? 0 : text.line(below).length;
    const parts = below < 0 ? [...texts, ''] : ['', ...texts];
    return insertAt(lineInFile(field, Math.max(below, 0)), end, parts.join(lineEnd));
  });
  const edited = document.withEdits(edits);
  const after = edited.fields.at(number);
  if (after?.kind !== 'layout') return { refusal: 'The file would be past its limits.' };
  const error = newErrorOf(document, edited, number);
  return error ? { refusal: error.message } : { edits, document: edited, field: after, lines };
}

/** Returns an error on a line of a field that had none. Lines have moved, so their text identifies them. */
export function newErrorOf(
  before: RectsDocument,
  after: RectsDocument,
  number: number,
): Diagnostic | undefined {
  const errorsIn = (document: RectsDocument): Diagnostic[] =>
    errorsOf(document, document.fields.at(number) ?? 'none');
  const invalid = new Set(errorsIn(before).map(({ line }) => before.source.line(line)));
  return errorsIn(after).find(({ line }) => !invalid.has(after.source.line(line)));
}

/** Where the next rectangle of a layer goes. */
export function endOfLayer(
  field: RectsLayout,
  layer: number,
): { below: FieldLine; indent: string } {
  const {
    layout,
    origins,
    parsed: { statements },
  } = field;
  const { name } = layout.layers.all[layer];
  let last = layout.rects.count - 1;
  while (last >= 0 && layout.layers.of(last) !== layer) last--;
  const openings = statements.filter(({ statement }) => statement.kind === 'layer');
  const opening = openings.findLast(
    ({ statement }) => statement.kind === 'layer' && statement.name.value === name,
  );
  const below =
    last >= 0 || opening
      ? Math.max(last >= 0 ? origins.line(last) : 0, opening?.line ?? 0)
      : (openings.at(0)?.line ?? (statements.at(-1)?.line ?? 0) + 1) - 1;
  return { below, indent: indentBelow(field, below) };
}

/** The indentation of a line, or of its outermost parent. A `field` or `layer` line opens a level. */
function indentBelow({ parsed, layout, origins }: RectsLayout, line: FieldLine): string {
  if (line < 0) return '';
  let indent = indentOf(parsed.text.line(line));
  for (let n = origins.numberAt(line); n !== undefined; n = layout.parentOf(n)) {
    const own = indentOf(parsed.text.line(origins.line(n)));
    if (own.length < indent.length) indent = own;
  }
  const kind = parsed.text.statementAt(line)?.kind;
  return kind === 'layer' || (line === 0 && parsed.header) ? `${indent}  ` : indent;
}

function boxLine(indent: string, keyword: 'rect' | 'probe', box: Box): string {
  return `${indent}${keyword} ${numbersOf(box).map(formatExact).join(' ')}`;
}
