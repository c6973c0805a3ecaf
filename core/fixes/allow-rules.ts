import { listed, type Diagnostic } from '../diagnostics';
import type { Document } from '../document';
import { titleOf, type Layout } from '../layout';
import { showName } from '../scene';
import { proposalsFor, targetOf } from './target';

/** `allow` lines that would accept a warning in another tool's file. They go in `rules.rects`. */
export interface AllowRules {
  readonly title: string;
  readonly pairs: readonly (readonly [string, string])[];
}

/** Returns one choice for just this object's pairs, and one for each class that it is paired with. */
export function allowRules(document: Document, diagnostic: Diagnostic): AllowRules[] {
  const target = targetOf(document, diagnostic);
  const objects = target?.field.layout.scene.objects;
  const proposal = target && proposalsFor(target).find((it) => it.kind === 'allow');
  if (!target || !objects || !proposal) return [];
  const { n, subject } = target;
  const { layout } = target.field;
  const { partners, partnerCount } = subject;
  const tiles = subject.tileLayer === undefined ? [] : [subject.tileLayer];
  const choice = (who: string, whom: string, own: string, others: string[]): AllowRules => ({
    title: `Allow ${who} to ${proposal.verb} ${whom} (in rules.rects)`,
    pairs: others.map((other) => [own, other]),
  });

  const choices: AllowRules[] = [];
  const own = objects.selectorOf(n);
  const selectors = partners.flatMap((it) => objects.selectorOf(it) ?? []);
  if (own !== undefined && selectors.length === partnerCount) {
    const whom = listed([...partners.map((it) => titleOf(layout, it)), ...tiles.map(showName)]);
    choices.push(choice(titleOf(layout, n), whom, own, [...selectors, ...tiles]));
  }
  const kind = proposal.isOwn ? undefined : kindOf(layout, n);
  if (kind === undefined) return choices;
  for (const other of new Set([...partners.flatMap((it) => kindOf(layout, it) ?? []), ...tiles])) {
    choices.push(choice(`any ${showName(kind)}`, `any ${showName(other)}`, kind, [other]));
  }
  return choices;
}

function kindOf({ rects, layers, scene }: Layout, n: number): string | undefined {
  return scene.objects?.classOf(n) || rects.traits(n).tags.at(0) || layers.all[layers.of(n)].name;
}
