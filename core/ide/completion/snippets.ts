/** A whole field to start from. As inserted, it has no error or warning. */
export interface Snippet {
  readonly label: string;
  readonly detail: string;
  /** In the protocol's snippet syntax, of which only `${1:placeholder}` is used. */
  readonly lines: readonly string[];
}

export const SNIPPETS: readonly Snippet[] = [
  {
    label: 'field: layout',
    detail: 'Rectangles that should not overlap',
    lines: [
      'field ${1:screen} ${2:100}x${3:100}',
      '  rect ${4:header}  0  0 100 12',
      '  rect ${5:menu}    0 12  20 88',
      '  rect ${6:page}   20 12  80 88',
    ],
  },
  {
    label: 'field: computed layout',
    detail: 'Values, formulas and copies',
    lines: [
      'field ${1:page} ${2:100}x${3:100}',
      '  let pad = ${4:4}',
      '  rect panel (pad) (pad) (field.width - 2 * pad) 60',
      '    rect card (pad) (pad) 24 24 from=panel repeat=3x2 space=(pad)',
    ],
  },
  {
    label: 'field: step puzzle',
    detail: 'Blocks that slide, as in Klotski',
    lines: [
      'field ${1:blocks} slide=step',
      '  | A A B',
      '  | A A B',
      '  | C D .',
      '  | . . .',
      '  goal A at ${2:1},${3:2}',
    ],
  },
  {
    label: 'field: glide puzzle',
    detail: 'Pieces glide until they are blocked',
    lines: [
      'field ${1:ice} slide=glide',
      '  | A . . #',
      '  | . . . .',
      '  | # . . .',
      '  | . . . .',
      '  goal A at ${2:2},${3:3}',
    ],
  },
  {
    label: 'field: tilt puzzle',
    detail: 'All pieces slide at once',
    lines: [
      'field ${1:maze} slide=tilt',
      '  | 1 . # .',
      '  | . . . .',
      '  | . # . 2',
      '  goal 1 at ${2:3},${3:0}',
    ],
  },
  {
    label: 'field: shift puzzle',
    detail: 'Rows and columns rotate',
    lines: [
      'field ${1:colours} slide=shift',
      '  | 1 2 3 4',
      '  | 3 4 1 2',
      '  | 2 1 4 3',
      '  goal match ${2:3}',
    ],
  },
  {
    label: 'field: push puzzle',
    detail: 'Crates to push, as in Sokoban',
    lines: [
      'field ${1:cellar} slide=push count=pushes',
      '  | . . . .',
      '  | P 1 . .',
      '  | . . . #',
      '  piece P push=1',
      '  goal 1 at ${2:3},${3:1}',
    ],
  },
];

/** The text that a snippet leaves if its placeholders are kept. */
export function withoutPlaceholders(snippet: string): string {
  return snippet.replace(/\$\{\d+:([^}]*)\}/g, '$1');
}
