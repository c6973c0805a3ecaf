import { showName } from '../../scene';
import type { FieldCheck } from './check';

/** A rectangle has the name of an earlier one. Other tools' files may repeat names freely. */
export const duplicateName: FieldCheck = {
  code: 'duplicate-name',
  state: 'using a name that is taken',
  appliesTo: ({ rects, scene }) => rects.count > 1 && !scene.objects,

  findAll: ({ rects }) =>
    [...rects.names.repeated.values()]
      .flatMap((all) => all.slice(1))
      .filter((n) => rects.hasBox(n)),

  report({ rects }, n) {
    const name = rects.declaredName(n) ?? '';
    const first = rects.names.first(name) ?? n;
    const message = `Rectangle #${first} is already called ${showName(name)}.`;
    return [{ message, links: [{ rect: first, message: `The first ${showName(name)}` }] }];
  },

  fixes: () => [{ kind: 'rename' }],
};
