// What hover and completion say of each word of the language.
import type { OPTION_CHOICES } from '../syntax/grammar';
import type { OptionKey, StatementKind } from '../syntax/statements';
import type { Markup } from './markup';

export interface ManualEntry {
  readonly says: string;
  readonly example: string;
}

export const STATEMENT_MANUAL: Readonly<Record<StatementKind, ManualEntry>> = {
  field: {
    says: 'Opens a field, which runs to the next `field` line. It is a puzzle if it has `slide=` or a picture, and otherwise a layout.',
    example: 'field screen 100x100',
  },
  rect: {
    says: 'A rectangle, by its left, top, width and height. In a puzzle it is a piece, in whole cells.',
    example: 'rect door 8 2 4 6',
  },
  probe: {
    says: 'Asks which rectangles, on any layer, this one would overlap or touch. It is no part of the layout.',
    example: 'probe click 8 16 10 12',
  },
  layer: {
    says: 'Puts the rectangles below it on a layer. They are compared only with each other, unless `collide` says more.',
    example: 'layer furniture color=teal',
  },
  collide: {
    says: 'Compares the rectangles of two layers with each other as well.',
    example: 'collide furniture walls',
  },
  allow: {
    says: 'Reports no overlap or gap between rectangles that match these two words. A word matches a name, a tag or a layer, and `*` matches all.',
    example: 'allow rug furniture',
  },
  row: {
    says: 'A row of a picture. `.` is an empty cell, `#` a wall, a number a one-cell piece of that colour, and all cells with one name are one piece. Under `goal` or `expect`, `?` is anything and `*` any piece.',
    example: '| A A 1\n| # . 1',
  },
  piece: {
    says: 'Gives options to the pieces in the picture that have this name or code.',
    example: 'piece A axis=x color=red',
  },
  wall: {
    says: 'Makes a cell, or a block of cells, a wall.',
    example: 'wall 2 0 1 3',
  },
  fence: {
    says: 'A thin wall on one side of a cell.',
    example: 'fence 1 2 right',
  },
  door: {
    says: 'A one-way door: pieces can leave the cell by this side, and cannot enter by it.',
    example: 'door 1 2 bottom',
  },
  goal: {
    says: 'What must hold for the puzzle to be solved: a piece `at` a cell, a `match` of equal codes in a line, or the picture below a bare `goal`. All goals must hold at once.',
    example: 'goal A at 1,3\ngoal match 3',
  },
  test: {
    says: 'Opens a test, which plays the `move` and `expect` lines below it from the start position.',
    example: 'test "A gets out"\n  move A down 2\n  expect solved',
  },
  move: {
    says: 'Makes one slide in a test, and fails if it is blocked. Give the piece or its cell, except under `slide=tilt`.',
    example: 'move A right 2\nmove 0,3 up',
  },
  expect: {
    says: 'Fails the test unless a piece is `at` a cell, a slide is `blocked`, the puzzle is `solved` or `unsolved`, or the board matches the picture below a bare `expect`.',
    example: 'expect A at 2,4\nexpect blocked A down',
  },
  let: {
    says: 'Names a number, for use in formulas. Above the first `field` line it holds for the whole file, and in a field for that field.',
    example: 'let aisle = 3\nlet pitch = 2 * 1.1 + aisle',
  },
  gap: {
    says: "Asks for this much room between rectangles that match these two words, in place of the field's `gap=`. The last line that matches a pair counts.",
    example: 'gap forklift rack 0.5',
  },
  hole: {
    says: 'Makes a cell, or a block of cells, a hole. A piece that is wholly over holes after a step is gone.',
    example: 'hole 2 2',
  },
  stop: {
    says: 'Under `slide=glide` and `slide=tilt`, a piece that reaches this cell, or block of cells, ends its slide there.',
    example: 'stop 3 1',
  },
  exit: {
    says: "An opening in the field's edge, at this side of the cell and of the next ones to the right or down. A piece that goes out by it is gone.",
    example: 'exit 5 2 right for=A',
  },
  files: {
    says: 'In `rules.rects`: checks the files that match this glob, with the `allow`, `collide`, `gap` and `skip` lines below it.',
    example: 'files "maps/**/*.tmx"',
  },
  skip: {
    says: 'In a `files` section: leaves whatever has this name, tag or layer out of every check.',
    example: 'skip scenery',
  },
};

export const OPTION_MANUAL: Readonly<Record<OptionKey, ManualEntry>> = {
  touching: {
    says: 'Whether rectangles that share only an edge or a corner overlap. By default they do not.',
    example: 'field hits 100x100 touching=overlap',
  },
  tolerance: {
    says: 'Reports only overlaps that are deeper than this.',
    example: 'field boxes tolerance=2',
  },
  gap: {
    says: 'Also reports rectangles that are closer to each other than this.',
    example: 'field atlas 512x512 gap=2',
  },
  slide: {
    says: 'Makes the field a puzzle, and sets the rule by which its pieces slide. The default is `step`.',
    example: 'field ice 8x8 slide=glide',
  },
  count: {
    says: 'What counts as one move. The default is `slides`.',
    example: 'field klotski slide=step count=pieces',
  },
  par: {
    says: 'Claims the fewest moves that solve the puzzle. It gets a warning if the solver proves otherwise.',
    example: 'field klotski slide=step par=81',
  },
  axis: {
    says: 'The ways that a piece can slide. On the `field` line it is the default for all pieces.',
    example: 'piece A axis=long',
  },
  cell: {
    says: 'The size of a cell in the preview, in pixels. The default is 40.',
    example: 'field board 100x100 slide=shift cell=12',
  },
  tag: {
    says: 'Puts the rectangle in a group that `allow` can name. It may be given several times.',
    example: 'rect stool 4 4 2 2 tag=seat',
  },
  in: {
    says: 'The rectangle belongs inside this one, and gets a warning if it reaches out. The two do not overlap. Coordinates stay absolute.',
    example: 'rect button 20 60 16 6 in=dialog',
  },
  ignore: {
    says: 'Drops the findings of one kind that involve this rectangle, on its partners too. It may be given several times.',
    example: 'rect shadow 18 33 50 40 ignore=overlap',
  },
  color: {
    says: 'The colour in the preview: a CSS colour name, `#rgb`, `#rrggbb` or `#rrggbbaa`.',
    example: 'rect pond 4 4 9 6 color=steelblue',
  },
  hits: {
    says: 'Makes the probe a test: overlapping any other number of rectangles is an error.',
    example: 'probe 8 16 10 12 hits=3',
  },
  iou: {
    says: 'Reports only pairs whose shared area is at least this share of their union.',
    example: 'field labels iou=0.8',
  },
  margin: {
    says: "Also reports rectangles that are nearer than this to the field's edge.",
    example: 'field atlas 512x512 margin=1',
  },
  from: {
    says: "Like `in=`, but the left and top are measured from the parent's top left, so the rectangle moves and repeats with it.",
    example: 'rect button 5 30 16 6 from=dialog',
  },
  repeat: {
    says: 'Makes a grid of copies, columns by rows. They are called `rack[0]`, `rack[1]` and so on, row by row.',
    example: 'rect rack 0 0 2 3 repeat=4x10',
  },
  space: {
    says: 'The room between the copies of `repeat=`: across by down, or one number for both. The default is 0.',
    example: 'rect key 0 0 8 8 repeat=3x4 space=2x1',
  },
  for: {
    says: 'Lets only the pieces with this name or code leave by the exit. It may be given several times.',
    example: 'exit 5 2 right for=A',
  },
  push: {
    says: 'Under `slide=push`, lets the piece move, and push up to this many others.',
    example: 'piece P push=1',
  },
  clear: {
    says: 'After each slide, pieces with one code that stand in a line of this many or more are gone.',
    example: 'field gems slide=shift clear=3',
  },
  like: {
    says: 'Takes the size, options and board of an earlier puzzle, but not its pieces, goals or tests.',
    example: 'field second like=first',
  },
  format: {
    says: "The files' format, where their names and content do not tell.",
    example: 'files "labels/*.txt" format=yolo',
  },
  field: {
    says: "The table's column that says which image a row is in, or `-` for none.",
    example: 'files "labels/*.csv" field=patientId',
  },
  columns: {
    says: "The table's headings in order, with `-` for one to pass over.",
    example: 'files "*.csv" columns="image x y width height -"',
  },
  boxes: {
    says: 'For any JSON: a JSONPath to the objects whose keys name a box.',
    example: 'files "dashboards/*.json" boxes="$..gridPos"',
  },
};

const CHOICE_MANUAL: {
  [Key in keyof typeof OPTION_CHOICES]: Record<(typeof OPTION_CHOICES)[Key][number], string>;
} = {
  touching: {
    ok: 'Neighbours may share an edge, as tiles and rooms do.',
    overlap: 'A shared edge or corner is an overlap, as in the hit test of a game.',
  },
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
    'outside-parent': 'It may reach past its `in=` parent.',
  },
};

/** Undefined unless the value is one of that option's fixed words. */
export function meaningOfChoice(key: OptionKey, value: string): string | undefined {
  const choices: Partial<Record<OptionKey, Record<string, string>>> = CHOICE_MANUAL;
  return Object.entries(choices[key] ?? {}).find(([choice]) => choice === value)?.[1];
}

export function explain({ says, example }: ManualEntry, markup: Markup): string[] {
  return [markup.prose(says), markup.example(example)];
}
