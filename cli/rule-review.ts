// What a run of `rects check` has to say about the rules themselves.
import path from 'node:path';
import type { Diagnostic } from '../core/diagnostics';
import { RuleUsage } from '../core/rules';
import { Source } from '../core/syntax';
import type { Document } from '../core/document';
import { isImported } from '../library/documents';
import type { Checked } from './checker';
import { goOnAfter } from './output';
import type { Ruling, RulesFile } from './rules-files';
import type { Selection } from './selection';

export class RuleReview {
  private readonly usages = new Map<RulesFile, RuleUsage>();

  constructor(private readonly selection: Selection) {
    for (const file of selection.covered.keys()) this.usages.set(file, new RuleUsage(file.rules));
  }

  /** `document` is undefined if the file could not be read. */
  add({ by, way }: Ruling, document: Document | undefined): void {
    const words = document && isImported(document) ? document.matchedWords : undefined;
    this.usages.get(by)?.add(way, words);
  }

  /** For a rules file that is checked itself: what its own document cannot know. */
  of(file: string): Diagnostic[] {
    const by = [...this.usages.keys()].find((it) => path.relative(it.path, file) === '');
    return by ? [...by.rules.valueErrors, ...this.unusedIn(by)] : [];
  }

  /** Those above the files that were checked are reported only if something is wrong with them. */
  *ofOtherRulesFiles(): Generator<Checked> {
    for (const by of this.usages.keys()) {
      if (this.selection.has(by.path)) continue;
      if (by.failure) goOnAfter(by.failure);
      const diagnostics = [...by.rules.errors, ...this.unusedIn(by)];
      if (diagnostics.length === 0) continue;
      const source = Source.of(by.text);
      yield { file: { path: by.path, line: (line) => source.line(line) }, diagnostics };
    }
  }

  /** A section is judged only if every file that it could name has been seen. */
  private unusedIn(by: RulesFile): Diagnostic[] {
    const folders = this.selection.covered.get(by) ?? [];
    return (this.usages.get(by)?.diagnostics() ?? []).filter(({ line }) => {
      const section = by.rules.sections.findLast((it) => it.line <= line);
      return folders.some((folder) => section?.glob.replace(/^\.\//, '').startsWith(folder));
    });
  }
}
