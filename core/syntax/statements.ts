import type { Code } from '../findings/codes';
import type { Span } from '../findings/finding';
import type { Exact } from '../geometry/exact';

/** A value, and where on its line it was written. */
export interface Token<Value> extends Span {
  readonly value: Value;
}

/** A name without its quotes and escapes. */
export type Name = Token<string>;

/** What a piece is called in a picture: a name (a string) or a colour code (a number). */
export type Label = string | number;

/** `up` and `down` are read as `top` and `bottom`. */
export type Side = 'top' | 'right' | 'bottom' | 'left';

export type Ignorable = 'overlap' | 'too-close' | 'out-of-bounds' | 'outside-parent';

export interface OptionValues {
  touching: 'ok' | 'overlap';
  tolerance: Exact;
  gap: Exact;
  slide: 'step' | 'glide' | 'tilt' | 'shift';
  count: 'slides' | 'cells' | 'pieces';
  axis: 'x' | 'y' | 'both' | 'long';
  par: number;
  cell: number;
  tag: string;
  in: string;
  ignore: Ignorable;
  /** A CSS colour, in lower case. */
  color: string;
  hits: number;
}

export type OptionKey = keyof OptionValues;

/** The token is the value; `keySpan` is the word before the `=`. */
export interface OptionOf<Key extends OptionKey> extends Token<OptionValues[Key]> {
  readonly key: Key;
  readonly keySpan: Span;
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
  readonly width: Token<Exact>;
  readonly height: Token<Exact>;
}

export interface BoxTokens extends SizeTokens {
  readonly left: Token<Exact>;
  readonly top: Token<Exact>;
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

export interface LayerStatement extends Keyworded<'layer'> {
  readonly name: Name;
}

export interface CollideStatement extends Keyworded<'collide'> {
  readonly layers: readonly [Name, Name];
}

/** A token whose value is undefined stands for `*`. */
export interface AllowStatement extends Keyworded<'allow'> {
  readonly words: readonly [Token<string | undefined>, Token<string | undefined>];
}

/** `.`, `#`, `?`, `*`, or part of a piece. */
export type PictureCell = Span &
  (
    | { readonly kind: 'empty' | 'wall' | 'anything' | 'any-piece' }
    | { readonly kind: 'piece'; readonly label: Label }
  );

/** A row of a picture. Its keyword is the opening `|`. */
export interface RowStatement extends Keyworded<'row'> {
  readonly cells: readonly PictureCell[];
}

export interface PieceStatement extends Keyworded<'piece'> {
  readonly label: Token<Label>;
}

export interface WallStatement extends Keyworded<'wall'>, CellTokens {
  /** In cells. */
  readonly size?: { readonly width: Token<number>; readonly height: Token<number> };
}

export interface BarrierStatement extends Keyworded<'fence' | 'door'>, CellTokens {
  readonly side: Token<Side>;
}

/** `NAME at X Y`, `CODE at X Y` or, with an undefined label, `* at X Y`. */
export interface AtClause extends CellTokens {
  readonly form: 'at';
  readonly label: Token<Label | undefined>;
}

/** The bare keyword: the rows below it say the rest. */
export interface PictureClause {
  readonly form: 'picture';
}

export interface GoalStatement extends Keyworded<'goal'> {
  readonly clause:
    AtClause | PictureClause | { readonly form: 'match'; readonly length: Token<number> };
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
    | PictureClause
    | ({ readonly form: 'blocked' } & SlideTokens)
    | { readonly form: 'solved' | 'unsolved' };
}

export type SoundStatement =
  | FieldStatement
  | RectStatement
  | ProbeStatement
  | LayerStatement
  | CollideStatement
  | AllowStatement
  | RowStatement
  | PieceStatement
  | WallStatement
  | BarrierStatement
  | GoalStatement
  | TestStatement
  | MoveStatement
  | ExpectStatement;

export type StatementKind = SoundStatement['kind'];

export interface LineError extends Span {
  readonly code: Code;
  readonly message: string;
  /** Text that was probably meant in this span. */
  readonly suggestion?: string;
}

/** A wrong line, with what could be saved of it so that one slip is one error. */
export interface BrokenStatement extends Keyworded<'broken'> {
  readonly error: LineError;
  /** The statement that it was meant to be, going by its first word, misspelt or not. */
  readonly meant?: StatementKind;
  /** The name that it declares. */
  readonly name?: Name;
  /** The size on a `field` line, if that part is sound. */
  readonly size?: SizeTokens;
}

export type Statement = SoundStatement | BrokenStatement;

/** The kind of a sound statement, or the kind that a broken one was meant to be. */
export function meantKind(statement: Statement): StatementKind | undefined {
  return statement.kind === 'broken' ? statement.meant : statement.kind;
}

/** The name that a line declares, sound or broken. */
export function declaredName(statement: Statement): Name | undefined {
  return 'name' in statement ? statement.name : undefined;
}

/** A statement and its line. */
export interface Placed<Kind extends Statement = Statement> {
  readonly line: number;
  readonly statement: Kind;
}
