// The words of the language, for the parser and for everything that explains or offers them.
import type { Ignorable, OptionKey, OptionValues, Side, StatementKind } from './statements';

export type FieldKind = 'layout' | 'puzzle';

/** Where something belongs: in a kind of field, or in the `files` sections of `rules.rects`. */
export type Home = FieldKind | 'rules';

export type Keyword = Exclude<StatementKind, 'row'>;

export interface StatementGrammar {
  /** How it is written, without its options. */
  readonly usage: string;
  readonly options: readonly OptionKey[];
  /** The kind of field that it belongs in, where that is not both. */
  readonly only?: Home;
}

export const STATEMENTS: Readonly<Record<StatementKind, StatementGrammar>> = {
  field: {
    usage: 'field [NAME] [WIDTH HEIGHT]',
    options: [
      'touching',
      'tolerance',
      'gap',
      'iou',
      'margin',
      'slide',
      'count',
      'par',
      'axis',
      'cell',
      'clear',
      'like',
    ],
  },
  rect: {
    usage: 'rect [NAME] LEFT TOP WIDTH HEIGHT',
    options: ['tag', 'in', 'from', 'repeat', 'space', 'ignore', 'color', 'axis', 'push'],
  },
  probe: { usage: 'probe [NAME] LEFT TOP WIDTH HEIGHT', options: ['hits'], only: 'layout' },
  layer: { usage: 'layer NAME', options: ['color'], only: 'layout' },
  collide: { usage: 'collide LAYER LAYER', options: [], only: 'layout' },
  allow: { usage: 'allow A B', options: [], only: 'layout' },
  gap: { usage: 'gap A B N', options: [], only: 'layout' },
  let: { usage: 'let NAME = FORMULA', options: [], only: 'layout' },
  row: { usage: '| CELL CELL …', options: [], only: 'puzzle' },
  piece: { usage: 'piece NAME-OR-CODE', options: ['axis', 'color', 'push'], only: 'puzzle' },
  wall: { usage: 'wall X Y [WIDTH HEIGHT]', options: [], only: 'puzzle' },
  fence: { usage: 'fence X Y SIDE', options: [], only: 'puzzle' },
  door: { usage: 'door X Y SIDE', options: [], only: 'puzzle' },
  hole: { usage: 'hole X Y [WIDTH HEIGHT]', options: [], only: 'puzzle' },
  stop: { usage: 'stop X Y [WIDTH HEIGHT]', options: [], only: 'puzzle' },
  exit: { usage: 'exit X Y SIDE [LENGTH]', options: ['for'], only: 'puzzle' },
  goal: {
    usage:
      'goal PIECE at X Y, goal PIECE gone, goal PIECE kept, goal match N, or goal above a picture',
    options: [],
    only: 'puzzle',
  },
  test: { usage: 'test NAME', options: [], only: 'puzzle' },
  move: { usage: 'move WHO DIRECTION [CELLS]', options: [], only: 'puzzle' },
  expect: {
    usage:
      'expect PIECE at X Y, expect PIECE gone, expect PIECE kept, expect blocked WHO DIRECTION, expect solved, expect unsolved, or expect above a picture',
    options: [],
    only: 'puzzle',
  },
  files: {
    usage: 'files GLOB',
    options: [
      'touching',
      'tolerance',
      'gap',
      'iou',
      'margin',
      'format',
      'field',
      'columns',
      'boxes',
    ],
    only: 'rules',
  },
  skip: { usage: 'skip WORD', options: [], only: 'rules' },
};

export const KEYWORDS = Object.keys(STATEMENTS).filter((kind) => kind !== 'row') as Keyword[];

/** The kind of field that each option belongs in, where that is not both. */
export const OPTION_ONLY: Readonly<Record<OptionKey, Home | undefined>> = {
  touching: 'layout',
  tolerance: 'layout',
  gap: 'layout',
  tag: 'layout',
  in: 'layout',
  ignore: 'layout',
  hits: 'layout',
  slide: 'puzzle',
  count: 'puzzle',
  par: 'puzzle',
  axis: 'puzzle',
  cell: 'puzzle',
  color: undefined,
  iou: 'layout',
  margin: 'layout',
  from: 'layout',
  repeat: 'layout',
  space: 'layout',
  for: 'puzzle',
  push: 'puzzle',
  clear: 'puzzle',
  like: 'puzzle',
  format: 'rules',
  field: 'rules',
  columns: 'rules',
  boxes: 'rules',
};

export const REPEATABLE_OPTIONS: readonly OptionKey[] = ['tag', 'ignore', 'for'];

/** A field takes at most one of these. */
export const OVERLAP_OPTIONS: readonly OptionKey[] = ['touching', 'tolerance', 'gap', 'iou'];

/** Of each group, a line takes at most one. */
export const RIVAL_OPTIONS: readonly (readonly OptionKey[])[] = [OVERLAP_OPTIONS, ['in', 'from']];

/** The values of the options that take a fixed word. */
export const OPTION_CHOICES = {
  touching: ['ok', 'overlap'],
  slide: ['step', 'glide', 'tilt', 'shift', 'push'],
  count: ['slides', 'cells', 'pieces', 'pushes'],
  axis: ['x', 'y', 'both', 'long'],
  ignore: ['overlap', 'too-close', 'out-of-bounds', 'outside-parent'] satisfies Ignorable[],
} as const satisfies { [Key in OptionKey]?: readonly OptionValues[Key][] };

export const SIDE_WORDS: ReadonlyMap<string, Side> = new Map([
  ['up', 'top'],
  ['down', 'bottom'],
  ['left', 'left'],
  ['right', 'right'],
  ['top', 'top'],
  ['bottom', 'bottom'],
]);
