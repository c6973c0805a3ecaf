// Where a field's names stand. Navigation, rename, hover and colouring all start from here.
import type { PlacedField } from '../document/document';
import { byPlace, type Place } from '../findings/finding';
import { bisect } from '../geometry/bisect';
import type { Field, LayoutField } from '../model/field';
import { STATEMENTS } from '../syntax/grammar';
import { parseLine } from '../syntax/parse-line';
import { declaredName, meantKind } from '../syntax/statements';
import type { Label, Placed, SlideTokens, Statement, Token } from '../syntax/statements';
import { spanAt, type Cursor } from './cursor';

export type NameKind = 'field' | 'rectangle' | 'probe' | 'layer' | 'tag' | 'piece' | 'test';

/** Two mentions are of the same thing if they have one label and share a kind. */
export interface Named {
  readonly label: Label;
  readonly kinds: readonly NameKind[];
}

/** Its line counts from the field's first. */
export interface Mention extends Named, Place {
  readonly declares: boolean;
}

/** What a word of an `allow` line may be. It is the only mention with several kinds. */
export const ALLOW_KINDS: readonly NameKind[] = ['rectangle', 'tag', 'layer'];

export function mentionAt({ placed, line, character, text }: Cursor): Mention | undefined {
  const statement = parseLine(text);
  if (!placed || !statement) return undefined;
  return spanAt(mentionsOn(placed, { line: line - placed.firstLine, statement }), character);
}

/** In order, on the field's lines `from` up to `to`. */
export function mentionsOf(placed: PlacedField, named: Named, from = 0, to = Infinity): Mention[] {
  const { field } = placed;
  const header = field.header && from <= 0 ? [{ line: 0, statement: field.header }] : [];
  const rects = field.kind === 'layout' ? rectLinesWith(field, named, from, to) : [];
  return [...header, ...statementsBetween(field, from, to), ...rects]
    .flatMap((line) => mentionsOn(placed, line, named.label))
    .filter(({ kinds }) => kinds.some((kind) => named.kinds.includes(kind)))
    .sort(byPlace);
}

/** The names and codes on one line, or `only` one of them. */
export function mentionsOn(placed: PlacedField, written: Placed, only?: Label): Mention[] {
  const { line, statement } = written;
  const kind = meantKind(statement);
  if (!kind || (STATEMENTS[kind].only ?? placed.kind) !== placed.kind) return [];
  const mentions: Mention[] = [];
  const add: Visit = ({ value: label, start, end }, kinds, declares = false) => {
    if (label === undefined || (only ?? label) !== label) return;
    mentions.push({ label, kinds, declares, line, start, end });
  };

  const name = declaredName(statement);
  if (name && kind === 'rect') add(name, [placed.kind === 'layout' ? 'rectangle' : 'piece'], true);
  else if (name) add(name, [kind as NameKind], true);
  visitArguments(statement, add, kind === 'row' && isInStartPicture(placed, line));
  for (const option of placed.kind === 'layout' ? statement.options : []) {
    if (option.key === 'tag') add(option, ['tag'], true);
    if (option.key === 'in') add(option, ['rectangle']);
  }
  return mentions;
}

/** Those of a field's `statements` that stand on lines `from` up to `to`. */
export function statementsBetween({ statements }: Field, from: number, to: number): Placed[] {
  const firstFrom = (line: number): number =>
    bisect(statements.length, (at) => statements[at].line >= line);
  return statements.slice(firstFrom(from), firstFrom(to));
}

type Visit = (
  token: Token<Label | undefined>,
  kinds: readonly NameKind[],
  declares?: boolean,
) => void;

const PIECE: readonly NameKind[] = ['piece'];

function visitArguments(statement: Statement, visit: Visit, isStartRow: boolean): void {
  const visitSlide = ({ who }: SlideTokens): void => {
    if (who && 'value' in who) visit(who, PIECE);
  };
  switch (statement.kind) {
    case 'collide':
      for (const layer of statement.layers) visit(layer, ['layer']);
      break;
    case 'allow':
      for (const word of statement.words) visit(word, ALLOW_KINDS);
      break;
    case 'row':
      for (const cell of statement.cells) {
        if (cell.kind !== 'piece') continue;
        visit({ value: cell.label, start: cell.start, end: cell.end }, PIECE, isStartRow);
      }
      break;
    case 'piece':
      visit(statement.label, PIECE);
      break;
    case 'move':
      visitSlide(statement);
      break;
    case 'goal':
    case 'expect':
      if (statement.clause.form === 'at') visit(statement.clause.label, PIECE);
      if (statement.clause.form === 'blocked') visitSlide(statement.clause);
      break;
  }
}

function isInStartPicture(placed: PlacedField, line: number): boolean {
  if (placed.kind !== 'puzzle') return false;
  const rows = placed.check.pictures.find(({ role }) => role === 'start')?.rows;
  return rows !== undefined && rows[0].line <= line && line <= rows[rows.length - 1].line;
}

/** A layout may have a million `rect` lines, so its table says which few are worth parsing. */
function rectLinesWith(field: LayoutField, named: Named, from: number, to: number): Placed[] {
  const { rectLines: rects, text } = field;
  const { label, kinds } = named;
  if (typeof label !== 'string') return [];
  const [isRect, isTag] = [kinds.includes('rectangle'), kinds.includes('tag')];
  const [first, end] = [rects.countAbove(from), rects.countAbove(to)];
  const numbers = new Set(
    isRect ? rects.names.all(label).filter((n) => first <= n && n < end) : [],
  );
  for (let n = first; rects.mayHaveOptions && n < end; n++) {
    const {
      parent,
      traits: { tags },
    } = rects.options(n);
    if ((isRect && parent === label) || (isTag && tags.includes(label))) numbers.add(n);
  }
  return [...numbers].flatMap((n) => {
    const statement = text.statementAt(rects.line(n));
    // The broken ones are among the field's `statements`.
    return statement?.kind === 'rect' ? [{ line: rects.line(n), statement }] : [];
  });
}
