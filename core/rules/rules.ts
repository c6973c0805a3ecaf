import { RectsDocument } from '../document';
import { byPlace, type Diagnostic, inFile } from '../diagnostics';
import type { FileRules } from '../formats';
import { mergeRules } from '../scene';
import { readSection, type Section } from './section';

/** The `files` sections of one `rules.rects`. Any fields that it has besides are no concern here. */
export class Rules {
  /** Files that the same sections match get the same object, and share all that follows from it. */
  private readonly known = new Map<string, FileRules>();

  private constructor(
    readonly sections: readonly Section[],
    /** All that is wrong in the sections. */
    readonly errors: readonly Diagnostic[],
    /** Those errors that the file's document does not have, since it takes the readers to tell. */
    readonly valueErrors: readonly Diagnostic[],
  ) {}

  static parse(text: string): Rules {
    return Rules.of(RectsDocument.parse(text.replace(/^\ufeff/, ''), { isRulesFile: true }));
  }

  static of({ sections: written }: RectsDocument): Rules {
    const valueErrors: Diagnostic[] = [];
    const sections = written.flatMap((section) => readSection(section, valueErrors) ?? []);
    const lineErrors = written.flatMap((section) =>
      section.errors.map((error) => inFile(section, error)),
    );
    return new Rules(sections, [...lineErrors, ...valueErrors].sort(byPlace), valueErrors);
  }

  /** Undefined if no section names it. The path is relative to the rules' folder, with `/`. */
  forFile(path: string): FileRules | undefined {
    const matching = this.sections.filter((section) => section.matches(path));
    if (matching.length === 0) return undefined;
    const key = matching.map(({ line }) => line).join();
    const rules = this.known.get(key) ?? matching.map((it) => it.rules).reduce(mergeRules, {});
    this.known.set(key, rules);
    return rules;
  }
}

/** A flag replaces what the rules say. `rules` is undefined for a file that no rule names. */
export function withFlags(rules: FileRules | undefined, flags: FileRules): FileRules {
  return mergeRules(rules ?? {}, flags);
}
