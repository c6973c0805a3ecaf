import type { LayoutField } from '../model/field';
import type { AllowStatement, Placed } from '../syntax/statements';

/** A word of an `allow` line, as a number. */
export type AllowWord = number;

/** `*`, which every rectangle matches. */
export const STAR: AllowWord = 0;

export interface Allow extends Placed<AllowStatement> {
  readonly words: readonly [AllowWord, AllowWord];
}

/** A layout's `allow` lines. */
export class Allows {
  readonly lines: Allow[] = [];
  /** All the words but `*`. */
  readonly words = new Map<string, AllowWord>();
  private readonly partners = new Map<AllowWord, Set<AllowWord>>();

  constructor({ statements }: LayoutField) {
    for (const { line, statement } of statements) {
      if (statement.kind !== 'allow') continue;
      const [a, b] = statement.words.map(({ value }) => this.numberOf(value));
      this.lines.push({ line, statement, words: [a, b] });
      this.partners.set(a, (this.partners.get(a) ?? new Set<AllowWord>()).add(b));
      this.partners.set(b, (this.partners.get(b) ?? new Set<AllowWord>()).add(a));
    }
  }

  /** Whether some line covers two rectangles, given the words that each matches. */
  cover(some: readonly AllowWord[], others: readonly AllowWord[]): boolean {
    for (const word of some) {
      const partners = this.partners.get(word);
      if (!partners) continue;
      for (const other of others) if (partners.has(other)) return true;
    }
    return false;
  }

  private numberOf(word: string | undefined): AllowWord {
    if (word === undefined) return STAR;
    const number = this.words.get(word) ?? this.words.size + 1;
    this.words.set(word, number);
    return number;
  }
}
