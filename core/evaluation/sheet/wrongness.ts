import { listIn } from '../../geometry';
import type { Sheet } from './sheet';

/** Which owners of a sheet are wrong: whatever mentions a wrong one is too, directly or not. */
export class Wrongness {
  private readonly wrongTerms: Uint8Array;
  private readonly lineCount: number;
  /** Made only once something is wrong. */
  private mentioners: Map<number, number[]> | undefined;

  constructor(private readonly sheet: Sheet) {
    this.wrongTerms = new Uint8Array(sheet.termNumbers.length);
    this.lineCount = sheet.input.lines.count;
  }

  has(owner: number): boolean {
    if (owner >= this.lineCount) return this.wrongTerms[owner - this.lineCount] === 1;
    const { lines } = this.sheet.input;
    const run = lines.runOf(owner);
    const page = this.sheet.pageOf(run);
    return page ? page.isWrong[owner - run.first] === 1 : !lines.hasBox(owner);
  }

  /** Marks an owner, and no others yet. */
  mark(owner: number): void {
    if (owner >= this.lineCount) {
      this.wrongTerms[owner - this.lineCount] = 1;
      return;
    }
    const run = this.sheet.input.lines.runOf(owner);
    const page = this.sheet.pageOf(run);
    if (page) page.isWrong[owner - run.first] = 1;
  }

  /** Marks all that mention what is marked. */
  spreadAll(): void {
    const { mentions } = this.sheet;
    for (let at = 0; at < mentions.length; at += 2) {
      if (this.has(mentions[at + 1]) && !this.has(mentions[at])) this.spreadFrom(mentions[at]);
    }
  }

  /** Marks an owner, and all that mention it. */
  spreadFrom(first: number): void {
    const mentioners = (this.mentioners ??= this.findMentioners());
    this.mark(first);
    const waiting = [first];
    for (let owner = waiting.pop(); owner !== undefined; owner = waiting.pop()) {
      for (const other of mentioners.get(owner) ?? []) {
        if (this.has(other)) continue;
        this.mark(other);
        waiting.push(other);
      }
    }
  }

  private findMentioners(): Map<number, number[]> {
    const { mentions } = this.sheet;
    const mentioners = new Map<number, number[]>();
    for (let at = 0; at < mentions.length; at += 2)
      listIn(mentioners, mentions[at + 1]).push(mentions[at]);
    return mentioners;
  }
}
