// `like=`: what a puzzle takes from an earlier one.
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

/** What a puzzle passes on to those that are like it, with what it took itself. */
export interface SharedBoard extends Required<BoardPlan> {
  readonly options: readonly Option[];
  /** Those of the `piece` lines that match a piece of its picture. */
  readonly pieceOptions: ReadonlyMap<Label, readonly Option[]>;
}

interface EarlierPuzzle {
  readonly isSound: boolean;
  readonly shares: SharedBoard | undefined;
}

/** The first puzzle of each name above the one that is being checked. */
export type EarlierPuzzles = ReadonlyMap<string, EarlierPuzzle>;

export interface TakenBoard extends SharedBoard {
  /** How messages call the earlier puzzle. */
  readonly title: string;
  /** The value of `like=`, where the faults of what was taken are reported. */
  readonly place: Place;
}

/** The result of looking up `like=`. Even an invalid board is inherited, so that it can be drawn. */
interface Inheritance {
  readonly board?: TakenBoard;
  readonly error?: Diagnostic;
}

/** Looking for the nearest spelling among more names than this would hold up each keystroke. */
const MAX_NAMES_TO_SUGGEST = 1000;

export function takeBoard(options: readonly Option[], earlier: EarlierPuzzles): Inheritance {
  const like = optionOf(options, 'like');
  if (!like) return {};
  const [title, place] = [showName(like.value), placeOf(0, like)];
  const source = earlier.get(like.value);
  if (!source) {
    const names = earlier.size > MAX_NAMES_TO_SUGGEST ? [] : earlier.keys();
    const nearest = nearestSpelling(like.value, names);
    const suggestion = nearest === undefined ? undefined : writeName(nearest);
    const message = `No puzzle above this one is called ${title}.${didYouMean(suggestion)}`;
    return {
      error: diagnostic('unknown-name', place, message, suggestion ? { suggestion } : undefined),
    };
  }
  const board = source.shares && { ...source.shares, title, place };
  if (source.isSound) return { board };
  const message = `${title} has an error, so its board cannot be shared.`;
  return { board, error: diagnostic('unknown-name', place, message) };
}

/** Own options win over those that were taken. */
export function withTaken(own: readonly Option[], taken: readonly Option[] = []): Option[] {
  return [...own, ...taken.filter(({ key }) => !optionOf(own, key))];
}
