import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { hitTestOf } from '../../../../client/webview/layout/hit-test';
import { arrangePanels } from '../../../../client/webview/layout/panels/arrangement';
import { ONE } from '../../../../core/geometry';
import { openLayout } from '../../../support/layout-editor';

describe('the explanation of a hit test', () => {
  const explain = (text: string, ...selected: number[]) => {
    const { editor, model } = openLayout(text);
    editor.actions.selectRects(selected);
    return hitTestOf(model);
  };
  const rowsOf = ({ comparisons }) =>
    comparisons.map(
      ({ first: a, operator, second: b, holds }) =>
        `${a.name}.${a.edge} ${a.value / ONE} ${operator} ${b.name}.${b.edge} ${b.value / ONE} ${holds}`,
    );

  it('has the four comparisons of two rectangles, and says which fails', () => {
    const test = explain('rect a 0 0 10 10\nrect b 12.5 5 10 10', 0, 1)!;
    assert.deepEqual(rowsOf(test), [
      'a.left 0 < b.right 22.5 true',
      'a.right 10 > b.left 12.5 false',
      'a.top 0 < b.bottom 15 true',
      'a.bottom 10 > b.top 5 true',
    ]);
    assert.equal(test.conclusion, 'They miss: a is to the left of b.');
  });

  it('says when two only touch, and when an overlap is allowed', () => {
    assert.match(explain('rect 0 0 9 9\nrect 9 0 9 9', 0, 1)!.conclusion, /only touch/);
    assert.match(explain('rect a 0 0 9 9\nrect b 5 0 9 9\nallow a b', 0, 1)!.conclusion, /permit/);
  });

  it("agrees with the probe's answer on every rectangle of the lesson, with and without touching", () => {
    const lesson = readFileSync('samples/hit-test.rects', 'utf8');
    const hitsIn = (text: string) => [...Array(32).keys()].filter((n) => explain(text, n)!.isHit);
    assert.deepEqual(hitsIn(lesson), [3, 6, 9, 13]);
    assert.deepEqual(hitsIn(lesson.replace('100 touching=overlap', '100')), [6, 9, 13]);
    assert.equal(explain(lesson, 27)!.comparisons.filter((it) => !it.holds).length, 2);
  });

  it('keeps a dragged probe when a rectangle is clicked, and follows a drag', () => {
    const { model, drag, click, hold } = openLayout('field 100x100\nrect a 0 0 20 20');
    assert.equal(hitTestOf(model), undefined);
    drag([50, 50], [70, 70]);
    click([10, 10]);
    assert.equal(hitTestOf(model)!.isHit, false);
    hold([10, 10]).move([50, 50]);
    assert.equal(hitTestOf(model)!.isHit, true);
  });
});

describe("the selection's number boxes", () => {
  const ROOM =
    'field 99x99 unit=m\nrect rug (2 * 5) 10 40 40\nrect table 20 20 9 9 in=rug\nrect bed 60 10 9 9';
  const enter = (text: string, slot: number, value?: number) => {
    const layout = openLayout(text);
    layout.press('PageDown');
    layout.editor.run(() => layout.editor.actions.setNumber(slot, value && value * ONE));
    return layout;
  };

  it('move a rectangle with its children, and resize it alone', async () => {
    const moved = enter(ROOM, 0, 12.5);
    assert.equal(
      await moved.text(),
      ROOM.replace('* 5', '* 5 + 2.5').replace('table 20', 'table 22.5'),
    );
    assert.match((await moved.announcement())!, /bed 7.5 m to the right/);
    assert.equal(await enter(ROOM, 3, 30).text(), ROOM.replace('40 40', '40 30'));
  });

  it('refuse what is not a number, or not a size', async () => {
    assert.match(await enter(ROOM, 1).status(), /Top needs a number/);
    assert.match(await enter(ROOM, 2, 0).status(), /Width needs a positive number/);
  });
});

describe('the place of the panels', () => {
  const room = { width: 800, height: 800 };

  it('is below a wide picture and beside a tall one, in the room that it leaves', () => {
    assert.deepEqual(arrangePanels(room, { width: 30, height: 15 }), { side: 'below', size: 347 });
    assert.deepEqual(arrangePanels(room, { width: 10, height: 30 }), { side: 'right', size: 380 });
  });

  it('is always below in a narrow pane', () => {
    assert.equal(arrangePanels({ ...room, width: 360 }, { width: 1, height: 30 }).side, 'below');
  });
});
