import { didYouMean, diagnostic, nearestSpelling, placeOf, type Diagnostic } from '../diagnostics';
import { showName, writeName } from '../scene';
import type { Name } from '../syntax';

/** Looking for a near spelling reads every known name, so only a field's first few errors do. */
const MAX_SUGGESTIONS = 20;

/** A line's own name is never what its `in=` or its value meant. */
export function* namesOtherThan(
  own: string | undefined,
  names: Iterable<string>,
): Generator<string> {
  for (const name of names) if (name !== own) yield name;
}

/** Collects a field's `unknown-name` errors. */
export class UnknownNames {
  readonly errors: Diagnostic[] = [];

  constructor(readonly scope: 'field' | 'file' = 'field') {}

  /** `what` completes "This field has no … called". `write` spells a name for that place. */
  add(
    line: number,
    name: Name,
    what: string,
    known: () => Iterable<string>,
    write = writeName,
  ): void {
    const nearest =
      this.errors.length < MAX_SUGGESTIONS ? nearestSpelling(name.value, known()) : undefined;
    const advice = didYouMean(nearest === undefined ? undefined : showName(nearest));
    const message = `This ${this.scope} has no ${what} called ${showName(name.value)}.${advice}`;
    const details = nearest === undefined ? undefined : { suggestion: write(nearest) };
    this.errors.push(diagnostic('unknown-name', placeOf(line, name), message, details));
  }
}
