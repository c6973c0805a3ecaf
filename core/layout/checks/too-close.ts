import { formatExact, type Exact } from '../../geometry';
import type { LocalCheck } from './check';
import { subjectOf, withPartners } from './wording';

/** A rectangle is closer to another than `gap=` or a `gap` line permits. */
export const tooClose: LocalCheck = {
  code: 'too-close',
  state: 'too close to something',
  appliesTo: (layout) => layout.widestGap > 0,
  fails: (layout, n) => layout.hasPartner(n, 'too-close'),

  report(layout, n) {
    const partners = layout.partners.count(n, 'too-close');
    const gapTo = (partner: number): string => formatExact(layout.gapBetween(n, partner));
    const gaps = new Set(partners.lowest.map(gapTo));
    const verb = gaps.size === 1 ? `is closer than ${[...gaps][0]} to` : 'is too close to';
    const describe = (partner: number): string =>
      describeDistance(-(layout.contact(n, partner)?.depth ?? 0)) +
      (gaps.size === 1 ? '' : `, and needs ${gapTo(partner)}`);
    return [withPartners(layout, `${subjectOf(layout, n)} ${verb}`, partners, describe)];
  },

  allPartners: (layout, n) => layout.partners.all(n, 'too-close'),

  fixes: () => [
    { kind: 'move', goal: 'to the nearest free place' },
    { kind: 'trim' },
    { kind: 'allow', verb: 'be this close to' },
  ],
};

export function describeDistance(distance: Exact): string {
  if (distance < 0) return `${formatExact(-distance)} into it`;
  return distance === 0 ? 'touching it' : `${formatExact(distance)} away`;
}
