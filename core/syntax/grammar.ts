// The words of the language, for the parser and for everything that explains or offers them.
import type { Ignorable, OptionKey, OptionValues, Side, StatementKind } from './statements';

export type FieldKind = 'layout' | 'puzzle';

export type Keyword = Exclude<StatementKind, 'row'>;

export interface StatementGrammar {
  /** How it is written, without its options. */
  readonly usage: string;
  readonly options: readonly OptionKey[];
  /** The kind of field that it belongs in, where that is not both. */
  readonly only?: FieldKind;
}

export const STATEMENTS: Readonly<Record<StatementKind, StatementGrammar>> = {
  field: {
    usage: 'field [NAME] [WIDTH HEIGHT]',
    options: ['touching', 'tolerance', 'gap', 'slide', 'count', 'par', 'axis', 'cell'],
  },
  rect: {
    usage: 'rect [NAME] LEFT TOP WIDTH HEIGHT',
    options: ['tag', 'in', 'ignore', 'color', 'axis'],
  },
  probe: { usage: 'probe [NAME] LEFT TOP WIDTH HEIGHT', options: ['hits'], only: 'layout' },
  layer: { usage: 'layer NAME', options: ['color'], only: 'layout' },
  collide: { usage: 'collide LAYER LAYER', options: [], only: 'layout' },
  allow: { usage: 'allow A B', options: [], only: 'layout' },
  row: { usage: '| CELL CELL …', options: [], only: 'puzzle' },
  piece: { usage: 'piece NAME-OR-CODE', options: ['axis', 'color'], only: 'puzzle' },
  wall: { usage: 'wall X Y [WIDTH HEIGHT]', options: [], only: 'puzzle' },
  fence: { usage: 'fence X Y SIDE', options: [], only: 'puzzle' },
  door: { usage: 'door X Y SIDE', options: [], only: 'puzzle' },
  goal: {
    usage: 'goal PIECE at X Y, goal match N, or goal above a picture',
    options: [],
    only: 'puzzle',
  },
  test: { usage: 'test NAME', options: [], only: 'puzzle' },
  move: { usage: 'move WHO DIRECTION [CELLS]', options: [], only: 'puzzle' },
  expect: {
    usage:
      'expect PIECE at X Y, expect blocked WHO DIRECTION, expect solved, expect unsolved, or expect above a picture',
    options: [],
    only: 'puzzle',
  },
};

export const KEYWORDS = Object.keys(STATEMENTS).filter((kind) => kind !== 'row') as Keyword[];

/** The kind of field that each option belongs in, where that is not both. */
export const OPTION_ONLY: Readonly<Record<OptionKey, FieldKind | undefined>> = {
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
};

export const REPEATABLE_OPTIONS: readonly OptionKey[] = ['tag', 'ignore'];

/** A field takes at most one of these. */
export const OVERLAP_OPTIONS: readonly OptionKey[] = ['touching', 'tolerance', 'gap'];

/** The values of the options that take a fixed word. */
export const OPTION_CHOICES = {
  touching: ['ok', 'overlap'],
  slide: ['step', 'glide', 'tilt', 'shift'],
  count: ['slides', 'cells', 'pieces'],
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
