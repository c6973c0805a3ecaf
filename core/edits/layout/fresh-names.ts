import type { Span } from '../../diagnostics';
import { writeName } from '../../scene';
import { formulasOf, ownerSpan, referencesOf, writeOwner } from '../../syntax';
import type { RectStatement } from '../../syntax';

export interface RectLine {
  readonly text: string;
  readonly statement: RectStatement;
}

/**
 * The lines, with a new name for each that is taken. Where they mention each other, in `in=`,
 * `from=` or a formula, they go on doing so.
 */
export function withFreshNames(
  lines: readonly RectLine[],
  isTaken: (name: string) => boolean,
): string[] {
  const own = new Set(lines.flatMap(({ statement }) => statement.name?.value ?? []));
  const names = new FreshNames((name) => isTaken(name) || own.has(name));
  const renamed = new Map<string, string>();
  const declared = lines.map(({ statement: { name } }) => {
    if (!name) return undefined;
    const isRepeat = renamed.has(name.value);
    const fresh = isRepeat || isTaken(name.value) ? names.after(name.value) : name.value;
    if (!isRepeat) renamed.set(name.value, fresh);
    return fresh;
  });
  const mentioned = (name: string): string => {
    const [indices] = /(\[\d+\])*$/.exec(name) ?? [''];
    const line = renamed.get(name.slice(0, name.length - indices.length));
    return renamed.get(name) ?? (line === undefined ? name : line + indices);
  };

  return lines.map(({ text, statement }, at) => {
    const changes: (Span & { readonly text: string })[] = [];
    const change = (span: Span, from: string, to: string, write = writeName): void => {
      if (to !== from) changes.push({ start: span.start, end: span.end, text: write(to) });
    };
    const { name, options } = statement;
    if (name) change(name, name.value, declared[at] ?? name.value);
    for (const option of options) {
      if (option.key === 'in' || option.key === 'from') {
        change(option, option.value, mentioned(option.value));
      }
    }
    for (const reference of formulasOf(statement).flatMap(referencesOf)) {
      const { rect } = reference;
      if (rect !== undefined) change(ownerSpan(reference), rect, mentioned(rect), writeOwner);
    }
    return changes
      .sort((a, b) => b.start - a.start)
      .reduce((line, it) => line.slice(0, it.start) + it.text + line.slice(it.end), text);
  });
}

/** `chair` is followed by `chair-2`, and `desk09` by `desk10`. */
class FreshNames {
  /** For each stem, the highest number that was given, so that many copies need no long search. */
  private readonly given = new Map<string, number>();

  constructor(private readonly isTaken: (name: string) => boolean) {}

  after(name: string): string {
    const digits = /\d{1,9}$/.exec(name)?.[0];
    const stem = digits ? name.slice(0, -digits.length) : `${name}-`;
    const numbered = (number: number): string =>
      stem + `${number}`.padStart(digits?.length ?? 1, '0');
    let number = Math.max(Number(digits ?? 1), this.given.get(stem) ?? 0) + 1;
    while (this.isTaken(numbered(number))) number++;
    this.given.set(stem, number);
    return numbered(number);
  }
}
