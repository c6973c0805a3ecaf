import { diagnostic, type Diagnostic } from '../diagnostics';
import type { MatchedSelectors } from '../formats';
import { showName } from '../scene';
import type { Rules } from './rules';
import type { Section } from './section';

interface Use {
  readonly selectors: Set<string>;
  /** A file that could not be read may have objects that the other selectors match. */
  isIncomplete: boolean;
}

/** Collects what the rules matched in each file, and then reports those that matched nothing. */
export class RuleUsage {
  private readonly uses = new Map<Section, Use>();

  constructor(private readonly rules: Rules) {}

  /** `matched` is undefined for a file that could not be read. */
  add(path: string, matched: MatchedSelectors | undefined): void {
    for (const section of this.rules.sectionsFor(path)) {
      const use = this.uses.get(section) ?? { selectors: new Set(), isIncomplete: false };
      this.uses.set(section, use);
      use.isIncomplete ||= !matched;
      for (const selector of matched ?? []) use.selectors.add(selector);
    }
  }

  /** Returns the `unused-rule` warnings of the sections whose files have all been added. */
  diagnostics(isCovered: (section: Section) => boolean = () => true): Diagnostic[] {
    return this.rules.sections.filter(isCovered).flatMap((section) => {
      const use = this.uses.get(section);
      if (use) return use.isIncomplete ? [] : unusedSelectorsOf(section, use);
      const advice = /[*.]/.test(section.glob.pattern) ? '' : ' For the files in a folder, add /*.';
      return diagnostic('unused-rule', section.globPlace, `No file matches this glob.${advice}`);
    });
  }
}

function unusedSelectorsOf({ statements }: Section, use: Use): Diagnostic[] {
  return statements.flatMap(({ rule, places }) =>
    rule.selectors.flatMap((selector, at) => {
      if (
        selector === null ||
        use.selectors.has(selector) ||
        (at > 0 && selector === rule.selectors[0])
      )
        return [];
      const message = `None of these files has a name, id, tag or layer ${showName(selector)}.`;
      return diagnostic('unused-rule', places[at], message);
    }),
  );
}
