import { contains, type Box } from '../../geometry';
import { isSameShape, isUprightBox, type Shape } from '../../shapes';
import type { Layout } from '../layout';
import type { PartnerFilter } from '../search/partners';
import type { LocalCheck } from './check';
import { cornerOf, describeIou, regionOf, subjectOf, withPartners } from './wording';

/** A rectangle overlaps another. In other tools' files, `duplicate` and `class-conflict` go first. */
export const overlap: LocalCheck = {
  code: 'overlap',
  state: 'overlapping something',
  appliesTo: ({ scene, rule }) => !(scene.objects && rule.iou),

  fails(layout, n) {
    if (!layout.hasPartner(n, 'overlap')) return false;
    const filter = withoutCopies(layout);
    return !filter || layout.partners.any(n, 'overlap', filter);
  },

  report(layout, n) {
    const partners = layout.partners.count(n, 'overlap', withoutCopies(layout));
    const start = `${subjectOf(layout, n)} overlaps`;
    return [withPartners(layout, start, partners, (other) => describeOverlap(layout, n, other))];
  },

  allPartners: (layout, n) => layout.partners.all(n, 'overlap', withoutCopies(layout)),

  // What lies wholly inside another rectangle is usually meant to, so nesting comes first.
  fixes: () => [
    { kind: 'nest' },
    { kind: 'move', goal: 'to the nearest free place' },
    { kind: 'trim' },
    { kind: 'allow', verb: 'overlap' },
  ],
};

function withoutCopies({ exactCopies }: Layout): PartnerFilter | undefined {
  return exactCopies && { keys: exactCopies.firstEqual, isSame: false, isEarlier: false };
}

function describeOverlap(layout: Layout, n: number, partner: number): string {
  const { rects, rule, pairing } = layout;
  const box = rects.box(n);
  const other = rects.box(partner);
  const contact = layout.contact(n, partner, box, other);
  if (!contact) return '';
  const { region, shape, depth, iou } = contact;
  const share = rule.iou ? `, ${describeIou(iou)}` : '';
  if (!pairing.areUpright(n, partner)) {
    const isSame = isSameShape(layout.shapeOf(n), layout.shapeOf(partner));
    return `${isSame ? 'identical, ' : ''}${describeSharedShape(shape)}${share}`;
  }
  const position = describePosition(box, other, depth === 0);
  return `${position}, sharing ${regionOf(region)}${share}`;
}

function describePosition(box: Box, partner: Box, isTouching: boolean): string {
  const isInside = contains(box, partner);
  const isAround = contains(partner, box);
  if (isInside && isAround) return 'identical';
  if (isInside || isAround) return `which is ${isInside ? 'inside' : 'around'} it`;
  return isTouching ? 'touching it' : 'partly over it';
}

export function describeSharedShape(shape: Shape | undefined): string {
  if (!shape) return 'touching it';
  if (shape.kind === 'point') return `at the point ${cornerOf(shape.box)}`;
  if (isUprightBox(shape)) return `sharing ${regionOf(shape.box)}`;
  return `sharing ${shape.kind === 'line' ? 'a line' : 'an area'} within ${regionOf(shape.box)}`;
}
