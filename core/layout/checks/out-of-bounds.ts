import { contains, formatExact, grow, hasArea, intersection, ONE, type Box } from '../../geometry';
import type { Layout } from '../layout';
import type { FixProposal, LocalCheck } from './check';
import { describeOverhang, regionOf, describeSize, subjectOf, titleOf } from './wording';

/** A rectangle extends past its field, map or image, or into its margin. */
export const outOfBounds: LocalCheck = {
  code: 'out-of-bounds',
  state: 'out of bounds',
  appliesTo: ({ bounds }) => bounds !== undefined,

  fails(layout, n) {
    const bounds = layout.confiningBounds(n);
    return bounds !== undefined && !contains(bounds, layout.rects.box(n));
  },

  report: (layout, n) => [{ message: `${subjectOf(layout, n)} ${describe(layout, n)}.` }],

  fixes: (layout, n) =>
    layout.scene.objects?.areLabels
      ? labelFixes(layout, n)
      : [{ kind: 'move', goal: 'inside the bounds' }, { kind: 'trim' }],
};

function describe({ rects, scene }: Layout, n: number): string {
  const box = rects.box(n);
  const { bounds = box, rules, objects, edge } = scene;
  const field = `the ${describeSize(bounds)} ${objects?.areLabels ? 'image' : edge ? 'map' : 'field'}`;
  if (contains(bounds, box)) {
    const overhang = describeOverhang(box, grow(bounds, -rules.margin));
    return `reaches into the margin of ${formatExact(rules.margin)} in ${field}, ${overhang}`;
  }
  // YOLO's coordinates are fractions of an image whose size in pixels is not known.
  if (objects?.areLabels && bounds.right === ONE && bounds.bottom === ONE && rules.margin >= 0) {
    return `reaches past the image ${describeOverhang(box, bounds, (by) => `${formatExact(100 * by)}%`)}`;
  }
  const allowed = rules.margin < 0 ? `, and the margin allows ${formatExact(-rules.margin)}` : '';
  return `reaches past ${field} ${describeOverhang(box, bounds)}${allowed}`;
}

/** Clamps a label to its image. One that is wholly outside can only be deleted. */
function labelFixes(layout: Layout, n: number): FixProposal[] {
  const box = layout.rects.box(n);
  const { bounds = box, rules, objects } = layout.scene;
  const clamped: Box = intersection(box, grow(bounds, -Math.max(rules.margin, 0)));
  const title = titleOf(layout, n);
  const deletion = { kind: 'delete', title: `Delete ${title}`, safety: 'manual', rect: n } as const;
  if (!hasArea(clamped) || layout.rects.shape(n)) return [deletion];
  const isRounding = contains(grow(clamped, objects?.pixel ?? 0), box) && rules.margin <= 0;
  return [
    {
      kind: 'set-box',
      title: `Clamp ${title} to the image (${regionOf(clamped)})`,
      safety: isRounding ? 'safe' : 'unsafe',
      box: clamped,
    },
    deletion,
  ];
}
