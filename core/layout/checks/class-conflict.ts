import type { LocalCheck } from './check';
import { byClass, deletion, earlierMatches, hasEarlierMatch, reportMatches } from './duplicate';

/** Under `iou=`, an object matches an earlier one that has another class. */
export const classConflict: LocalCheck = {
  code: 'class-conflict',
  state: 'in conflict',
  appliesTo: ({ scene, rule }) => scene.objects !== undefined && rule.iou !== undefined,
  fails: (layout, n) => hasEarlierMatch(layout, n, false),
  report: (layout, n) => [reportMatches(layout, n, false, 'marks the same object as')],
  allPartners: (layout, n) => earlierMatches(layout, n, false),

  // Only a person can say which class is right.
  fixes(layout, n) {
    const [other] = layout.partners.count(n, 'overlap', byClass(layout, false)).lowest;
    return [
      deletion(layout, n, 'manual'),
      deletion(layout, other, 'manual'),
      { kind: 'allow', verb: 'coincide with' },
    ];
  },
};
