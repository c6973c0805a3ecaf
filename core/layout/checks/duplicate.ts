import type { Safety } from '../../diagnostics';
import { memoize } from '../../memoize';
import type { Layout } from '../layout';
import { MAX_COUNTED, type CountedPartners, type PartnerFilter } from '../search/partners';
import type { FixProposal, LocalCheck, Report } from './check';
import { describeIou, inImage, titleWithId } from './wording';

/** An object is an exact copy of an earlier one or, under `iou=`, matches one of its own class. */
export const duplicate: LocalCheck = {
  code: 'duplicate',
  state: 'duplicates',
  appliesTo: (layout) =>
    layout.scene.objects !== undefined &&
    (layout.rule.iou !== undefined || layout.exactCopies !== undefined),

  fails: (layout, n) => originalOf(layout, n) !== undefined || hasEarlierMatch(layout, n, true),

  report(layout, n) {
    const original = originalOf(layout, n);
    if (original === undefined) return [reportMatches(layout, n, true, 'duplicates')];
    return [reportPair(layout, n, 'is an exact copy of', { count: 1, lowest: [original] }, '')];
  },

  allPartners(layout, n) {
    const original = originalOf(layout, n);
    return original === undefined ? earlierMatches(layout, n, true) : [original];
  },

  fixes(layout, n) {
    const { objects } = layout.scene;
    const allow = { kind: 'allow', verb: 'duplicate', isOwn: true } as const;
    const original = originalOf(layout, n);
    if (original !== undefined) {
      return [deletion(layout, n, objects?.areLabels ? 'safe' : 'unsafe', original), allow];
    }
    const [other] = layout.partners.count(n, 'overlap', byClass(layout, true)).lowest;
    const isBetter = (objects?.confidenceOf(n) ?? NaN) > (objects?.confidenceOf(other) ?? NaN);
    const [worse, better] = isBetter ? [other, n] : [n, other];
    return [deletion(layout, worse, 'unsafe', better), deletion(layout, better, 'manual'), allow];
  },
};

function originalOf({ exactCopies }: Layout, n: number): number | undefined {
  return exactCopies?.originals.get(n);
}

export function deletion(
  layout: Layout,
  rect: number,
  safety: Safety,
  keeps?: number,
): FixProposal {
  const title = `Delete ${titleWithId(layout, rect)}`;
  return layout.scene.objects?.isReferenced(rect)
    ? { kind: 'delete', title: `${title}, which breaks a reference`, safety: 'manual', rect }
    : { kind: 'delete', title, safety, rect, keeps };
}

// An earlier object "matches" if the pair is reported under `iou=`. `class-conflict` shares this.

export function hasEarlierMatch(layout: Layout, n: number, isSameClass: boolean): boolean {
  return (
    layout.rule.iou !== undefined &&
    layout.hasPartner(n, 'overlap') &&
    layout.partners.any(n, 'overlap', byClass(layout, isSameClass))
  );
}

export function earlierMatches(layout: Layout, n: number, isSameClass: boolean): number[] {
  return layout.partners.all(n, 'overlap', byClass(layout, isSameClass));
}

export function reportMatches(layout: Layout, n: number, isSame: boolean, verb: string): Report {
  const partners = layout.partners.count(n, 'overlap', byClass(layout, isSame));
  const iou = layout.contact(n, partners.lowest[0])?.iou ?? 0;
  return reportPair(layout, n, verb, partners, ` (${describeIou(iou)})`);
}

function reportPair(
  layout: Layout,
  n: number,
  verb: string,
  partners: CountedPartners,
  detail: string,
): Report {
  const links = partners.lowest.map((rect) => ({ rect, message: titleWithId(layout, rect) }));
  const others = partners.count - 1;
  const more = others > 0 ? `, and ${others}${partners.count < MAX_COUNTED ? '' : ' or'} more` : '';
  const pair = `${titleWithId(layout, n)} ${verb} ${links[0].message}`;
  return {
    message: `${pair}${inImage(layout.scene.objects?.image)}${detail}${more}.`,
    links,
    partners,
  };
}

/** Returns a number for each rectangle, which is equal for equal classes. */
const classIdsOf = memoize(({ rects, scene }: Layout): Int32Array => {
  const ids = new Map<string | undefined, number>();
  return new Int32Array(rects.count).map((_, n) => {
    const className = scene.objects?.classOf(n);
    if (!ids.has(className)) ids.set(className, ids.size);
    return ids.get(className) ?? 0;
  });
});

export function byClass(layout: Layout, isSame: boolean): PartnerFilter {
  return { keys: classIdsOf(layout), isSame, isEarlier: true };
}
