import type { CheckOptions, Ignorable } from '../scene';
import type { Code, FieldLine, Span } from '../diagnostics';
import type { Exact } from '../geometry';
import type { Formula } from './formulas/formula';

export type FieldKind = 'layout' | 'puzzle';

/** Where a statement or option belongs: in a kind of field, or in a `files` section. */
export type Home = FieldKind | 'rules';

/** A value, and where on its line it was written. */
export interface Token<Value> extends Span {
  readonly value: Value;
}

/** A number of a layout: typed, or a formula in brackets, and then its `value` is NaN. */
export interface Quantity extends Token<Exact> {
  /** What is inside the brackets. The token's own span has them too. */
  readonly formula?: Formula;
}

/** Two numbers written `XxY`. In `space=N` both are the same token. */
export interface QuantityPair {
  readonly x: Quantity;
  readonly y: Quantity;
}

/** A name without its quotes and escapes. */
export type Name = Token<string>;

/** What a piece is called in a picture: a name (a string) or a colour code (a number). */
export type Label = string | number;

/** `up` and `down` are read as `top` and `bottom`. */
export type Side = 'top' | 'right' | 'bottom' | 'left';

export interface OptionValues extends Required<CheckOptions> {
  unit: string;
  when: 'covered';
  within: Exact;
  turn: 'quarter';
  size: QuantityPair;
  expect: 'blocked';
  slide: 'step' | 'glide' | 'tilt' | 'shift' | 'push';
  count: 'slides' | 'cells' | 'pieces' | 'pushes';
  axis: 'x' | 'y' | 'both' | 'long';
  par: number;
  cell: number;
  tag: string;
  in: string;
  ignore: Ignorable;
  /** A CSS colour, in lower case. */
  color: string;
  hits: number;
  from: string;
  /** Columns and rows, in millionths like any other quantity. */
  repeat: QuantityPair;
  space: QuantityPair;
  for: Label;
  push: number;
  clear: number;
  like: string;
  /** In lower case. The readers know which there are. */
  format: string;
  field: string;
  columns: string;
  boxes: string;
}

export type OptionKey = keyof OptionValues;

/** The token is the value; `keySpan` is the word before the `=`. */
export interface OptionOf<Key extends OptionKey> extends Token<OptionValues[Key]> {
  readonly key: Key;
  readonly keySpan: Span;
  /** The formula of `gap=`, `tolerance=` or `within=`, which are quantities. */
  readonly formula?: Formula;
}

export type Option = { [Key in OptionKey]: OptionOf<Key> }[OptionKey];

export function optionsOf<Key extends OptionKey>(
  options: readonly Option[],
  key: Key,
): OptionOf<Key>[] {
  return options.filter((option) => option.key === key) as OptionOf<Key>[];
}

export function optionOf<Key extends OptionKey>(
  options: readonly Option[],
  key: Key,
): OptionOf<Key> | undefined {
  return options.find((option) => option.key === key) as OptionOf<Key> | undefined;
}

export interface SizeTokens {
  readonly width: Quantity;
  readonly height: Quantity;
}

export interface BoxTokens extends SizeTokens {
  readonly left: Quantity;
  readonly top: Quantity;
}

/** Whole numbers, not yet checked against the field's size. */
export interface CellTokens {
  readonly x: Token<number>;
  readonly y: Token<number>;
}

interface Keyworded<Kind extends string> {
  readonly kind: Kind;
  readonly keyword: Span;
  readonly options: readonly Option[];
}

export interface FieldStatement extends Keyworded<'field'> {
  readonly name?: Name;
  readonly size?: SizeTokens;
}

export interface RectStatement extends Keyworded<'rect'>, BoxTokens {
  readonly name?: Name;
}

export interface ProbeStatement extends Keyworded<'probe'>, BoxTokens {
  readonly name?: Name;
}

export interface LetStatement extends Keyworded<'let'> {
  readonly name: Name;
  readonly formula: Formula;
}

export interface LayerStatement extends Keyworded<'layer'> {
  readonly name: Name;
}

/** A word of a rule. An undefined value stands for `*`. */
export type SelectorToken = Token<string | undefined>;

export interface CollideStatement extends Keyworded<'collide'> {
  readonly selectors: readonly [SelectorToken, SelectorToken];
}

export interface AllowStatement extends Keyworded<'allow'> {
  readonly selectors: readonly [SelectorToken, SelectorToken];
}

export interface GapStatement extends Keyworded<'gap'> {
  readonly selectors: readonly [SelectorToken, SelectorToken];
  readonly distance: Quantity;
}

export interface GridStatement extends Keyworded<'grid'> {
  readonly selectors: readonly [SelectorToken];
  readonly width: Quantity;
  /** Absent for square cells. */
  readonly height?: Quantity;
}

export interface RouteStatement extends Keyworded<'route'> {
  readonly selectors: readonly [SelectorToken, SelectorToken];
  readonly arrival: 'to' | 'into';
}

export type RuleStatement =
  AllowStatement | CollideStatement | GapStatement | GridStatement | RouteStatement | SkipStatement;

export interface FilesStatement extends Keyworded<'files'> {
  readonly glob: Token<string>;
}

export interface SkipStatement extends Keyworded<'skip'> {
  readonly selectors: readonly [SelectorToken];
}

/** `.`, `#`, `?`, `*`, or part of a piece. */
export type PictureCell = Span &
  (
    | { readonly kind: 'empty' | 'wall' | 'anything' | 'any-piece' }
    | { readonly kind: 'piece'; readonly label: Label }
  );

/** A row of a picture. Its keyword is the opening `|`. */
export interface RowStatement extends Keyworded<'row'> {
  /** How many cells it has. */
  readonly width: number;
  readonly cells: readonly PictureCell[];
}

export interface PieceStatement extends Keyworded<'piece'> {
  readonly label: Token<Label>;
}

export interface WallStatement extends Keyworded<'wall'>, CellTokens {
  /** In cells. */
  readonly size?: { readonly width: Token<number>; readonly height: Token<number> };
}

export interface FloorStatement extends Keyworded<'hole' | 'stop'>, CellTokens {
  readonly size?: WallStatement['size'];
}

export interface ExitStatement extends Keyworded<'exit'>, CellTokens {
  readonly side: Token<Side>;
  /** In cells. */
  readonly length?: Token<number>;
}

export interface BarrierStatement extends Keyworded<'fence' | 'door'>, CellTokens {
  readonly side: Token<Side>;
}

/** `NAME at X Y`, `CODE at X Y` or, with an undefined label, `* at X Y`. */
export interface AtClause extends CellTokens {
  readonly form: 'at';
  readonly label: Token<Label | undefined>;
}

/** `WHO gone` or `WHO kept`. An undefined label is `*`. */
export interface FateClause {
  readonly form: 'gone' | 'kept';
  readonly label: Token<Label | undefined>;
}

/** The bare keyword: the rows below it say the rest. */
export interface PictureClause {
  readonly form: 'picture';
}

export interface GoalStatement extends Keyworded<'goal'> {
  readonly clause:
    | AtClause
    | FateClause
    | PictureClause
    | { readonly form: 'match'; readonly length: Token<number> };
}

export interface TestStatement extends Keyworded<'test'> {
  readonly name: Name;
}

export interface SlideTokens {
  readonly who?: Token<Label> | CellTokens;
  readonly direction: Token<Side>;
  readonly cells?: Token<number>;
}

export interface MoveStatement extends Keyworded<'move'>, SlideTokens {}

export interface ExpectStatement extends Keyworded<'expect'> {
  readonly clause:
    | AtClause
    | FateClause
    | PictureClause
    | ({ readonly form: 'blocked' } & SlideTokens)
    | { readonly form: 'solved' | 'unsolved' };
}

export type ValidStatement =
  | FieldStatement
  | RectStatement
  | ProbeStatement
  | LetStatement
  | LayerStatement
  | RuleStatement
  | FilesStatement
  | RowStatement
  | PieceStatement
  | WallStatement
  | FloorStatement
  | ExitStatement
  | BarrierStatement
  | GoalStatement
  | TestStatement
  | MoveStatement
  | ExpectStatement;

export type StatementKind = ValidStatement['kind'];

export interface LineError extends Span {
  readonly code: Code;
  readonly message: string;
  /** Text that was probably meant in this span. */
  readonly suggestion?: string;
  /** In place of `message`, once it is known where the line stands. */
  readonly messageIn?: Readonly<Record<Home, string>>;
}

/** An invalid line, with the parts that could be recovered, so that one typo is one error. */
export interface BrokenStatement extends Keyworded<'broken'> {
  readonly error: LineError;
  /** The statement that it was meant to be, judged by its first word, misspelt or not. */
  readonly meant?: StatementKind;
  /** The name that it declares. */
  readonly name?: Name;
  /** The size on a `field` line, if that part is valid. */
  readonly size?: SizeTokens;
}

export type Statement = ValidStatement | BrokenStatement;

/** The kind of a valid statement, or the kind that a broken one was meant to be. */
export function meantKind(statement: Statement): StatementKind | undefined {
  return statement.kind === 'broken' ? statement.meant : statement.kind;
}

/** The name that a line declares, valid or not. */
export function declaredName(statement: Statement): Name | undefined {
  return 'name' in statement ? statement.name : undefined;
}

/** The numbers of a line that a formula may stand for, from left to right, each once. */
export function quantitiesOf(statement: Statement): Quantity[] {
  const quantities: Quantity[] = [];
  if (statement.kind === 'rect' || statement.kind === 'probe') {
    quantities.push(statement.left, statement.top, statement.width, statement.height);
  } else if (statement.kind === 'gap') {
    quantities.push(statement.distance);
  } else if (statement.kind === 'grid') {
    quantities.push(statement.width, ...(statement.height ? [statement.height] : []));
  } else if ((statement.kind === 'field' || statement.kind === 'broken') && statement.size) {
    quantities.push(statement.size.width, statement.size.height);
  }
  for (const option of statement.options) {
    if (option.key === 'gap' || option.key === 'tolerance' || option.key === 'within')
      quantities.push(option);
    if (option.key === 'repeat' || option.key === 'space' || option.key === 'size') {
      quantities.push(...new Set([option.value.x, option.value.y]));
    }
  }
  return quantities;
}

export function formulasOf(statement: Statement): Formula[] {
  if (statement.kind === 'let') return [statement.formula];
  return quantitiesOf(statement).flatMap(({ formula }) => formula ?? []);
}

/** A statement and its line. */
export interface LineStatement<Kind extends Statement = Statement> {
  readonly line: FieldLine;
  readonly statement: Kind;
}
