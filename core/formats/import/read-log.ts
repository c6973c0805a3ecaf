import {
  type Code,
  counted,
  diagnostic,
  type Diagnostic,
  listed,
  type Span,
  withCommas,
} from '../../diagnostics';
import { writeName } from '../../scene';
import { NotReadYet } from './dependencies';
import type { FileText } from './file-text';
import { ValueError } from './import-error';
import { checkCount } from './limits';

/** The words by which a rule can match an object: its kind, name, id, layer and tags. */
type Words = readonly (string | undefined)[];

interface Entry {
  readonly code: Code;
  readonly span: Span;
  readonly message: string;
}

/** Things of one kind that were left out, and where the first of them is. */
interface Omission {
  readonly noun: string;
  readonly why: string;
  readonly first: Span;
  count: number;
}

/** What a reader reports about a file, besides the objects that it found. */
export class ReadLog {
  /** Notes for `rects import`, as sentences. `rects check` never shows them. */
  readonly notes: string[] = [];
  /** The words of the `skip` rules that silenced a warning. */
  readonly usedSkips = new Set<string>();
  /** How many `unchecked` warnings there are, and how many more a `skip` rule silenced. */
  readonly leftOut = { unchecked: 0, skipped: 0 };
  /** Whether an `unchecked` warning is about objects, and not only about an image's bounds. */
  lacksObjects = false;
  private readonly entries: Entry[] = [];
  private readonly omissions = new Map<string, Omission>();

  /** `skips` has the word of each `skip` rule, and null for `skip *`. */
  constructor(protected readonly skips: ReadonlySet<string | null> = new Set()) {}

  /** Reads one object. If one of its values is invalid, logs the error and returns undefined. */
  attempt<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof NotReadYet) return undefined;
      if (!(error instanceof ValueError)) throw error;
      this.addError(error);
      return undefined;
    }
  }

  addError({ code, span, message }: Entry): void {
    checkCount(this.entries.push({ code, span, message }), 'problems', span);
  }

  /** Logs a warning, unless a `skip` rule matches one of the words. Returns whether it did. */
  warn(code: Code, span: Span, message: string, words: Words = []): boolean {
    if (this.isSkipped(words)) return false;
    checkCount(this.entries.push({ code, span, message }), 'problems', span);
    return true;
  }

  /**
   * Reports something that was left out and could hide a problem. The message suggests a `skip`
   * rule for the first word, so that should name the kind of thing.
   */
  unchecked(span: Span, message: string, words: Words = []): void {
    const word = words.find(Boolean);
    const advice = word ? ` If that is intended, add the rule: skip ${writeName(word)}` : '';
    const isReported = this.warn('unchecked', span, message + advice, words);
    this.leftOut[isReported ? 'unchecked' : 'skipped']++;
    this.lacksObjects ||= isReported && word !== 'image-size';
  }

  /** Counts something that cannot hide a problem: `omit(span, 'line', 'above the header')`. */
  omit(span: Span, noun: string, why = ''): void {
    const key = `${noun} ${why}`;
    const omission = this.omissions.get(key) ?? { noun, why, first: span, count: 0 };
    this.omissions.set(key, omission);
    omission.count++;
  }

  isSkipped(words: Words): boolean {
    if (this.skips.size === 0) return false;
    const matched = words.filter((word): word is string => !!word && this.skips.has(word));
    for (const word of matched) this.usedSkips.add(word);
    return matched.length > 0 || this.skips.has(null);
  }

  /** The errors and warnings, in the order in which they were logged. */
  diagnosticsIn(content: FileText): Diagnostic[] {
    return this.entries.map((it) => diagnostic(it.code, content.placeOf(it.span), it.message));
  }

  /** What was left out, and the notes, for the commands that print no warnings. */
  notesIn(content: FileText): string[] {
    const lineOf = (span: Span): number => content.placeOf(span).line + 1;
    const omissions = [...this.omissions.values()];
    const kinds = omissions.map(({ noun, why, first, count }) => {
      const what = `${counted(count, noun)} ${why}`.trimEnd();
      return `${what} (${count === 1 ? 'line' : 'first on line'} ${lineOf(first)})`;
    });
    const total = omissions.reduce((sum, it) => sum + it.count, 0);
    const inAll = kinds.length > 1 ? `${withCommas(total)} in all: ` : '';
    const first = this.entries.find(({ code }) => code === 'unchecked');
    const { unchecked } = this.leftOut;
    const others = unchecked > 1 ? ` (and ${withCommas(unchecked - 1)} more unchecked)` : '';
    return [
      ...(total > 0 ? [`Skipped ${inAll}${listed(kinds)}.`] : []),
      ...(first ? [`Line ${lineOf(first.span)}${others}: ${first.message}`] : []),
      ...this.notes,
    ];
  }
}
