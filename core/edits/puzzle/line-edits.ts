import type { TextEdit } from 'vscode-languageserver-types';
import { lineInFile, type FieldLine, type Positioned, type Span } from '../../diagnostics';
import { listIn } from '../../geometry';
import { endOfLastWord, type Lines } from '../../syntax';

/**
 * Collects changes to a field's lines, in any order, and turns them into edits that do not overlap.
 */
export class LineEdits {
  private readonly replaced = new Map<FieldLine, (Span & { readonly text: string })[]>();
  private readonly removed = new Set<FieldLine>();
  private readonly added = new Map<FieldLine, string[]>();

  constructor(private readonly text: Lines) {}

  replace(line: FieldLine, { start, end }: Span, text: string): void {
    listIn(this.replaced, line).push({ start, end, text });
  }

  /** Removes a statement, but keeps its comment. */
  remove(line: FieldLine): void {
    this.removed.add(line);
  }

  addBelow(line: FieldLine, ...lines: string[]): void {
    this.added.set(line, [...(this.added.get(line) ?? []), ...lines]);
  }

  indentOf(line: FieldLine): string {
    return /^\s*/.exec(this.text.line(line))?.[0] ?? '';
  }

  /** Returns the column after a line's last word, which is before its comment. */
  endOf(line: FieldLine): number {
    return endOfLastWord(this.text.line(line));
  }

  /** Returns one edit for each run of changed lines, from the top down. */
  toEdits(field: Positioned, lineEnd: string): TextEdit[] {
    const touched = new Set([...this.replaced.keys(), ...this.removed, ...this.added.keys()]);
    const changed = new Set([...touched].filter((line) => this.isChanged(line)));
    // Remove the line break above a line, because the file's last line has none below it.
    for (const line of this.removed) changed.add(line > 0 ? line - 1 : 1);
    const starts = [...changed].filter((line) => !changed.has(line - 1)).sort((a, b) => a - b);
    return starts.map((first) => {
      let last = first;
      while (changed.has(last + 1)) last++;
      const run = Array.from({ length: last - first + 1 }, (_, at) => this.linesFor(first + at));
      const start = { line: lineInFile(field, first), character: 0 };
      const end = { line: lineInFile(field, last), character: this.text.line(last).length };
      return { range: { start, end }, newText: run.flat().join('\n').replaceAll('\n', lineEnd) };
    });
  }

  private isChanged(line: FieldLine): boolean {
    const lines = this.linesFor(line);
    return lines.length !== 1 || lines[0] !== this.text.line(line);
  }

  private linesFor(line: FieldLine): string[] {
    const written = this.text.line(line);
    const below = this.added.get(line) ?? [];
    if (this.removed.has(line)) {
      const comment = /\/\/.*/.exec(written.slice(this.endOf(line)))?.[0];
      return comment ? [this.indentOf(line) + comment, ...below] : below;
    }
    const replacements = (this.replaced.get(line) ?? []).toSorted((a, b) => a.start - b.start);
    const kept = (at: number): string =>
      written.slice(at > 0 ? replacements[at - 1].end : 0, replacements.at(at)?.start);
    const parts = replacements.map(({ text }, at) => kept(at) + text);
    return [parts.join('') + kept(replacements.length), ...below];
  }
}
