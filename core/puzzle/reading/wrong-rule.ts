import { listed } from '../../diagnostics';
import type { Mechanic } from '../mechanics';
import type { Rule } from '../puzzle';
import { RULES } from '../rules';

/** The mechanics that have a statement or an option of their name. */
export type WrittenMechanic = Exclude<Mechanic, 'large-piece' | 'clear'>;

/** How a message calls each. */
export const MECHANIC_WORDS: Readonly<Record<WrittenMechanic, string>> = {
  axis: 'axis=',
  push: 'push=',
  door: 'doors',
  hole: 'holes',
  stop: 'stops',
  exit: 'exits',
};

/** Why a rule has no use for a mechanic, and which rules have. */
export function describeWrongRule(rule: Rule, mechanic: WrittenMechanic): string {
  const word = MECHANIC_WORDS[mechanic];
  const others = Object.entries(RULES).flatMap(([name, { mechanics }]) =>
    mechanics.includes(mechanic) ? name : [],
  );
  const choice = `slide=${listed(others, 'or')}`;
  return word.endsWith('=')
    ? `${word} has no meaning with slide=${rule}. It needs ${choice}.`
    : `With slide=${rule} there are no ${word}. They need ${choice}.`;
}
