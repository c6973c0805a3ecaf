// A unified diff in linear time. The usual algorithm is quadratic in the number of changes, which
// for 10,000 fixes takes longer than the check. This one may not be the shortest.
import { printable } from './printable';

const CONTEXT = 3;

/** Old lines from `oldStart` up to `oldEnd` become new lines from `newStart` up to `newEnd`. */
interface Change {
  readonly oldStart: number;
  readonly oldEnd: number;
  readonly newStart: number;
  readonly newEnd: number;
}

export function* unifiedDiff(name: string, oldText: string, newText: string): Generator<string> {
  const [before, after] = [linesOf(oldText), linesOf(newText)];
  // A tab tells `patch` where a name with spaces ends.
  const header = printable(name) + (name.includes(' ') ? '\t' : '');
  yield `--- ${header}\n+++ ${header}\n`;
  let hunk: Change[] = [];
  for (const change of changesOf(before, after)) {
    if (change.oldStart - (hunk.at(-1)?.oldEnd ?? Infinity) > 2 * CONTEXT) {
      yield* printHunk(hunk, before, after);
      hunk = [];
    }
    hunk.push(change);
  }
  if (hunk.length > 0) yield* printHunk(hunk, before, after);
}

/** Each line keeps its end. */
function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function* changesOf(before: readonly string[], after: readonly string[]): Generator<Change> {
  for (let oldStart = 0, newStart = 0; oldStart < before.length || newStart < after.length;) {
    if (before[oldStart] === after[newStart]) [oldStart, newStart] = [oldStart + 1, newStart + 1];
    else {
      const [oldEnd, newEnd] = nextCommonLines(before, after, oldStart, newStart);
      yield { oldStart, oldEnd, newStart, newEnd };
      [oldStart, newStart] = [oldEnd, newEnd];
    }
  }
}

/** Reads on in both texts until one has a line that the other has had. */
function nextCommonLines(
  before: readonly string[],
  after: readonly string[],
  oldStart: number,
  newStart: number,
): [number, number] {
  const [inOld, inNew] = [new Map<string, number>(), new Map<string, number>()];
  for (let [i, j] = [oldStart, newStart]; i < before.length || j < after.length; i++, j++) {
    const [oldLine, newLine] = [before.at(i), after.at(j)];
    if (oldLine !== undefined && !inOld.has(oldLine)) inOld.set(oldLine, i);
    if (newLine !== undefined && !inNew.has(newLine)) inNew.set(newLine, j);
    const newMatch = oldLine === undefined ? undefined : inNew.get(oldLine);
    if (newMatch !== undefined) return [i, newMatch];
    const oldMatch = newLine === undefined ? undefined : inOld.get(newLine);
    if (oldMatch !== undefined) return [oldMatch, j];
  }
  return [before.length, after.length];
}

function* printHunk(
  hunk: readonly Change[],
  before: readonly string[],
  after: readonly string[],
): Generator<string> {
  const [first, last] = [hunk[0], hunk[hunk.length - 1]];
  const lead = Math.min(CONTEXT, first.oldStart);
  const trail = Math.min(CONTEXT, before.length - last.oldEnd);
  const range = (start: number, end: number): string =>
    `${end > start ? start + 1 : start},${end - start}`;
  yield `@@ -${range(first.oldStart - lead, last.oldEnd + trail)} +${range(first.newStart - lead, last.newEnd + trail)} @@\n`;
  let at = first.oldStart - lead;
  for (const { oldStart, oldEnd, newStart, newEnd } of hunk) {
    yield* marked(' ', before.slice(at, oldStart));
    yield* marked('-', before.slice(oldStart, oldEnd));
    yield* marked('+', after.slice(newStart, newEnd));
    at = oldEnd;
  }
  yield* marked(' ', before.slice(at, at + trail));
}

function* marked(mark: string, lines: readonly string[]): Generator<string> {
  for (const line of lines) {
    yield mark + line;
    if (!line.endsWith('\n')) yield '\n\\ No newline at end of file\n';
  }
}
