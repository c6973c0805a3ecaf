import { contains } from '../../geometry';
import type { LocalCheck } from './check';
import { describeOverhang, regionOf } from './wording';

/** A rectangle extends past the parent that `in=` or `from=` gives it. */
export const outsideParent: LocalCheck = {
  code: 'outside-parent',
  state: 'outside a parent',
  appliesTo: ({ scene }) => scene.parents !== undefined,

  fails(layout, n) {
    const parent = layout.confiningParent(n);
    return parent !== undefined && !contains(layout.rects.box(parent), layout.rects.box(n));
  },

  report(layout, n) {
    const { rects } = layout;
    const parent = layout.confiningParent(n) ?? n;
    const [name, outer] = [rects.title(parent), rects.box(parent)];
    const overhang = describeOverhang(rects.box(n), outer);
    const message = `${rects.title(n)} reaches past its parent ${name} ${overhang}.`;
    return [{ message, links: [{ rect: parent, message: `${name} is ${regionOf(outer)}` }] }];
  },

  fixes: () => [
    { kind: 'move', goal: 'inside its parent' },
    { kind: 'trim-to-parent' },
    { kind: 'trim' },
    { kind: 'grow-parent' },
  ],
};
