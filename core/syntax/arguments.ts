// What each statement takes between its keyword and its options.
import { SIDE_WORDS, type Keyword } from './grammar';
import { NAME_WITH_SPACES } from './hints';
import { readName } from './names';
import type {
  AllowStatement,
  AtClause,
  CellTokens,
  ExpectStatement,
  FateClause,
  GoalStatement,
  Name,
  Side,
  SlideTokens,
  SoundStatement,
  Token,
  WallStatement,
} from './statements';
import type { WordReader } from './word-reader';

type Arguments<Kind extends Keyword> = Omit<
  SoundStatement & { kind: Kind },
  'kind' | 'keyword' | 'options'
>;

export const ARGUMENT_READERS: { [Kind in Keyword]: (reader: WordReader) => Arguments<Kind> } = {
  field: (reader) => ({
    name: optionalName(reader, 2),
    size:
      reader.remaining > 0
        ? { width: reader.size('WIDTH'), height: reader.size('HEIGHT') }
        : undefined,
  }),
  rect: (reader) => ({
    name: optionalName(reader, 4),
    left: reader.quantity('LEFT'),
    top: reader.quantity('TOP'),
    width: reader.size('WIDTH'),
    height: reader.size('HEIGHT'),
  }),
  probe: (reader) => ({
    name: optionalName(reader, 4),
    left: reader.quantity('LEFT'),
    top: reader.quantity('TOP'),
    width: reader.atLeastZero('WIDTH', 'bad-size'),
    height: reader.atLeastZero('HEIGHT', 'bad-size'),
  }),
  layer: (reader) => ({ name: reader.name("the layer's name") }),
  collide: (reader) => ({ layers: [reader.name('a layer'), reader.name('a second layer')] }),
  allow: (reader) => ({ words: readWords(reader) }),
  gap: (reader) => ({ words: readWords(reader), distance: reader.atLeastZero('N') }),
  let: (reader) => {
    const name = reader.name("the value's name");
    reader.choice(['=']);
    return { name, formula: reader.formula() };
  },
  files: (reader) => ({ glob: reader.text('a glob, such as "maps/*.tmx"') }),
  skip: (reader) => ({ word: reader.starOr(() => reader.name('a name, tag, layer or *')) }),
  piece: (reader) => ({ label: reader.label("a piece's name or code") }),
  wall: readArea,
  hole: readArea,
  stop: readArea,
  exit: (reader) => ({
    ...readCell(reader),
    side: readSide(reader, A_SIDE),
    length: reader.remaining > 0 ? reader.wholeNumber('LENGTH', 1, 'bad-size') : undefined,
  }),
  fence: (reader) => ({ ...readCell(reader), side: readSide(reader, A_SIDE) }),
  door: (reader) => ({ ...readCell(reader), side: readSide(reader, A_SIDE) }),
  goal: (reader) => ({ clause: readGoal(reader) }),
  test: (reader) => ({ name: reader.name("the test's name") }),
  move: readSlide,
  expect: (reader) => ({ clause: readExpectation(reader) }),
};

const A_SIDE = 'a side: top, right, bottom or left';
const A_DIRECTION = 'a direction: up, down, left or right';

/** A word like `10px` is taken for a bad number where the line has no room for a name. */
function optionalName(reader: WordReader, numbers: number): Name | undefined {
  const word = reader.peek();
  if (!word || reader.seesNumber()) return undefined;
  const isBadNumber = reader.remaining === numbers && readName(word.text) === undefined;
  if (isBadNumber) return undefined;
  const name = reader.name('a name');
  const goesOn = reader.remaining !== numbers && readName(reader.peek()?.text ?? '') !== undefined;
  if (goesOn) reader.end(NAME_WITH_SPACES);
  return name;
}

function readWords(reader: WordReader): AllowStatement['words'] {
  return [
    reader.starOr(() => reader.name('a name, tag, layer or *')),
    reader.starOr(() => reader.name('a second name, tag, layer or *')),
  ];
}

function readArea(reader: WordReader): Pick<WallStatement, 'x' | 'y' | 'size'> {
  const cell = readCell(reader);
  if (reader.remaining === 0) return cell;
  const width = reader.wholeNumber('WIDTH', 1, 'bad-size');
  return { ...cell, size: { width, height: reader.wholeNumber('HEIGHT', 1, 'bad-size') } };
}

function readCell(reader: WordReader): CellTokens {
  return { x: reader.wholeNumber('X'), y: reader.wholeNumber('Y') };
}

function readSide(reader: WordReader, what: string): Token<Side> {
  const word = reader.choice([...SIDE_WORDS.keys()], what);
  return { ...word, value: SIDE_WORDS.get(word.value) ?? 'top' };
}

function readAboutPiece(reader: WordReader): AtClause | FateClause {
  const label = reader.starOr(() => reader.label("a piece's name, a code or *"));
  const form = reader.choice(['at', 'gone', 'kept']).value;
  return form === 'at' ? { form, label, ...readCell(reader) } : { form, label };
}

/** No word is reserved, so `match`, `blocked` and `solved` are names when `at X`, `gone` or `kept` follows. */
function seesPiece(reader: WordReader): boolean {
  if (reader.remaining === 2) return reader.sees('gone', 1) || reader.sees('kept', 1);
  return reader.sees('at', 1) && reader.seesNumber(2);
}

function readGoal(reader: WordReader): GoalStatement['clause'] {
  if (reader.remaining === 0) return { form: 'picture' };
  if (!reader.sees('match') || seesPiece(reader)) return readAboutPiece(reader);
  reader.skip();
  return { form: 'match', length: reader.wholeNumber('N', 1) };
}

function readExpectation(reader: WordReader): ExpectStatement['clause'] {
  if (reader.remaining === 0) return { form: 'picture' };
  if (seesPiece(reader)) return readAboutPiece(reader);
  const isFixedWord = reader.remaining === 1 || reader.sees('blocked');
  if (!isFixedWord) return readAboutPiece(reader);
  const form = reader.choice(['solved', 'unsolved', 'blocked']).value;
  return form === 'blocked' ? { form, ...readSlide(reader) } : { form };
}

function readSlide(reader: WordReader): SlideTokens {
  return {
    who: readWho(reader),
    direction: readSide(reader, A_DIRECTION),
    cells: reader.remaining > 0 ? reader.wholeNumber('CELLS', 1) : undefined,
  };
}

function readWho(reader: WordReader): SlideTokens['who'] {
  if (reader.seesNumber() && reader.seesNumber(1)) return readCell(reader);
  const startsWithDirection = SIDE_WORDS.has(reader.peek()?.text.toLowerCase() ?? '');
  if (reader.remaining <= 1 || (startsWithDirection && reader.seesNumber(1))) return undefined;
  return reader.label('a piece or a cell');
}
