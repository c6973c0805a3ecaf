// A formula as it was written. Every node knows its place on its line.
import type { Span } from '../../diagnostics';
import type { Exact } from '../../geometry';

/** The properties of a rectangle or of the field that a formula can read. */
export const MEASURES = [
  'left',
  'top',
  'right',
  'bottom',
  'width',
  'height',
  'center-x',
  'center-y',
] as const;

export type Measure = (typeof MEASURES)[number];

/** Each function, and whether it takes two or more numbers or just one. */
export const FUNCTIONS = {
  min: 'several',
  max: 'several',
  floor: 'one',
  ceil: 'one',
  round: 'one',
} as const;

export type FunctionName = keyof typeof FUNCTIONS;

export const FUNCTION_NAMES = Object.keys(FUNCTIONS) as FunctionName[];

export type Operator = '+' | '-' | '*' | '/';

/** Never negative: a `-` before it is a negation. */
export interface Literal extends Span {
  readonly kind: 'number';
  readonly value: Exact;
}

/** `pad`, `desk.left`, `"front door".left` or `field.left`. */
export interface Reference extends Span {
  readonly kind: 'reference';
  /** The value that it means, if one has this name. Undefined for a measure of a quoted name. */
  readonly name: string | undefined;
  /** What it means otherwise. Undefined where the word does not end in a measure. */
  readonly measure: Measure | undefined;
  /** Whose measure: undefined for the field's. */
  readonly rect: string | undefined;
}

export interface Negation extends Span {
  readonly kind: 'negation';
  readonly operand: Formula;
}

/** A sum or product, evaluated from left to right. It is flat, so that a long one needs no deep recursion. */
export interface Chain extends Span {
  /** A sum has only `+` and `-`, and a product only `*` and `/`. */
  readonly kind: 'sum' | 'product';
  readonly operands: readonly Formula[];
  /** One fewer than the operands. */
  readonly operators: readonly Operator[];
}

export interface Call extends Span {
  readonly kind: 'call';
  readonly name: FunctionName;
  readonly operands: readonly Formula[];
}

export interface Brackets extends Span {
  readonly kind: 'brackets';
  readonly operand: Formula;
}

export type Formula = Literal | Reference | Negation | Chain | Call | Brackets;

/** A formula and all its parts, from left to right. */
export function nodesOf(formula: Formula, nodes: Formula[] = []): Formula[] {
  nodes.push(formula);
  if ('operand' in formula) nodesOf(formula.operand, nodes);
  if ('operands' in formula) for (const operand of formula.operands) nodesOf(operand, nodes);
  return nodes;
}

export function referencesOf(formula: Formula): Reference[] {
  return nodesOf(formula).filter((node) => node.kind === 'reference');
}

/** The part of a reference before the dot of its measure. */
export function ownerSpan({ start, end, measure }: Reference): Span {
  return { start, end: measure ? end - measure.length - 1 : end };
}
