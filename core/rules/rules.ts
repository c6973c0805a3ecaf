import { RectsDocument } from '../document';
import { byPlace, type Diagnostic, inFile } from '../diagnostics';
import type { FileRules } from '../formats';
import { mergeRules } from '../scene';
import { withoutByteOrderMark } from '../syntax';
import { isRectsFile } from './file-name';
import { GlobIndex } from './glob';
import { readSection, type Section } from './section';

/** The `files` sections of one `rules.rects`. */
export class Rules {
  /** Files that the same sections match get the same object, which readers cache by. */
  private readonly merged = new Map<string, FileRules>();
  private readonly byPath = new Map<string, readonly Section[]>();
  private readonly speltOut = new Map<string, boolean>();
  private readonly index: GlobIndex;

  private constructor(
    readonly sections: readonly Section[],
    /** Every error in the sections. */
    readonly errors: readonly Diagnostic[],
    /** The errors in globs and read options, which the file's document cannot detect. */
    readonly valueErrors: readonly Diagnostic[],
  ) {
    this.index = new GlobIndex(sections.map(({ glob }) => glob));
  }

  static parse(text: string): Rules {
    return Rules.of(RectsDocument.parse(withoutByteOrderMark(text), { isRulesFile: true }));
  }

  static of({ sections: written }: RectsDocument): Rules {
    const valueErrors: Diagnostic[] = [];
    const sections = written.flatMap((section) => readSection(section, valueErrors) ?? []);
    const lineErrors = written.flatMap((section) =>
      section.errors.map((error) => inFile(section, error)),
    );
    return new Rules(sections, [...lineErrors, ...valueErrors].sort(byPlace), valueErrors);
  }

  /** Returns the sections that match a path, which is relative to the rules' folder. */
  sectionsFor(path: string): readonly Section[] {
    if (isRectsFile(path)) return [];
    const found = this.byPath.get(path) ?? this.index.matching(path).map((at) => this.sections[at]);
    this.byPath.set(path, found);
    return found;
  }

  /** Merges the sections that match a path. Returns undefined if there are none. */
  forFile(path: string): FileRules | undefined {
    const matching = this.sectionsFor(path);
    if (matching.length === 0) return undefined;
    const key = matching.map(({ line }) => line).join();
    const rules = this.merged.get(key) ?? matching.map((it) => it.rules).reduce(mergeRules, {});
    this.merged.set(key, rules);
    return rules;
  }

  /** Whether a glob names a hidden file or folder, or a link. See `Glob.spellsOut`. */
  spellsOut(name: string): boolean {
    const answer = this.speltOut.get(name) ?? this.sections.some((it) => it.glob.spellsOut(name));
    this.speltOut.set(name, answer);
    return answer;
  }
}
