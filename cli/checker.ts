// Finds what `rects check` has to say about each file.
import { byPlace, diagnostic, type Diagnostic } from '../core/diagnostics';
import { isRulesFile } from '../core/rules';
import { diagnosticsIn, isImported } from '../library/documents';
import { pickField } from './fields';
import { FileTooLarge } from './files';
import type { FieldFlag, InputFlags } from './flags';
import { readInput, refuseUnknownValues, valuesSetIn, type Input } from './input';
import { goingOn, goOnAfter } from './output';
import type { CheckedFile } from './reports/report';
import { RuleReview } from './rule-review';
import { solveForDiagnostics, type LimitFlag } from './searching';
import type { Selection, Target } from './selection';

export type CheckerFlags = FieldFlag & InputFlags & LimitFlag;

export interface Checked {
  readonly file: CheckedFile;
  readonly diagnostics: Iterable<Diagnostic>;
}

/** So many files' puzzles are solved at once, which keeps every core busy on a folder of levels. */
const MAX_UNDER_WAY = 16;

export class Checker {
  private readonly review: RuleReview;
  private readonly valuesSet = new Set<string>();

  constructor(
    private readonly selection: Selection,
    private readonly flags: CheckerFlags,
  ) {
    this.review = new RuleReview(selection);
  }

  /** In order, with the rules last: only then is it known which of them were for nothing. */
  async checkAll(report: (checked: Checked) => void): Promise<void> {
    const { files } = this.selection;
    const isRules = (target: Target): boolean => !target.ruling && isRulesFile(target.path);
    const targets = [...files.filter((it) => !isRules(it)), ...files.filter(isRules)];

    const underWay: Promise<Checked | undefined>[] = [];
    const reportDownTo = async (most: number): Promise<void> => {
      while (underWay.length > most) {
        const checked = await underWay.shift();
        if (checked) goingOn(() => report(checked));
      }
    };
    for (const target of targets) {
      const reading = this.read(target, target === targets.at(-1));
      const input = await reading.catch(() => undefined);
      underWay.push(
        reading.then((it) => this.check(it)).catch((error: unknown) => failed(target, error)),
      );
      const hasPuzzles = input?.document.fields.some(({ kind }) => kind === 'puzzle');
      await reportDownTo(hasPuzzles ? MAX_UNDER_WAY : 0);
    }
    await reportDownTo(0);
    for (const checked of this.review.ofOtherRulesFiles()) report(checked);
  }

  private async read({ path: file, ruling }: Target, isLast: boolean): Promise<Input> {
    let input: Input | undefined;
    try {
      input = await readInput(file, this.flags, ruling?.rules);
    } finally {
      if (ruling) this.review.add(ruling, input?.document);
    }
    for (const name of valuesSetIn(input, this.flags)) this.valuesSet.add(name);
    const where = this.selection.size > 1 ? 'these files' : file;
    if (isLast) refuseUnknownValues(this.flags, this.valuesSet, where);
    return input;
  }

  private async check(input: Input): Promise<Checked> {
    const { document } = input;
    const isRules = !isImported(document) && isRulesFile(input.path);
    const { field } = this.flags;
    const hasNoField = isRules && document.fields.length === 0;
    const only = field === undefined || hasNoField ? undefined : pickField(input, field);
    const puzzles = (only ? [only] : document.fields).filter((it) => it.kind === 'puzzle');
    const verdicts = puzzles.length > 0 ? await solveForDiagnostics(puzzles, this.flags) : [];
    const own = diagnosticsIn(document, { field: only, verdicts });
    const diagnostics = isRules ? [...own, ...this.review.of(input.path)].sort(byPlace) : own;
    return {
      file: { path: input.path, line: (line) => document.lineText(line) },
      diagnostics,
    };
  }
}

function failed({ path: file }: Target, error: unknown): Checked | undefined {
  if (!(error instanceof FileTooLarge)) {
    goOnAfter(error);
    return undefined;
  }
  const tooLarge = diagnostic('limit', { line: 0, start: 0, end: 0 }, error.limit.message);
  return { file: { path: file, line: () => '' }, diagnostics: [tooLarge] };
}
