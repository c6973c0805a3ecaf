import assert from 'node:assert/strict';
import { parse } from '../../library';

const routesOf = (door) =>
  parse(`field flat 100x60
    rect above 50 0 2 20
    rect below 50 ${20 + door} 2 ${40 - door}
    rect study 60 0 40 60
    rect sofa 10 40 30 18
    route sofa into study`).fields[0].routes();

describe('field.routes()', () => {
  it('returns the length and corners of a route that passes', () => {
    const [{ title, passes, trips }] = routesOf(18);
    assert.deepEqual([title, passes], ['sofa into study', true]);
    const corner = (left, top) => ({ left, top, width: 30, height: 18 });
    assert.deepEqual(JSON.parse(JSON.stringify(trips)), [
      {
        mover: 3,
        target: 2,
        outcome: 'reached',
        passes: true,
        length: 70,
        corners: [corner(10, 40), corner(10, 20), corner(60, 20)],
        bottleneck: null,
      },
    ]);
  });

  it('returns the bottleneck of one that is blocked', () => {
    const [{ passes, trips }] = routesOf(16);
    assert.deepEqual([passes, trips[0].length, trips[0].corners], [false, null, []]);
    const box = { left: 50, top: 20, width: 2, height: 16 };
    assert.deepEqual(trips[0].bottleneck, {
      missing: 2,
      opening: { between: [0, 1], box, width: 16, needed: 18 },
    });
  });
});
