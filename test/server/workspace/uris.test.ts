import assert from 'node:assert/strict';
import { pathFrom } from '../../../server/workspace/rules-lookup';
import { atOrIn, neighbourOf } from '../../../server/workspace/uris';

describe('the addresses of files', () => {
  const map = 'file:///c%3A/my%20game/maps/cave.tmx';

  it('lead to a neighbour by a path of any system', () => {
    assert.deepEqual(
      ['../a b.tsx', '..\\sets\\#1.tsx', 'D:\\art\\a.tsx', '/art/../a.tsx'].map((it) =>
        neighbourOf(map, it),
      ),
      [
        'file:///c%3A/my%20game/a%20b.tsx',
        'file:///c%3A/my%20game/sets/%231.tsx',
        'file:///d%3A/art/a.tsx',
        'file:///a.tsx',
      ],
    );
  });

  it('give the path that a glob is matched against', () => {
    assert.equal(pathFrom('file:///c%3A/rules.rects', map), 'my game/maps/cave.tmx');
    assert.equal(pathFrom('web://repo/rules.rects', 'web://repo/a.csv'), 'a.csv');
  });

  it('are in a folder, but not in one whose name only starts alike', () => {
    const places = ['file:///c%3A/my%20game/maps', 'file:///c%3A/my%20game/map', map, 'file:///'];
    assert.deepEqual(
      places.map((place) => atOrIn([place])(map)),
      [true, false, true, true],
    );
  });
});
