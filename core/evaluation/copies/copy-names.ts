// Names such as `rack[11][19]`, which mean one copy of a repeated line.
import type { RectLines } from '../../model';

const LAST_INDEX = /\[(0|[1-9]\d{0,8})\]$/;

/** A `rect` line, and with `indices` one of its copies, which it may not have. */
export interface LineRef {
  readonly at: number;
  readonly indices?: readonly number[];
}

export function nameOfCopy(name: string, indices: readonly number[]): string {
  return name + indices.map((index) => `[${index}]`).join('');
}

/** The name without its last index, and that index, if it has one. */
function withoutLastIndex(name: string): [string, number] | undefined {
  const match = name.endsWith(']') ? LAST_INDEX.exec(name) : null;
  return match ? [name.slice(0, match.index), Number(match[1])] : undefined;
}

/** A line with exactly this name takes precedence over a copy. */
export function findLine({ names }: RectLines, name: string): LineRef | undefined {
  let at = names.first(name);
  if (at !== undefined) return { at };
  const indices: number[] = [];
  for (let split = withoutLastIndex(name); split; split = withoutLastIndex(split[0])) {
    indices.unshift(split[1]);
    at = names.first(split[0]);
    if (at !== undefined) return { at, indices };
  }
  return undefined;
}
