import { diagnostic, type Diagnostic } from '../diagnostics';
import type { MatchedWords } from '../formats';
import { showName } from '../scene';
import type { Rules } from './rules';
import type { Section } from './section';

interface Use {
  readonly words: Set<string>;
  /** A file that could not be read may well have what the words are for. */
  isInDoubt: boolean;
}

/** Is told of each file under a `rules.rects`, and then knows which rules were for nothing. */
export class RuleUsage {
  private readonly uses = new Map<Section, Use>();

  constructor(private readonly rules: Rules) {}

  /** `matched` is undefined for a file that could not be read. */
  add(path: string, matched: MatchedWords | undefined): void {
    for (const section of this.rules.sections) {
      if (!section.matches(path)) continue;
      const use = this.uses.get(section) ?? {
        words: new Set(),
        isInDoubt: false,
      };
      this.uses.set(section, use);
      use.isInDoubt ||= !matched;
      for (const word of matched ?? []) use.words.add(word);
    }
  }

  /** The `unused-rule` warnings, in order. */
  diagnostics(): Diagnostic[] {
    return this.rules.sections.flatMap((section) => {
      const use = this.uses.get(section);
      if (use) return use.isInDoubt ? [] : unusedWordsOf(section, use);
      const advice = /[*.]/.test(section.glob) ? '' : ' For the files in a folder, add /*.';
      return diagnostic('unused-rule', section.globPlace, `No file matches this glob.${advice}`);
    });
  }
}

function unusedWordsOf({ statements }: Section, use: Use): Diagnostic[] {
  return statements.flatMap(({ rule, places }) => {
    return rule.words.flatMap((word, at) => {
      if (word === null || use.words.has(word) || (at > 0 && word === rule.words[0])) return [];
      return diagnostic(
        'unused-rule',
        places[at],
        `None of these files has a name, id, tag or layer ${showName(word)}.`,
      );
    });
  });
}
