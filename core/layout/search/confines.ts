// The boxes that a rectangle must stay inside: its field's, and its parent's.
import { contains, grow, type Box } from '../../geometry';
import { NO_PARENT } from '../../scene';
import { MARKS } from './marks';
import type { Pairing } from '../pairing/pairing';

/** The field's bounds less its margin, if a rectangle would be reported for leaving them. */
export function confiningBounds({ scene, profiles }: Pairing, n: number): Box | undefined {
  const { bounds, rules } = scene;
  if (!bounds || profiles.of(n).ignores.includes('out-of-bounds')) return undefined;
  return rules.margin === 0 ? bounds : grow(bounds, -rules.margin);
}

/** The parent that a rectangle would be reported for leaving. Either of them may ignore that. */
export function confiningParent({ scene, profiles }: Pairing, n: number): number | undefined {
  const parent = scene.parents?.[n] ?? NO_PARENT;
  if (parent === NO_PARENT || !scene.rects.hasBox(parent)) return undefined;
  const ignores = (it: number): boolean => profiles.of(it).ignores.includes('outside-parent');
  return ignores(n) || ignores(parent) ? undefined : parent;
}

export const CONFINE_MARKS = MARKS['out-of-bounds'] | MARKS['outside-parent'];

/** Which of the `CONFINE_MARKS` a rectangle has. */
export function confineMarksOf(pairing: Pairing, n: number): number {
  const { rects } = pairing;
  if (!rects.hasBox(n)) return 0;
  const box = rects.box(n);
  const bounds = confiningBounds(pairing, n);
  const parent = confiningParent(pairing, n);
  return (
    (bounds && !contains(bounds, box) ? MARKS['out-of-bounds'] : 0) |
    (parent !== undefined && !contains(rects.box(parent), box) ? MARKS['outside-parent'] : 0)
  );
}
