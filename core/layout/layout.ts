import { byPlace, type Finding } from '../findings/finding';
import type { Box } from '../geometry/box';
import type { BoxIndex } from '../geometry/box-index';
import type { LayoutField } from '../model/field';
import type { RectTable } from '../model/rect-table';
import { unusedAllowFindings } from './allow-uses';
import { boundsOf, codesOf, withOwnMarks } from './marks';
import { overlapRuleOf, type OverlapRule } from './overlap-rule';
import { Pairing } from './pairing';
import type { Partners } from './partners';
import { answerProbe, boxOfTokens, probeFindings, type Probe, type ProbeAnswer } from './probes';
import { rectFinding } from './rect-findings';
import { Survey } from './survey';

/** One version of a layout, and all that can be asked of it. Lines count from the field's first. */
export class Layout {
  readonly rects: RectTable;
  readonly bounds: Box | undefined;
  /** The rule, layers, nesting and `allow` lines. */
  readonly pairing: Pairing;
  readonly probes: readonly Probe[];
  /** This version's survey once it is needed, and until then the last that an earlier one made. */
  private survey: Survey | undefined;
  private isSurveyed = false;
  private knownMarks: Uint8Array | undefined;
  private knownLineFindings: readonly Finding[] | undefined;

  /** `rule` replaces the field's own. `earlier` is any layout that this one is probably close to. */
  constructor(field: LayoutField, rule?: OverlapRule, earlier?: Layout) {
    this.rects = field.rects;
    this.bounds = boundsOf(field);
    this.pairing = new Pairing(field, rule ?? overlapRuleOf(field.options));
    this.probes = field.statements.flatMap(({ line, statement }) =>
      statement.kind === 'probe' ? [{ line, statement, box: boxOfTokens(statement) }] : [],
    );
    this.survey = earlier?.survey;
  }

  /** Of all its rectangles, on any layer. */
  get index(): BoxIndex {
    return this.surveyed().index;
  }

  get partners(): Partners {
    return this.surveyed().partners;
  }

  /** For each rectangle, the `MARKS` of its findings. */
  get marks(): Uint8Array {
    return (this.knownMarks ??= withOwnMarks(this.pairing, this.surveyed().pairMarks));
  }

  /** All findings but the marks, in order: errors, probes' answers and unused `allow` lines. */
  get lineFindings(): readonly Finding[] {
    return (this.knownLineFindings ??= [
      ...this.pairing.field.errors,
      ...this.pairing.errors,
      ...this.probes.flatMap((probe) => probeFindings(this.rects, probe, this.probe(probe.box))),
      ...unusedAllowFindings(this.pairing, this.surveyed().allowUses),
    ].sort(byPlace));
  }

  /** Puts a rectangle's marks into words. */
  findingsOf(n: number): Finding[] {
    return codesOf(this.marks[n]).map((code) =>
      rectFinding(this.pairing, () => this.partners, n, code),
    );
  }

  /** A rectangle, and then all that is nested in it, at any depth. Broken lines are left out. */
  familyOf(n: number): number[] {
    const { nesting } = this.pairing;
    const family = [n];
    for (let other = 0; nesting && other < this.rects.count; other++) {
      if (other !== n && nesting.isWithin(other, n) && this.rects.hasBox(other)) family.push(other);
    }
    return family;
  }

  probe(box: Box): ProbeAnswer {
    return answerProbe(this.pairing, this.index, box);
  }

  private surveyed(): Survey {
    if (!this.survey || !this.isSurveyed) this.survey = new Survey(this.pairing, this.survey);
    this.isSurveyed = true;
    return this.survey;
  }
}
