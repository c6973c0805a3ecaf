// Groups the reported pairs by class or layer, so that a thousand warnings become a few rules.
import { withCommas, type Code, type Diagnostic } from '../../core/diagnostics';
import { allPartners, type DocumentLayout } from '../../core/document';
import type { CheckedFile } from '../../core/project';
import { writeName } from '../../core/scene';
import { displayWidth } from '../../core/syntax';
import { STANDARD_INPUT, withSlashes } from '../paths';
import { whereRulesGo } from './files-line';
import type { ReportedFile } from './report';

const MAX_GROUPS = 10;
/** A warning's count of partners stops here. Listing them all would take a pile forever. */
const MAX_PARTNERS = 99;

const VERBS: Partial<Record<Code, string>> = {
  overlap: 'overlaps',
  'too-close': 'is too close to',
  'class-conflict': 'conflicts with',
  duplicate: 'duplicates',
};

interface Group {
  readonly title: string;
  readonly rule: string;
  count: number;
  /** Some of its pairs are in piles, and were not counted. */
  isPartial: boolean;
}

export class PairGroups {
  private readonly groups = new Map<string, Group>();
  /** Other tools' files that no section matches yet, with or without warnings. */
  private readonly withoutRules: string[] = [];
  private hasLabelTable = false;

  addFile({ path, checked: { document, resolved } }: ReportedFile): void {
    if (!document?.imported || resolved?.rules || path === STANDARD_INPUT) return;
    this.withoutRules.push(resolved?.relativePath ?? withSlashes(path));
  }

  add(file: CheckedFile, warning: Diagnostic): void {
    const { document } = file;
    const { code, subject } = warning;
    const field = subject && document?.fields[subject.field];
    if (!document || !subject || field?.kind !== 'layout' || !VERBS[code]) return;
    const own = wordOf(field, subject.rect);
    if (code === 'overlap' && isLabelTable(file, field, subject.rect)) this.hasLabelTable = true;

    if (own && subject.tileLayer !== undefined) this.count(code, own, subject.tileLayer, false);
    const isPile = subject.partnerCount >= MAX_PARTNERS;
    const standsOnBoth = code === 'overlap' || code === 'too-close';
    for (const partner of isPile ? subject.partners : allPartners(document, warning)) {
      const other = wordOf(field, partner);
      const isCountedThere = standsOnBoth && !isPile && partner < subject.rect;
      if (own && other && !isCountedThere) this.count(code, own, other, isPile);
    }
  }

  lines(): string[] {
    const groups = [...this.groups.values()]
      .filter(({ count }) => count > 1)
      .sort((a, b) => b.count - a.count)
      .slice(0, MAX_GROUPS);
    const width = Math.max(...groups.map(({ title }) => displayWidth(title)));
    const lines = groups.map(({ title, rule, count, isPartial }) => {
      const number = `${isPartial ? 'over ' : ''}${withCommas(count)}`.padStart(9);
      return `${number}  ${title}${' '.repeat(width - displayWidth(title))}   ${rule}`.trimEnd();
    });
    const hasRules = groups.some(({ rule }) => rule);
    if (lines.length > 0) {
      const rules = hasRules ? ', with the rule that would allow each' : '';
      lines.unshift(`The largest groups of pairs${rules}:`);
    }
    if (this.hasLabelTable) {
      lines.push(
        'Labels in images overlap all the time. To see only likely duplicates, add iou=0.8 to the files line, or --iou 0.8.',
      );
    }
    if (this.withoutRules.length > 0 && (this.hasLabelTable || hasRules)) {
      lines.push(whereRulesGo(this.withoutRules));
    }
    return lines;
  }

  private count(code: Code, own: string, other: string, isPartial: boolean): void {
    const [a, b] = [own, other].sort().map(writeName);
    const title = `${a} ${VERBS[code] ?? ''} ${b}`;
    const rule = code === 'duplicate' ? '' : `allow ${a} ${b}`;
    const group = this.groups.get(title) ?? { title, rule, count: 0, isPartial };
    this.groups.set(title, group);
    group.count++;
    group.isPartial ||= isPartial;
  }
}

/** Returns the most telling word by which a rule can match a rectangle and others like it. */
function wordOf({ layout }: DocumentLayout, n: number): string | undefined {
  const { rects, layers, scene } = layout;
  const name = scene.objects ? scene.objects.nameOf(n) : rects.declaredName(n);
  return (
    scene.objects?.classOf(n) || rects.traits(n).tags.at(0) || layers.all[layers.of(n)].name || name
  );
}

function isLabelTable({ document }: CheckedFile, { layout }: DocumentLayout, n: number): boolean {
  const { objects } = layout.scene;
  const isTable = document?.imported?.format === 'csv';
  return isTable && !layout.rule.iou && !!objects?.image && objects.classOf(n) !== undefined;
}
