// The ways to write each statement, word by word, for lines that are still being typed.
import type { Field } from '../model/field';
import { KEYWORDS, SIDE_WORDS, type Keyword } from '../syntax/grammar';
import { optionOf } from '../syntax/statements';
import { readNumber, type Word } from '../syntax/words';

export interface Parameter {
  readonly label: string;
  readonly takes:
    | 'its-label'
    | 'number'
    | 'new-name'
    | 'layer'
    | 'allow-word'
    | 'piece'
    | 'piece-or-star'
    | 'side'
    | 'direction';
  readonly says: string;
  readonly isOptional?: boolean;
}

export type Form = readonly Parameter[];

const number = (label: string, says: string): Parameter => ({ label, takes: 'number', says });
const fixed = (label: string, says: string): Parameter => ({ label, takes: 'its-label', says });
const optional = (parameter: Parameter): Parameter => ({ ...parameter, isOptional: true });

const NAME: Parameter = {
  label: 'NAME',
  takes: 'new-name',
  says: 'A word, or any text in double quotes.',
};
const SIZE = [
  number('WIDTH', 'Its size from left to right.'),
  number('HEIGHT', 'Its size from top to bottom.'),
];
const BOX = [
  number('LEFT', 'The x of its left edge. x grows to the right.'),
  number('TOP', 'The y of its top edge. y grows downwards.'),
  ...SIZE,
];
const CELL = [
  number('X', "The cell's column, from 0 at the left."),
  number('Y', "The cell's row, from 0 at the top."),
];
const LAYER: Parameter = { label: 'LAYER', takes: 'layer', says: "A layer's name." };
const ALLOW_WORD = { takes: 'allow-word', says: 'A name, a tag, a layer, or * for all.' } as const;
const PIECE: Parameter = { label: 'PIECE', takes: 'piece', says: "A piece's name or code." };
const SIDE: Parameter = { label: 'SIDE', takes: 'side', says: 'top, right, bottom or left.' };
const DIRECTION: Parameter = {
  label: 'DIRECTION',
  takes: 'direction',
  says: 'up, right, down or left.',
};
const AT: Form = [
  { label: 'PIECE', takes: 'piece-or-star', says: "A piece's name or code, or * for any piece." },
  fixed('at', "The cell of a named piece's top left, or one that a code or * covers."),
  ...CELL,
];

function slideForms(field: Field | undefined): Form[] {
  const rule = optionOf(field?.options ?? [], 'slide')?.value;
  if (rule === 'tilt') return [[DIRECTION]];
  const cells = rule === 'glide' ? [] : [optional(number('CELLS', 'How far. The default is 1.'))];
  return [[PIECE], CELL].map((who) => [...who, DIRECTION, ...cells]);
}

export function formsOf(keyword: Keyword, field: Field | undefined): Form[] {
  switch (keyword) {
    case 'field':
      return [[NAME, ...SIZE].map(optional)];
    case 'rect':
    case 'probe':
      return [[optional(NAME), ...BOX]];
    case 'layer':
      return [[{ ...NAME, takes: 'layer', says: 'A new layer, or one to open again.' }]];
    case 'test':
      return [[NAME]];
    case 'collide':
      return [[LAYER, LAYER]];
    case 'allow':
      return [['A', 'B'].map((label) => ({ label, ...ALLOW_WORD }))];
    case 'piece':
      return [[PIECE]];
    case 'let':
    case 'files':
      return [[NAME]];
    case 'gap':
    case 'skip':
      return [[{ label: 'A', ...ALLOW_WORD }]];
    case 'hole':
    case 'stop':
    case 'wall':
      return [[...CELL, ...SIZE.map(optional)]];
    case 'fence':
    case 'door':
    case 'exit':
      return [[...CELL, SIDE]];
    case 'goal':
      return [
        AT,
        [
          fixed('match', 'Pieces with the same code stand in a line.'),
          number('N', 'How many, at least.'),
        ],
      ];
    case 'move':
      return slideForms(field);
    case 'expect':
      return [
        AT,
        ...slideForms(field).map((form) => [
          fixed('blocked', 'The slide cannot be made.'),
          ...form,
        ]),
        [fixed('solved', 'All the goals hold.')],
        [fixed('unsolved', 'Some goal does not hold.')],
      ];
  }
}

export function keywordOf(word: Word | undefined): Keyword | undefined {
  return KEYWORDS.find((keyword) => keyword === word?.text.toLowerCase());
}

/** The index of the parameter that follows these words. Undefined if they do not fit the form. */
export function parameterAfter(form: Form, words: readonly Word[]): number | undefined {
  let next = 0;
  for (const word of words) {
    if (form.at(next)?.isOptional && !fits(form[next], word)) next++;
    if (next >= form.length || !fits(form[next], word)) return undefined;
    next++;
  }
  return next;
}

function fits({ takes, label }: Parameter, { text }: Word): boolean {
  switch (takes) {
    case 'its-label':
      return text.toLowerCase() === label;
    case 'number':
      return readNumber(text) !== undefined;
    case 'side':
    case 'direction':
      return SIDE_WORDS.has(text.toLowerCase());
    case 'piece':
    case 'piece-or-star':
      return true;
    default:
      return readNumber(text) === undefined;
  }
}
