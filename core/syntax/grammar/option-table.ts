// Every option, once: parsing, completion and hover all read this table.
import { OVERLAP_OPTION_KEYS, type Ignorable } from '../../scene';
import type { Home, OptionKey, OptionValues } from '../statements';
import { nameOf, numberFor, oneOf, readColor, readFormat, readRepeat } from './option-values';
import { readSize, readSpace, text, wholeNumber, type OptionValue } from './option-values';
import { PIECE } from './parameters';

/** The documentation of a statement or an option. */
export interface Entry {
  /** Where it belongs, if not in both kinds of field. */
  readonly only?: Home;
  /** The text for hover and completion, with `code` in backticks. */
  readonly description: string;
  readonly example: string;
}

export interface OptionEntry<Value = unknown> extends Entry {
  readonly value: OptionValue<Value>;
  readonly isRepeatable?: boolean;
  readonly needs?: OptionKey;
  /** A typo is never read as such an option, since a wrong guess would hide warnings. */
  readonly silencesWarnings?: boolean;
}

const RIVALS: readonly (readonly OptionKey[])[] = [
  OVERLAP_OPTION_KEYS,
  ['in', 'from'],
  ['within', 'expect'],
];

/** Returns the options that exclude each other on a line, including this one. */
export function rivalsOf(key: OptionKey): readonly OptionKey[] {
  return RIVALS.find((group) => group.includes(key)) ?? [key];
}

const CHOICES = {
  touching: {
    ok: 'Neighbours may share an edge, as tiles and rooms do.',
    overlap: 'A shared edge or corner is an overlap, as in the hit test of a game.',
  },
  when: { covered: 'No part of A lies outside all that matches B.' },
  turn: { quarter: 'It may turn by a quarter, about its centre.' },
  expect: { blocked: 'No target may be reachable.' },
  slide: {
    step: 'One piece takes one or more steps in one direction, as in Klotski and Rush Hour.',
    glide: 'One piece steps until it is blocked, as on ice.',
    tilt: 'All pieces slide at once, until none can move.',
    shift: 'A row or column rotates: what leaves one end comes in at the other.',
    push: 'A piece with `push=` steps, and pushes those in its way, as in Sokoban.',
  },
  count: {
    slides: 'Each slide is a move, however long.',
    cells: 'Each step of one cell is a move.',
    pieces: 'Consecutive slides of one piece are one move.',
    pushes: 'Each step that pushes something is a move, and other steps are free.',
  },
  axis: {
    x: 'Only left and right.',
    y: 'Only up and down.',
    both: 'All four ways.',
    long: 'Along its longer side, or all four ways if it is square.',
  },
  ignore: {
    overlap: 'It may overlap any rectangle.',
    'too-close': 'It may be closer to others than `gap=`.',
    'out-of-bounds': 'It may reach past the field.',
    'outside-parent': 'It may reach past its parent.',
    covered: 'It may be covered, in spite of `when=covered`.',
    'off-grid': 'It may be off its `grid`.',
  } satisfies Record<Ignorable, string>,
};

export const OPTIONS: { readonly [Key in OptionKey]: OptionEntry<OptionValues[Key]> } = {
  touching: {
    only: 'layout',
    value: oneOf(CHOICES.touching),
    description:
      'Whether rectangles that share only an edge or a corner overlap. By default they do not.',
    example: 'field hits 100x100 touching=overlap',
  },
  tolerance: {
    only: 'layout',
    silencesWarnings: true,
    value: numberFor('tolerance', 'in-brackets'),
    description: 'Reports only overlaps that are deeper than this.',
    example: 'field boxes tolerance=2',
  },
  gap: {
    only: 'layout',
    value: numberFor('gap', 'in-brackets'),
    description: 'Also reports rectangles that are closer to each other than this.',
    example: 'field atlas 512x512 gap=2',
  },
  iou: {
    only: 'layout',
    silencesWarnings: true,
    value: numberFor('iou'),
    description: 'Reports only pairs whose shared area is at least this share of their union.',
    example: 'field labels iou=0.8',
  },
  margin: {
    only: 'layout',
    value: numberFor('margin'),
    description:
      "Also reports rectangles that are nearer than this to the field's edge. A negative margin allows an overhang. On a Tiled map, any margin makes the map's edge its bounds.",
    example: 'field atlas 512x512 margin=1',
  },
  unit: {
    only: 'layout',
    value: text('WORD', 'a unit, such as m or px'),
    description: 'The word to show after distances and on the scale bar. It converts nothing.',
    example: 'field flat 12x8 unit=m',
  },
  when: {
    only: 'layout',
    silencesWarnings: true,
    value: oneOf(CHOICES.when),
    description: 'Reports no overlaps, but only an A that is wholly covered by what matches B.',
    example: 'collide spawn walls when=covered',
  },
  within: {
    only: 'layout',
    value: { usage: 'N', takesFormula: 'in-brackets', read: (it) => it.atLeastZero('within=') },
    description: 'The shortest route may be at most this long, in horizontal plus vertical travel.',
    example: 'route sofa into study within=120',
  },
  turn: {
    only: 'layout',
    silencesWarnings: true,
    value: oneOf(CHOICES.turn),
    description:
      'Lets the mover make quarter turns, wherever a square as wide as its diagonal is free.',
    example: 'route desk into hall turn=quarter',
  },
  size: {
    only: 'layout',
    value: { usage: 'WIDTHxHEIGHT', read: readSize, takesFormula: 'in-brackets', isPair: true },
    description: 'Tests a body of this size, centred on the mover. A point needs it.',
    example: 'route player to exit size=24x24',
  },
  expect: {
    only: 'layout',
    silencesWarnings: true,
    value: oneOf(CHOICES.expect),
    description: 'Reverses the test: it passes if no target can be reached.',
    example: 'route goat to garden expect=blocked',
  },
  slide: {
    only: 'puzzle',
    value: oneOf(CHOICES.slide),
    description:
      'Makes the field a puzzle, and sets the rule by which its pieces slide. The default is `step`.',
    example: 'field ice 8x8 slide=glide',
  },
  count: {
    only: 'puzzle',
    value: oneOf(CHOICES.count),
    description: 'What counts as one move. The default is `slides`.',
    example: 'field klotski slide=step count=pieces',
  },
  par: {
    only: 'puzzle',
    value: wholeNumber('par=', 0),
    description:
      'Claims the fewest moves that solve the puzzle. It gets a warning if the solver proves otherwise.',
    example: 'field klotski slide=step par=81',
  },
  axis: {
    only: 'puzzle',
    value: oneOf(CHOICES.axis),
    description:
      'The ways that a piece can slide. On the `field` line it is the default for all pieces.',
    example: 'piece A axis=long',
  },
  cell: {
    only: 'puzzle',
    value: wholeNumber('cell=', 1, 'bad-size'),
    description: 'The size of a cell in pixels, in exported SVG. The default is 40.',
    example: 'field board 100x100 slide=shift cell=12',
  },
  clear: {
    only: 'puzzle',
    value: wholeNumber('clear=', 2),
    description:
      'After each slide, pieces with one code that stand in a line of this many or more are gone.',
    example: 'field gems slide=shift clear=3',
  },
  like: {
    only: 'puzzle',
    value: nameOf('field', "an earlier puzzle's name"),
    description:
      'Takes the size, options and board of an earlier puzzle, but not its pieces, goals or tests.',
    example: 'field second like=first',
  },
  tag: {
    only: 'layout',
    isRepeatable: true,
    value: { ...nameOf('tag', 'a tag'), declares: 'again' },
    description:
      'Puts the rectangle in a group that rules such as `allow` and `gap` can name. It may be given several times.',
    example: 'rect stool 4 4 2 2 tag=seat',
  },
  in: {
    only: 'layout',
    value: nameOf('rectangle', "the parent's name"),
    description:
      'The rectangle belongs inside this one, and gets a warning if it reaches out. The two do not overlap. Coordinates stay absolute.',
    example: 'rect button 20 60 16 6 in=dialog',
  },
  from: {
    only: 'layout',
    value: nameOf('rectangle', "the parent's name"),
    description:
      "Like `in=`, but the left and top are measured from the parent's top left, so the rectangle moves and repeats with it.",
    example: 'rect button 5 30 16 6 from=dialog',
  },
  repeat: {
    only: 'layout',
    value: { usage: 'COLUMNSxROWS', read: readRepeat, takesFormula: 'in-brackets', isPair: true },
    description:
      'Makes a grid of copies, columns by rows. They are called `rack[0]`, `rack[1]` and so on, row by row.',
    example: 'rect rack 0 0 2 3 repeat=4x10',
  },
  space: {
    only: 'layout',
    needs: 'repeat',
    value: { usage: 'XxY', read: readSpace, takesFormula: 'in-brackets', isPair: true },
    description:
      'The room between the copies of `repeat=`: across by down, or one number for both. The default is 0.',
    example: 'rect key 0 0 8 8 repeat=3x4 space=2x1',
  },
  ignore: {
    only: 'layout',
    isRepeatable: true,
    silencesWarnings: true,
    value: oneOf(CHOICES.ignore),
    description:
      'Drops the diagnostics of one kind that involve this rectangle, on its partners too. It may be given several times.',
    example: 'rect shadow 18 33 50 40 ignore=overlap',
  },
  color: {
    value: { usage: 'COLOR', read: readColor },
    description: 'The colour in the preview: a CSS colour name, `#rgb`, `#rrggbb` or `#rrggbbaa`.',
    example: 'rect pond 4 4 9 6 color=steelblue',
  },
  hits: {
    only: 'layout',
    value: wholeNumber('hits=', 0),
    description: 'Makes the probe a test: overlapping any other number of rectangles is an error.',
    example: 'probe 8 16 10 12 hits=3',
  },
  push: {
    only: 'puzzle',
    value: wholeNumber('push=', 0),
    description: 'Under `slide=push`, lets the piece move, and push up to this many others.',
    example: 'piece P push=1',
  },
  for: {
    only: 'puzzle',
    isRepeatable: true,
    value: { usage: 'PIECE', read: PIECE.read, names: PIECE.names },
    description:
      'Lets only the pieces with this name or code leave by the exit. It may be given several times.',
    example: 'exit 5 2 right for=A',
  },
  format: {
    only: 'rules',
    value: { usage: 'FORMAT', read: readFormat },
    description: "The files' format, where it cannot be detected from their names and content.",
    example: 'files "labels/*.txt" format=yolo',
  },
  field: {
    only: 'rules',
    value: text('COLUMN', "a column's heading, or -"),
    description: "The table's column that description which image a row is in, or `-` for none.",
    example: 'files "labels/*.csv" field=patientId',
  },
  columns: {
    only: 'rules',
    value: text('"A B C"', 'headings, in quotes'),
    description: "The table's headings in order, with `-` for one to skip.",
    example: 'files "*.csv" columns="image x y width height -"',
  },
  boxes: {
    only: 'rules',
    value: text('PATH', 'a JSONPath, in quotes'),
    description: 'For any JSON: a JSONPath to the objects whose keys name a box.',
    example: 'files "dashboards/*.json" boxes="$..gridPos"',
  },
};

export const OPTION_ONLY = Object.fromEntries(
  Object.entries(OPTIONS).map(([key, { only }]) => [key, only]),
) as Readonly<Record<OptionKey, Home | undefined>>;
