// Every statement, once: parsing, completion, signature help and hover all read this table.
import { CHECK_OPTION_KEYS } from '../../scene';
import type { Home, OptionKey, ValidStatement, StatementKind } from '../statements';
import { A, AREA, B, BARRIER, blocked, DISTANCE, FORMULA, GLOB, GRID_HEIGHT } from './arguments';
import { GRID_WIDTH, HEIGHT, LEFT, LENGTH, orZero, POSITION_FORMS, selector } from './arguments';
import { ROUTE_FORMS, SIDE, sizeOf, SLIDE_FORMS, TOP, WIDTH, X, Y } from './arguments';
import { form, type Form } from './forms';
import { type Entry } from './option-table';
import { fixed, newName, optional, optionalName, PIECE, tied, wholeNumber } from './parameters';

export type Keyword = Exclude<StatementKind, 'row'>;

export interface StatementEntry<Parts = unknown> extends Entry {
  /** None for a row, whose cells have a parser of their own. */
  readonly forms: readonly Form<Parts>[];
  readonly options: readonly OptionKey[];
  /** The lines after it belong to it. */
  readonly opensSection?: boolean;
  /** It also stands in the `files` sections of `rules.rects`. */
  readonly isRule?: boolean;
}

type PartsOf<Kind> = Omit<ValidStatement & { kind: Kind }, 'kind' | 'keyword' | 'options'>;

export const STATEMENTS: { readonly [Kind in StatementKind]: StatementEntry<PartsOf<Kind>> } = {
  field: {
    opensSection: true,
    forms: [
      form([optionalName('field', 2), optional(WIDTH), tied(HEIGHT)], ([name, width, height]) => ({
        name,
        size: sizeOf(width, height),
      })),
    ],
    options: [
      ...CHECK_OPTION_KEYS,
      'unit',
      'slide',
      'count',
      'par',
      'axis',
      'cell',
      'clear',
      'like',
    ],
    description:
      'Opens a field, which runs to the next `field` line. It is a puzzle if it has `slide=`, `like=` or a picture, and otherwise a layout.',
    example: 'field screen 100x100',
  },
  rect: {
    forms: [
      form(
        [optionalName('rectangle', 4), LEFT, TOP, WIDTH, HEIGHT],
        ([name, left, top, width, height]) => ({ name, left, top, width, height }),
      ),
    ],
    options: ['tag', 'in', 'from', 'repeat', 'space', 'ignore', 'color', 'axis', 'push'],
    description:
      'A rectangle, by its left, top, width and height. In a layout each may be a formula in brackets. In a puzzle it is a piece, in whole cells.',
    example: 'rect door 8 2 4 6',
  },
  probe: {
    only: 'layout',
    forms: [
      form(
        [optionalName('probe', 4), LEFT, TOP, orZero(WIDTH), orZero(HEIGHT)],
        ([name, left, top, width, height]) => ({ name, left, top, width, height }),
      ),
    ],
    options: ['hits'],
    description:
      'Asks which rectangles, on any layer, this one would overlap or touch. It is not part of the layout.',
    example: 'probe click 8 16 10 12',
  },
  let: {
    only: 'layout',
    forms: [
      form(
        [newName('value'), fixed('=', 'The formula follows.'), FORMULA],
        ([name, , formula]) => ({ name, formula }),
      ),
    ],
    options: [],
    description:
      'Names a number, for use in formulas. Above the first `field` line it holds for the whole file, and in a field for that field.',
    example: 'let aisle = 3\nlet pitch = 2 * 1.1 + aisle',
  },
  layer: {
    only: 'layout',
    opensSection: true,
    forms: [
      form(
        [
          {
            ...newName('layer'),
            declares: 'again',
            description: 'A new layer, or one to open again.',
          },
        ],
        ([name]) => ({ name }),
      ),
    ],
    options: ['color'],
    description:
      'Puts the rectangles below it on a layer. They are compared only with each other, unless `collide` description more.',
    example: 'layer furniture color=teal',
  },
  collide: {
    only: 'layout',
    isRule: true,
    forms: [form([A, B], (selectors) => ({ selectors }))],
    options: ['when'],
    description:
      'Compares what matches A with what matches B, whatever their layers. `allow` still wins.',
    example: 'collide furniture walls',
  },
  allow: {
    only: 'layout',
    isRule: true,
    forms: [form([A, B], (selectors) => ({ selectors }))],
    options: [],
    description:
      'Reports no overlap or gap between rectangles that match these two words. A word matches a name, a tag or a layer, and `*` matches all.',
    example: 'allow rug furniture',
  },
  gap: {
    only: 'layout',
    isRule: true,
    forms: [form([A, B, DISTANCE], ([a, b, distance]) => ({ selectors: [a, b], distance }))],
    options: [],
    description:
      "Asks for this much room between rectangles that match these two words, in place of the field's `gap=`. The last line that matches a pair counts.",
    example: 'gap forklift rack 0.5',
  },
  grid: {
    only: 'layout',
    isRule: true,
    forms: [
      form([selector('WORD', 'a'), GRID_WIDTH, optional(GRID_HEIGHT)], ([word, width, height]) => ({
        selectors: [word],
        width,
        height,
      })),
    ],
    options: [],
    description:
      'Warns where an edge of what matches this word is not a multiple of N. Write `NxM` for cells that are not square.',
    example: 'grid crate 32\ngrid desk 1.5x1',
  },
  route: {
    only: 'layout',
    isRule: true,
    forms: ROUTE_FORMS,
    options: ['within', 'turn', 'size', 'expect'],
    description:
      'Tests that each mover can slide to every target, or wholly into it, without a collision on the way. If one cannot, the error names the gap that is too narrow.',
    example: 'route sofa into study\nroute forklift to rack within=120',
  },
  row: {
    only: 'puzzle',
    forms: [],
    options: [],
    description:
      'A row of a picture. `.` is an empty cell, `#` a wall, a number a one-cell piece of that colour, and all cells with one name are one piece. Under `goal` or `expect`, `?` is anything and `*` any piece.',
    example: '| A A 1\n| # . 1',
  },
  piece: {
    only: 'puzzle',
    forms: [form([PIECE], ([label]) => ({ label }))],
    options: ['axis', 'color', 'push'],
    description: 'Gives options to the pieces in the picture that have this name or code.',
    example: 'piece A axis=x color=red',
  },
  wall: {
    only: 'puzzle',
    forms: [AREA],
    options: [],
    description: 'Makes a cell, or a block of cells, a wall.',
    example: 'wall 2 0 1 3',
  },
  fence: {
    only: 'puzzle',
    forms: [BARRIER],
    options: [],
    description: 'A thin wall on one side of a cell.',
    example: 'fence 1 2 right',
  },
  door: {
    only: 'puzzle',
    forms: [BARRIER],
    options: [],
    description: 'A one-way door: pieces can leave the cell by this side, and cannot enter by it.',
    example: 'door 1 2 bottom',
  },
  hole: {
    only: 'puzzle',
    forms: [AREA],
    options: [],
    description:
      'Makes a cell, or a block of cells, a hole. A piece that is wholly over holes after a step is gone.',
    example: 'hole 2 2',
  },
  stop: {
    only: 'puzzle',
    forms: [AREA],
    options: [],
    description:
      'Under `slide=glide` and `slide=tilt`, a piece that reaches this cell, or block of cells, ends its slide there.',
    example: 'stop 3 1',
  },
  exit: {
    only: 'puzzle',
    forms: [
      form([X, Y, SIDE, optional(LENGTH)], ([x, y, side, length]) => ({ x, y, side, length })),
    ],
    options: ['for'],
    description:
      "An opening in the field's edge, at this side of the cell and of the next ones to the right or down. A piece that goes out by it is gone.",
    example: 'exit 5 2 right for=A',
  },
  goal: {
    only: 'puzzle',
    forms: [
      ...POSITION_FORMS,
      form(
        [
          fixed('match', 'Pieces with the same code stand in a line.'),
          wholeNumber('N', 'How many, at least.', 1),
        ],
        ([, length]) => ({ clause: { form: 'match', length } }),
      ),
    ],
    options: [],
    description:
      'What must hold for the puzzle to be solved: a piece is `at` a cell, `gone` or `kept`, equal codes `match` in a line, or the board is the picture below a bare `goal`. All goals must hold at once.',
    example: 'goal A at 1,3\ngoal match 3',
  },
  test: {
    only: 'puzzle',
    opensSection: true,
    forms: [form([newName('test')], ([name]) => ({ name }))],
    options: [],
    description:
      'Opens a test, which plays the `move` and `expect` lines below it from the start position.',
    example: 'test "A gets out"\n  move A down 2\n  expect solved',
  },
  move: {
    only: 'puzzle',
    forms: SLIDE_FORMS,
    options: [],
    description:
      'Makes one slide in a test, and fails if it is blocked. Give the piece or its cell, except under `slide=tilt`.',
    example: 'move A right 2\nmove 0,3 up',
  },
  expect: {
    only: 'puzzle',
    forms: [
      ...POSITION_FORMS,
      ...SLIDE_FORMS.map(blocked),
      form([fixed('solved', 'All the goals hold.')], () => ({ clause: { form: 'solved' } })),
      form([fixed('unsolved', 'Some goal does not hold.')], () => ({
        clause: { form: 'unsolved' },
      })),
    ],
    options: [],
    description:
      'Fails the test unless a piece is `at` a cell, `gone` or `kept`, a slide is `blocked`, the puzzle is `solved` or `unsolved`, or the board is the picture below a bare `expect`.',
    example: 'expect A at 2,4\nexpect blocked A down',
  },
  files: {
    only: 'rules',
    opensSection: true,
    forms: [form([GLOB], ([glob]) => ({ glob }))],
    options: [...CHECK_OPTION_KEYS, 'format', 'field', 'columns', 'boxes'],
    description:
      'In `rules.rects`: checks the files that match this glob, under the rules on the lines below it.',
    example: 'files "maps/**/*.tmx"',
  },
  skip: {
    only: 'rules',
    isRule: true,
    forms: [form([selector('WORD', 'a')], (selectors) => ({ selectors }))],
    options: [],
    description:
      'In a `files` section: leaves whatever has this name, tag or layer out of every check.',
    example: 'skip scenery',
  },
};

export const KEYWORDS = Object.keys(STATEMENTS).filter((kind) => kind !== 'row') as Keyword[];

const KEYWORDS_BY_WORD = new Map<string, Keyword>(KEYWORDS.map((it) => [it, it]));

/** In any letter case. */
export function keywordOf(word: string): Keyword | undefined {
  return KEYWORDS_BY_WORD.get(word) ?? KEYWORDS_BY_WORD.get(word.toLowerCase());
}

/** The statements that can be written in a place. A `field` line can end any. */
export function keywordsIn(home: Home): Keyword[] {
  return KEYWORDS.filter((keyword) => {
    const { only, isRule } = STATEMENTS[keyword];
    if (home !== 'rules') return (only ?? home) === home;
    return only === home || isRule === true || keyword === 'field';
  });
}
