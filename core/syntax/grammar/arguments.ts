// The parameters and forms that the table of statements is made of.
import type { Formula } from '../formulas/formula';
import type { Quantity, SelectorToken, SlideTokens, Token } from '../statements';
import { isFormula } from '../words';
import { form, type Form } from './forms';
import {
  fixed,
  name,
  optional,
  orStar,
  PIECE,
  quantity,
  side,
  text,
  tied,
  wholeNumber,
} from './parameters';
import type { NameKind, Parameter } from './parameters';

export const LEFT = quantity(
  'LEFT',
  'The x of its left edge. x grows to the right.',
  (reader, label) => reader.quantity(label),
);
export const TOP = quantity('TOP', 'The y of its top edge. y grows downwards.', (reader, label) =>
  reader.quantity(label),
);
export const WIDTH = quantity('WIDTH', 'Its size from left to right.', (reader, label) =>
  reader.size(label),
);
export const HEIGHT = quantity('HEIGHT', 'Its size from top to bottom.', (reader, label) =>
  reader.size(label),
);
export const DISTANCE = quantity(
  'N',
  'The least room between them. It may be 0.',
  (reader, label) => reader.atLeastZero(label),
);

export const GRID_WIDTH = quantity('N', 'The width of a cell of the grid.', (reader, label) =>
  reader.size(label),
);
export const GRID_HEIGHT = quantity(
  'M',
  'The height of a cell. The default is N.',
  (reader, label) => reader.size(label),
);

export function orZero({ label, description }: Parameter): Parameter<Quantity> {
  return quantity(label, description, (reader) => reader.atLeastZero(label, 'bad-size'));
}

export function sizeOf<Length>(
  width?: Length,
  height?: Length,
): { width: Length; height: Length } | undefined {
  return width && height ? { width, height } : undefined;
}

export const FORMULA: Parameter<Formula> = {
  label: 'FORMULA',
  description: 'Numbers, values and measures such as desk.right, with + - * / and brackets.',
  takesFormula: 'bare',
  read: (reader) => reader.formula(),
  fits: () => true,
};

export const GLOB = text(
  'GLOB',
  'Paths from this folder: * is any part of a name, and ** any folders.',
  'a glob, such as "maps/*.tmx"',
);

/** What a selector matches. No other name has several kinds. */
export const SELECTOR_KINDS: readonly NameKind[] = ['rectangle', 'tag', 'layer'];

export function selector(label: string, which: string): Parameter<SelectorToken> {
  const what = `${which} name, tag, layer or *`;
  const named = name(label, 'A name, a tag, a layer, or * for all.', what, SELECTOR_KINDS);
  return orStar(
    { ...named, read: (reader) => reader.selector(what), fits: (it) => !isFormula(it) },
    'Every rectangle.',
  );
}

export const A = selector('A', 'a');
export const B = selector('B', 'a second');

const ARRIVALS = {
  to: 'The mover must overlap the target, or come alongside it if it is an obstacle.',
  into: 'The mover must get wholly inside the target.',
};

export const ROUTE_FORMS = (['to', 'into'] as const).map((arrival) =>
  form(
    [
      selector('MOVER', "the mover's"),
      fixed(arrival, ARRIVALS[arrival]),
      selector('TARGET', "the target's"),
    ],
    ([mover, , target]) => ({ selectors: [mover, target], arrival }),
  ),
);

export const X = wholeNumber('X', "The cell's column, from 0 at the left.");
export const Y = wholeNumber('Y', "The cell's row, from 0 at the top.");
export const SIDE = side('SIDE', ['top', 'right', 'bottom', 'left']);
export const LENGTH = wholeNumber(
  'LENGTH',
  'How many cells, to the right or down. The default is 1.',
  1,
  'bad-size',
);
export const CELLS = optional(wholeNumber('CELLS', 'How far. The default is 1.', 1));
const DIRECTION = side('DIRECTION', ['up', 'right', 'down', 'left']);

const inCells = ({ label, description }: Parameter): Parameter<Token<number>> =>
  wholeNumber(label, description, 1, 'bad-size');

export const AREA = form(
  [X, Y, optional(inCells(WIDTH)), tied(inCells(HEIGHT))],
  ([x, y, width, height]) => ({ x, y, size: sizeOf(width, height) }),
);

export const BARRIER = form([X, Y, SIDE], ([x, y, side]) => ({ x, y, side }));

const ANY_PIECE = orStar(
  { ...PIECE, description: "A piece's name or code, or * for any piece." },
  'Any piece.',
);
const EVERY_PIECE = orStar(
  { ...PIECE, description: "A piece's name or code, or * for every piece." },
  'Every piece.',
);
const AT = fixed('at', "The cell of a named piece's top left, or one that a code or * covers.");
const GONE = fixed('gone', 'Every such piece has fallen, left or been cleared.');
const KEPT = fixed('kept', 'No such piece is gone.');

/** What both `goal` and `expect` can say of a position. */
export const POSITION_FORMS = [
  form([ANY_PIECE, AT, X, Y], ([label, , x, y]) => ({ clause: { form: 'at', label, x, y } })),
  form([EVERY_PIECE, GONE], ([label]) => ({ clause: { form: 'gone', label } })),
  form([EVERY_PIECE, KEPT], ([label]) => ({ clause: { form: 'kept', label } })),
  form([], () => ({ clause: { form: 'picture' } })),
];

export const SLIDE_FORMS: readonly Form<SlideTokens>[] = [
  {
    hasWho: true,
    ...form([PIECE, DIRECTION, CELLS], ([who, direction, cells]) => ({ who, direction, cells })),
  },
  {
    hasWho: true,
    ...form([X, Y, DIRECTION, CELLS], ([x, y, direction, cells]) => ({
      who: { x, y },
      direction,
      cells,
    })),
  },
  {
    hasWho: false,
    ...form([DIRECTION, CELLS], ([direction, cells]) => ({ who: undefined, direction, cells })),
  },
];

const BLOCKED = fixed('blocked', 'The slide cannot be made.');

export function blocked({
  parameters,
  build,
  hasWho,
}: Form<SlideTokens>): Form<{ clause: { form: 'blocked' } & SlideTokens }> {
  return {
    hasWho,
    parameters: [BLOCKED, ...parameters],
    build: (values: unknown[]) => ({
      clause: { form: 'blocked', ...build(values.slice(1) as never) },
    }),
  };
}
