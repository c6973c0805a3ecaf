import {
  counted,
  diagnostic,
  type Diagnostic,
  listed,
  type Span,
  withCommas,
} from '../../diagnostics';
import { ValueError } from './import-error';
import { checkCount } from './limits';
import { NotReadYet } from './neighbours';
import type { Original } from './original';

/** What was left out for one reason. `first` is where the first of them is. */
interface Skipped {
  readonly noun: string;
  readonly why: string;
  readonly first: Span;
  count: number;
}

/** What a reader has to say about a file, besides what it found there. */
export class Remarks {
  /** Doubts about the file that the user should hear, as sentences. */
  readonly cautions: string[] = [];
  private readonly errors: Pick<ValueError, 'code' | 'span' | 'message'>[] = [];
  private readonly skipped = new Map<string, Skipped>();
  /** The kinds of which each one gets a warning of its own. */
  private readonly warnedOf = new Set<Skipped>();

  /** Reads one object. If a value of it is wrong, that is noted, and the object is left out. */
  attempt<Read>(read: () => Read): Read | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof NotReadYet) return undefined;
      if (!(error instanceof ValueError)) throw error;
      this.addError(error);
      return undefined;
    }
  }

  addError({ code, span, message }: ValueError): void {
    checkCount(this.errors.push({ code, span, message }), 'errors', span);
  }

  /** Counts something as left out: `skip(at, 'object', 'turned off the axes')`. */
  skip(origin: Span, noun: string, why = ''): void {
    this.kindOf(origin, noun, why).count++;
  }

  /** One sentence that counts and names all that was left out, if anything was. */
  describeSkipped(original: Original): string[] {
    const all = [...this.skipped.values()];
    const kinds = all.map((kind) => {
      const line = original.placeOf(kind.first).line + 1;
      return `${describe(kind)} (${kind.count === 1 ? 'line' : 'first on line'} ${line})`;
    });
    if (kinds.length < 2) return kinds.map((kind) => `Skipped ${kind}.`);
    const total = all.reduce((sum, it) => sum + it.count, 0);
    return [`Skipped ${withCommas(total)} in all: ${listed(kinds)}.`];
  }

  /** The errors, and a `skipped` for each kind of thing that was left out. */
  diagnosticsIn(original: Original): Diagnostic[] {
    const skipped = [...this.skipped.values()].filter((kind) => !this.warnedOf.has(kind));
    return [
      ...this.errors.map((it) => diagnostic(it.code, original.placeOf(it.span), it.message)),
      ...skipped.map((kind) => {
        const which = kind.count === 1 ? '' : ' This is the first.';
        return diagnostic(
          'skipped',
          original.placeOf(kind.first),
          `Skipped ${describe(kind)}.${which}`,
        );
      }),
    ];
  }

  /** As `skip`, for something that gets a warning in place of `skipped`. */
  protected skipWithWarning(origin: Span, noun: string, why: string): void {
    this.skip(origin, noun, why);
    this.warnedOf.add(this.kindOf(origin, noun, why));
  }

  private kindOf(origin: Span, noun: string, why: string): Skipped {
    const key = `${noun} ${why}`;
    const kind = this.skipped.get(key) ?? { noun, why, first: origin, count: 0 };
    this.skipped.set(key, kind);
    return kind;
  }
}

function describe({ count, noun, why }: Skipped): string {
  return `${counted(count, noun)} ${why}`.trimEnd();
}
