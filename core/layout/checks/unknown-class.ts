import { didYouMean, nearestSpelling } from '../../diagnostics';
import { showName } from '../../scene';
import type { LocalCheck } from './check';
import { deletion } from './duplicate';
import { subjectOf } from './wording';

/** A label's class is missing, or not among those that its data set declares. */
export const unknownClass: LocalCheck = {
  code: 'unknown-class',
  state: 'of an unknown class',
  appliesTo: ({ scene }) => scene.objects?.declaredClasses !== undefined,

  fails({ scene: { objects }, pairing }, n) {
    const isDeclared = objects?.declaredClasses?.has(objects.classOf(n) ?? '');
    return isDeclared === false && !pairing.profiles.of(n).isSkipped;
  },

  report(layout, n) {
    const { objects } = layout.scene;
    const className = objects?.classOf(n);
    if (className === undefined) return [{ message: `${subjectOf(layout, n)} has no class.` }];
    const isNumber = /^\d+$/.test(className);
    const meant = isNumber ? undefined : nearestSpelling(className, objects?.declaredClasses ?? []);
    const advice = didYouMean(meant && showName(meant));
    const problem = 'has a class that the data set does not declare';
    return [{ message: `${subjectOf(layout, n)} ${problem}.${advice}` }];
  },

  fixes: (layout, n) => [deletion(layout, n, 'manual')],
};
