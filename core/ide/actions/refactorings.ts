// Rewrites that leave every rectangle where it is.
import { CodeActionKind, type Range, type TextEdit } from 'vscode-languageserver-types';
import type { RectsLayout, RectsDocument } from '../../document';
import { insertLine, planBoxes, replace } from '../../edits';
import { lineInField, lineInFile, shortened, type FileLine, type Span } from '../../diagnostics';
import { makesNoNewError } from '../../fixes';
import { isBareName, showName } from '../../scene';
import {
  declaredName,
  formulasOf,
  indentOf,
  meantKind,
  nodesOf,
  optionOf,
  quantitiesOf,
  slotsOf,
  typedLineOf,
  type Statement,
} from '../../syntax';
import { computedAt } from '../computed';
import { mentionsOf, stretchOf } from '../names/scopes';
import { lineOfValue } from '../names/values';
import type { Action } from './quick-fixes';

type Rewrite = Pick<Action, 'title' | 'edits'>;

/** What is selected on one valid line of a layout. */
interface Selection extends Span {
  readonly document: RectsDocument;
  readonly field: RectsLayout;
  readonly line: FileLine;
  readonly statement: Statement;
}

export function refactoringsIn(document: RectsDocument, range: Range): Action[] {
  const { line, character: start } = range.start;
  const [field, statement] = [document.fieldAt(line), document.source.statementAt(line)];
  if (
    field?.kind !== 'layout' ||
    !statement ||
    statement.kind === 'broken' ||
    range.end.line !== line
  )
    return [];
  const selection = { document, field, line, statement, start, end: range.end.character };
  const offered = (kind: string, fix: Rewrite | undefined): Action[] =>
    fix && keepsTheLayout(selection, fix) ? [{ ...fix, kind, range }] : [];
  return [
    ...offered(CodeActionKind.RefactorExtract, extractValue(selection)),
    ...offered(CodeActionKind.RefactorRewrite, measureFromParent(selection)),
  ];
}

/** The number at the cursor, or the least part of a formula that holds the selection. */
function extractValue(selection: Selection): Rewrite | undefined {
  const { document, field, line, statement } = selection;
  const holds = ({ start, end }: Span): boolean => start <= selection.start && selection.end <= end;
  const whole = quantitiesOf(statement).find(holds);
  const parts = formulasOf(statement).flatMap((formula) => nodesOf(formula));
  const part =
    parts.findLast((it) => holds(it) && (it.kind !== 'reference' || it.measure)) ?? whole?.formula;
  const span = part ?? whole;
  if (!span || (statement.kind === 'let' && part === statement.formula)) return undefined;
  if (part?.kind === 'reference' && !part.measure) return undefined;

  const inside = part?.kind === 'brackets' ? part.operand : span;
  const written = document.source.line(line).slice(inside.start, inside.end);
  const name = unusedName(
    selection,
    span === (whole?.formula ?? whole) ? nameFor(selection, span) : 'value',
  );
  const [letLine, indent] = placeForLet(field, line);
  const edits = [
    insertLine(document.source, letLine, `${indent}let ${name} = ${written}`),
    replace({ line, start: span.start, end: span.end }, part ? name : `(${name})`),
  ];
  // A `let` is rounded, and sees the field's coordinates, which a `from=` line does not.
  const after = document.withEdits(edits);
  const declared = after.source.statementAt(letLine);
  const value = declared?.kind === 'let' ? computedAt(after, letLine, declared.formula) : undefined;
  if (value === undefined || value !== (part ? computedAt(document, line, part) : whole?.value))
    return undefined;
  return { title: `Extract as a value (let ${name} = ${shortened(written)})`, edits };
}

/** `desk-width`, or `gap`. */
function nameFor({ document, line, statement }: Selection, span: Span): string {
  const typed = typedLineOf(document.source.line(line));
  const slot =
    typed &&
    slotsOf(typed).find(({ word }) => word.start <= span.start && span.end <= word.end)?.slot;
  const option = statement.options.find(({ start, end }) => start <= span.start && span.end <= end);
  const role =
    option?.key ??
    (statement.kind !== 'gap' && slot && 'label' in slot ? slot.label.toLowerCase() : 'gap');
  const owner = declaredName(statement)?.value.replaceAll(' ', '-');
  return owner !== undefined && isBareName(owner) ? `${owner}-${role}` : role;
}

function unusedName({ document, field }: Selection, wanted: string): string {
  const isUsed = (label: string): boolean =>
    lineOfValue(document, field, label) !== undefined ||
    !mentionsOf(document, { label, kinds: ['value'] }, [stretchOf(field)]).next().done;
  let name = wanted;
  for (let number = 2; isUsed(name); number++) name = `${wanted}${number}`;
  return name;
}

/** Below the field's last value above the line, or else before its first statement. */
function placeForLet(field: RectsLayout, line: FileLine): [FileLine, string] {
  const { parsed } = field;
  const own = lineInField(field, line);
  const above = parsed.text
    .statements()
    .findLast((it) => it.line < own && meantKind(it.statement) === 'let');
  if (above) return [lineInFile(field, above.line + 1), indentOf(parsed.text.line(above.line))];
  let first = parsed.header ? 1 : 0;
  while (first < parsed.text.lineCount && !parsed.text.statementAt(first)) first++;
  return [lineInFile(field, parsed.header ? 1 : first), indentOf(parsed.text.line(first))];
}

/** Turns `in=` into `from=`, and lets the planner put the rectangle back where it was. */
function measureFromParent({ document, field, line, statement }: Selection): Rewrite | undefined {
  const parent = optionOf(statement.options, 'in');
  const n = field.origins.numberAt(lineInField(field, line));
  if (!parent || n === undefined || !field.layout.rects.hasBox(n)) return undefined;
  const key: TextEdit = replace({ line, ...parent.keySpan }, 'from');
  const moved = document.withEdits([key]);
  const edited = moved.fieldAt(line);
  if (edited?.kind !== 'layout' || edited.layout.rects.count !== field.layout.rects.count)
    return undefined;
  if (!edited.layout.rects.hasBox(n)) return undefined;
  const plan = planBoxes(moved, edited, new Map([[n, field.layout.rects.box(n)]]));
  if ('refusal' in plan) return undefined;
  // The numbers stand before the key, so their places are the same in both texts.
  return {
    title: `Measure from the parent (from=${showName(parent.value)})`,
    edits: [...plan.edits, key],
  };
}

function keepsTheLayout({ document, field }: Selection, { edits }: Rewrite): boolean {
  const after = document.withEdits(edits);
  const edited = after.fields.at(field.number);
  if (edited?.kind !== 'layout' || !makesNoNewError(document, after)) return false;
  const [old, boxes] = [field.layout.rects.boxes, edited.layout.rects.boxes];
  return old.length === boxes.length && old.every((edge, at) => Object.is(edge, boxes[at]));
}
