import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { actionOfKey } from '../../../../client/webview/puzzle/design/design-keys';
import { strokeAt } from '../../../../client/webview/puzzle/design/stroke';
import { TOOLS } from '../../../../client/webview/puzzle/design/tools';
import { designing, keyEvents, settled } from '../../../support/player-host';

type Spot = [x: number, y: number];

/** A `;` stands for a line end. */
function design(text: string, field = 0) {
  const { host, designer } = designing(text.replaceAll(';', '\n'), field);
  const pick = (tool: string) => designer.pick(TOOLS.find(({ name }) => name === tool)!);
  const written = () => host.text.replaceAll('\n', ';');
  return {
    host,
    designer,
    async drag(tool: string, [x, y]: Spot, [toX, toY]: Spot = [x, y]) {
      pick(tool);
      designer.draw({ ...strokeAt({ x: x + 0.5, y: y + 0.5 }), to: { x: toX, y: toY } });
      await settled();
      return written();
    },
    async press(tool: string, keys: string) {
      pick(tool);
      for (const event of keyEvents(keys)) designer.whenReady(actionOfKey(designer, event)!);
      await settled();
      return written();
    },
  };
}

describe("Design mode's tools", () => {
  const room = 'field slide=push;| P 1 . .;piece P push=1';

  it('have different keys', () => {
    assert.equal(new Set(TOOLS.map(({ key }) => key)).size, TOOLS.length);
  });

  it('paint a target under a crate or the player, and remove it again', async () => {
    const { drag } = design(room);
    await drag('Goal', [1, 0]);
    assert.equal(await drag('Goal', [0, 0]), `${room};goal 1 at 1 0;goal 1 at 0 0`);
    assert.equal(await drag('Goal', [1, 0]), `${room};goal 1 at 0 0`);
  });

  it('drag a target, also from under a piece, by pointer and by keys', async () => {
    const { drag, press } = design(`${room};goal 1 at 0 0`);
    assert.equal(await drag('Goal', [0, 0], [3, 0]), `${room};goal 1 at 3 0`);
    assert.equal(await drag('Move', [3, 0], [2, 0]), `${room};goal 1 at 2 0`);
    assert.equal(await press('Move', 'Right Right Enter Left Enter'), `${room};goal 1 at 1 0`);
  });

  it('take keys in the order typed, while edits are on their way', async () => {
    const { press, host } = design('| A . . .;| . . . .');
    assert.equal(
      await press('Move', 'Enter Right Enter +Down Enter Right Enter'),
      '| . . A .;| . . A .',
    );
    assert.equal(host.announced, 'Moved A to 2 0.');
  });

  it('warn of the levels that an edit to their shared board changes', async () => {
    const levels = 'field a;| A . .;field b like=a;| B . .;test across;move B right 2';
    const { drag, designer } = design(levels);
    await drag('Wall', [1, 0]);
    assert.deepEqual(designer.message, {
      tone: 'warning',
      text: 'Added a wall at 1 0. 1 test will fail: across. 1 level on this board will change too: b.',
    });
  });

  it('erase a piece that an exit names, and make such a puzzle hardest', async () => {
    const text = readFileSync('samples/exits.rects', 'utf8');
    assert.doesNotMatch(await design(text).drag('Erase', [2, 0]), /for=B|goal B/);
    const { designer, host } = design(text);
    await settled();
    await designer.makeHardest();
    await settled();
    assert.match(host.announced, /^This is the hardest/);
    assert.equal(designer.verdict?.moves, host.check.par.moves);
  });
});
