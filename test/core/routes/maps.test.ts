import assert from 'node:assert/strict';
import { Rules } from '../../../core/rules';
import { diagnosticsOf, importText } from '../../support/importing';

const PLAYER = '<object id="1" name="player" x="16" y="48"><point/></object>';
const EXIT = '<object id="2" name="exit" x="128" y="0" width="32" height="32"/>';

const ROCK = '<object id="3" name="rock" x="64" y="32"><polygon points="0,0 32,0 0,32"/></object>';

/** A wall runs down the middle column, with `door` as its middle tile. */
const map = (
  door,
  ...objects
) => `<map orientation="orthogonal" width="5" height="3" tilewidth="32" tileheight="32">
<tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="1" columns="1"/>
<layer name="Collision" width="5" height="3"><data encoding="csv">0,0,1,0,0,0,0,${door},0,0,0,0,1,0,0</data></layer>
<objectgroup name="things">
${objects.join('\n')}
</objectgroup></map>`;

function checked(text, route = 'route player to exit size=24x24') {
  const rules = Rules.parse(`files "*.tmx" margin=0\ncollide player Collision\n${route}`);
  return diagnosticsOf(importText('a.tmx', text, {}, rules.forFile('a.tmx')));
}

describe('a route in rules.rects', () => {
  it('passes through a door in the tiles, and fails on the exit when it is walled off', async () => {
    assert.deepEqual(await checked(map(0, PLAYER, EXIT)), []);
    const [error, ...rest] = await checked(map(1, PLAYER, EXIT));
    assert.match(error, /^6:\d+ test-failed: player cannot reach exit: it is sealed off\.$/);
    assert.deepEqual(rest, []);
  });

  it('measures a door that is too narrow', async () => {
    const player = PLAYER.replace('x="16"', 'x="32"');
    const [error] = await checked(map(0, player, EXIT), 'route player to exit size=40x40');
    assert.match(
      error,
      /the widest way is 32, between the tiles of Collision at 64,32, and it needs 40/,
    );
  });

  it('applies only to files that have a mover', async () => {
    assert.deepEqual(await checked(map(1, EXIT)), []);
  });

  it('fails on the mover where the map has no target, unless it should be blocked', async () => {
    assert.match((await checked(map(0, PLAYER)))[0], /^5:\d+ test-failed: The route has no target/);
    assert.deepEqual(await checked(map(0, PLAYER), 'route player to exit expect=blocked'), []);
  });

  it('does not pass as blocked where only a bounding box closes the way', async () => {
    const sealed = 'route player to exit size=24x24 expect=blocked';
    const [warning] = await checked(map(0, PLAYER, EXIT, ROCK), sealed);
    assert.match(warning, /^6:\d+ unchecked: player may be able to reach exit/);
    assert.deepEqual(await checked(map(1, PLAYER, EXIT, ROCK.replace('"64"', '"96"')), sealed), []);
  });

  it('does not pass where no collide rule gives the mover walls', async () => {
    const rules = Rules.parse('files "*"\ncollide exit Collision\nroute player to exit size=8x8');
    const found = await diagnosticsOf(
      importText('a.tmx', map(1, PLAYER, EXIT), {}, rules.forFile('a.tmx')),
    );
    assert.match(found.join(), /^5:\d+ unchecked: The route ignores the map's tiles/);
  });

  it('names the object that closes the only door, until it is allowed', async () => {
    const text = map(
      0,
      PLAYER,
      EXIT,
      '<object name="music" x="60" y="30" width="40" height="40"/>',
    );
    assert.match(
      (await checked(text))[0],
      /sealed off\. The tiles leave a way, but it leads through music\./,
    );
    assert.deepEqual(
      await checked(text, 'route player to exit size=24x24\nallow player music'),
      [],
    );
  });

  it('takes an upright line as a wall that no mover crosses', async () => {
    const fence = '<object name="fence" x="80" y="30"><polyline points="0,0 0,40"/></object>';
    const [error] = await checked(map(0, PLAYER, EXIT, fence));
    assert.match(error, /sealed off.* through fence/);
    assert.doesNotMatch(error, /bounding box/);
    const sealed = 'route player to exit size=24x24 expect=blocked';
    assert.deepEqual(await checked(map(0, PLAYER, EXIT, fence), sealed), []);
  });

  it('asks for the size of a point', async () => {
    const [error] = await checked(map(0, PLAYER, EXIT), 'route player to exit');
    assert.match(error, /^5:\d+ test-failed: player has no area, so the route needs size=/);
  });

  it('says when a failure depends on a bounding box', async () => {
    assert.match((await checked(map(0, PLAYER, EXIT, ROCK)))[0], /counts as its bounding box/);
    assert.doesNotMatch((await checked(map(1, PLAYER, EXIT, ROCK)))[0], /bounding box/);
  });
});
