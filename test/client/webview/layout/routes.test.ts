import assert from 'node:assert/strict';
import { routeSummary } from '../../../../core/routes';
import { openLayout } from '../../../support/layout-editor';

const FLAT = `field flat 100x60
  rect above 50 0 2 20
  rect below 50 36 2 10
  rect floor 50 50 2 10
  rect study 60 0 40 60
  rect sofa 10 40 30 18
  route sofa into study
`;

describe('routes in the preview', () => {
  const resultsIn = ({ model, editor }) =>
    editor.queue.idle.then(() => model.routes.checks.map(routeSummary));

  it('follow a drag before it is dropped', async () => {
    const layout = openLayout(FLAT);
    assert.deepEqual(await resultsIn(layout), ['2 too narrow']);
    const drag = layout.hold([51, 41]);
    drag.move([51, 44]);
    assert.deepEqual(await resultsIn(layout), ['length 69']);
    assert.equal(await layout.text(), FLAT);
    drag.move([51, 42]);
    assert.deepEqual(await resultsIn(layout), ['1 too narrow']);
  });

  it('follow a slider', async () => {
    const layout = openLayout(`let door = 36\n${FLAT.replace('50 36', '50 (door)')}`);
    layout.editor.actions.previewValue('door', 38e6);
    assert.deepEqual(await resultsIn(layout), ['length 70']);
  });

  it('are searched after a rest if they are slow @long', async () => {
    const { model } = openLayout(`field\nrect 0 0 1 1 repeat=70x70 space=2\nrect cart 1 1 1 1
      rect bay 900 0 1 1\nrect lid 899 -1 3 3\nroute cart into bay`);
    assert.equal(model.routes.checks, undefined);
    await new Promise((resolve) => (model.onChange = resolve));
    assert.deepEqual(model.routes.checks.map(routeSummary), ['sealed off']);
  });

  it('can be hidden', () => {
    const { routes } = openLayout(FLAT).model;
    assert.equal(routes.drawn.length, 1);
    routes.show(0, false);
    assert.equal(routes.drawn.length, 0);
  });
});

describe('Keep as route', () => {
  const ROOM = `field 100x100
  rect cart 0 0 10 10
  rect shelf 80 40 20 20
  layer zones
    rect bay 0 70 30 30`;

  async function slid(...drags) {
    const layout = openLayout(ROOM);
    layout.press('s');
    for (const [from, to] of drags) layout.drag(from, to);
    await layout.text();
    return layout;
  }

  it('writes the line for a series of slides, and puts the mover back', async () => {
    const layout = await slid(
      [
        [5, 5],
        [5, 50],
      ],
      [
        [5, 50],
        [95, 50],
      ],
    );
    await layout.editor.actions.keepRoute();
    assert.equal(await layout.text(), `${ROOM}\n    route cart to shelf`);
    assert.equal(layout.model.routes.offer, undefined);
  });

  it('says into where the mover ends inside something', async () => {
    const { model } = await slid([
      [5, 5],
      [15, 85],
    ]);
    assert.equal(model.routes.offer.line, 'route cart into bay');
  });

  it('is not offered where a slide ends in the open', async () => {
    const { model } = await slid([
      [5, 5],
      [45, 25],
    ]);
    assert.equal(model.routes.offer, undefined);
  });
});
