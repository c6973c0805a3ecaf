// `like=`: the board that a puzzle inherits from an earlier one.
import {
  diagnostic,
  didYouMean,
  nearestSpelling,
  placeOf,
  type Diagnostic,
  type Place,
} from '../../diagnostics';
import { showName, writeName } from '../../scene';
import { optionOf, type Label, type Option } from '../../syntax';
import type { BoardPlan } from '../board';

/** Everything that a puzzle passes on through `like=`, including what it inherited itself. */
export interface SharedBoard extends Required<BoardPlan> {
  readonly options: readonly Option[];
  /** The options of the `piece` lines that match a piece of its picture. */
  readonly pieceOptions: ReadonlyMap<Label, readonly Option[]>;
}

interface EarlierPuzzle {
  readonly isValid: boolean;
  readonly sharedBoard: SharedBoard | undefined;
}

/** The first puzzle with each name above the one being checked. */
export type EarlierPuzzles = ReadonlyMap<string, EarlierPuzzle>;

export interface InheritedBoard extends SharedBoard {
  /** The earlier puzzle's name, for messages. */
  readonly title: string;
  /** The position of the `like=` value, where errors in the inherited board are reported. */
  readonly place: Place;
}

/** The result of looking up `like=`. Even an invalid board is inherited, so that it can be drawn. */
interface Inheritance {
  readonly board?: InheritedBoard;
  readonly error?: Diagnostic;
}

/** With more names than this, looking for a similar spelling would slow down typing. */
const MAX_NAMES_TO_SUGGEST = 1000;

export function inheritBoard(options: readonly Option[], earlier: EarlierPuzzles): Inheritance {
  const like = optionOf(options, 'like');
  if (!like) return {};
  const [title, place] = [showName(like.value), placeOf(0, like)];
  const source = earlier.get(like.value);
  if (!source) {
    const names = earlier.size > MAX_NAMES_TO_SUGGEST ? [] : earlier.keys();
    const nearest = nearestSpelling(like.value, names);
    const suggestion = nearest === undefined ? undefined : writeName(nearest);
    const message = `No puzzle above this one is named ${title}.${didYouMean(suggestion)}`;
    return {
      error: diagnostic('unknown-name', place, message, suggestion ? { suggestion } : undefined),
    };
  }
  const board = source.sharedBoard && { ...source.sharedBoard, title, place };
  if (source.isValid) return { board };
  const message = `${title} has an error, so its board cannot be shared.`;
  return { board, error: diagnostic('unknown-name', place, message) };
}

/** Merges two lists of options. A field's own options override inherited ones. */
export function withInherited(own: readonly Option[], inherited: readonly Option[] = []): Option[] {
  return [...own, ...inherited.filter(({ key }) => !optionOf(own, key))];
}
