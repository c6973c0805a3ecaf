import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { fromExact } from '../../../../core/geometry';
import { openLayout } from '../../../support/layout-editor';
import { seeded } from '../../../support/random-files';

const ROOM = `field room 100x100
  rect wall 10 10 40 40
  rect sofa  40  20 30 20 // too far left
`;

const NESTED = `field 100x100
layer page
  rect panel 10 10 50 50 // main
  rect button 20 20 10 10 in=panel
layer popup
  rect toast 70 70 20 20
`;

const HALL = `let aisle = 4
field hall 100x100
  rect office 0 0 20 20
  rect dock (office.right + 10) 0 20 20
  rect pillar 60 0 10 20
  rect bay 0 50 10 40 repeat=4x1 space=(aisle)x0
`;

describe('editing a layout', () => {
  describe('with the pointer', () => {
    it("snaps to a neighbour's edge, unless Alt is held", async () => {
      const { hold, status } = openLayout(ROOM.replace('10 10 40', '10 10 40.37'));
      const pointer = hold([60, 30]);
      pointer.move([70, 30]);
      assert.match(await status(), /at 50.37,20: no warnings/);
      pointer.move([70.1, 30], { altKey: true });
      assert.match(await status(), /at 50.1,20: overlaps wall/);
    });

    it('resizes by a handle, and never to nothing', async () => {
      const { click, drag, text } = openLayout(ROOM);
      click([60, 30]);
      drag([40, 20], [55, 5]);
      assert.match(await text(), /sofa {2}55 {2}5 15 35 /);
      drag([70, 40], [0, 40]);
      assert.match(await text(), /sofa {2}55 {2}5 1 35 /);
    });

    it('reaches the rectangle underneath with another click, and reveals each line', async () => {
      const { click, status, host } = openLayout(ROOM);
      for (const name of ['sofa', 'wall', 'sofa']) {
        click([45, 25]);
        assert.match(await status(), new RegExp(`^${name},`));
      }
      assert.deepEqual(host.revealed, [2, 1, 2]);
    });

    it('moves several rectangles and their children in one edit', async () => {
      const { click, drag, text, host } = openLayout(NESTED);
      click([50, 50]);
      drag([65, 65], [95, 95], { shiftKey: true });
      drag([50, 50], [55, 50]);
      assert.match(await text(), /panel 15 10.*button 25 20.*toast 75 70/s);
      assert.equal(host.edits, 1);
    });

    it('stops flush in slide mode, and glides along', async () => {
      const { drag, press, text } = openLayout(ROOM.replace('sofa  40', 'sofa  60'));
      press('s');
      drag([80, 30], [2, 35]);
      assert.match(await text(), /sofa {2}50 {2}25 /);
    });

    it("draws a rectangle on the selection's layer", async () => {
      const { click, drag, press, text } = openLayout(NESTED);
      click([50, 50]);
      press('r');
      drag([90, 30], [75, 5]);
      assert.equal(await text(), NESTED.replace('layer popup', '  rect 75 5 15 25\nlayer popup'));
    });

    it('moves a written probe by its outline, and then by key', async () => {
      const { drag, press, text, announcement } = openLayout(`${ROOM}probe p 60 60 20 20 // here`);
      drag([70, 60], [60, 35]);
      assert.equal(await text(), `${ROOM}probe p 50 35 20 20 // here`);
      assert.match((await announcement())!, /overlaps 1 rectangle: #1 sofa/);
      press('Alt+ArrowDown');
      assert.equal(await text(), `${ROOM}probe p 50 35 20 21 // here`);
    });

    it('makes no edit from a drag that typing has overtaken', async () => {
      const { hold, host, text, status } = openLayout(ROOM);
      const pointer = hold([60, 30]);
      pointer.move([80, 30]);
      const start = { line: 2, character: 0 };
      await host.edit(host.document, [{ range: { start, end: start }, newText: 'rect 0 0 1 1\n' }]);
      const typed = await text();
      pointer.move([85, 30]);
      pointer.release();
      assert.equal(await text(), typed);
      assert.match(await status(), /text changed during the drag/);
    });
  });

  describe('with the keyboard', () => {
    it('selects, moves and resizes', async () => {
      const { press, text, announcement } = openLayout(ROOM);
      press('PageUp');
      assert.equal(await announcement(), 'sofa, 30×20 at 40,20: overlaps wall.');
      press('Shift+ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Alt+ArrowLeft');
      assert.match(await text(), /sofa {2}50 {2}23 29 20 /);
      assert.equal(
        await announcement(),
        'sofa, 29×20 at 50,23: no warnings. Nearest: wall 0 to the left.',
      );
    });

    it('draws, probes and deletes', async () => {
      const { press, text, announcement } = openLayout('field 100x100\n');
      press('r', 'Enter');
      assert.equal(await announcement(), 'Added #0, 10×10 at 45,45: no warnings.');
      press('p', 'Enter', 'Shift+ArrowRight');
      assert.match((await announcement())!, /overlaps nothing; it touches 1: #0/);
      press('Enter', 'PageDown', 'Delete');
      assert.equal(await text(), 'field 100x100\n  probe 55 45 10 10\n');
      assert.equal(await announcement(), 'Deleted #0.');
    });

    it('stops a resize at a wall in slide mode, however thin the wall', async () => {
      const walled = 'field 40x12\nrect sofa 0 0 10 10\nrect wall 13 0 1 12';
      const { press, text } = openLayout(walled);
      press('PageDown', 's', 'Alt+Shift+ArrowRight', 'Alt+ArrowRight', 'Alt+Shift+ArrowDown');
      assert.equal(await text(), walled.replace('10 10', '13 12'));
    });

    it('deletes children with their parent, and selects it again on undo', async () => {
      const { press, text, status } = openLayout(NESTED);
      press('PageDown', 'Delete');
      assert.equal(
        await text(),
        NESTED.replace('rect panel 10 10 50 50 ', '').replace(/ +rect button.*\n/, ''),
      );
      press('Control+z');
      assert.equal(await text(), NESTED);
      assert.match(await status(), /^panel, 50×50/);
    });

    it('selects only what an undo brings back, and not what lies between', async () => {
      const { click, press, status } = openLayout(
        'field 99x99\nrect a 0 0 9 9\nrect b 20 0 9 9\nrect c 40 0 9 9\n',
      );
      click([5, 5]);
      click([45, 5], { shiftKey: true });
      press('Delete', 'Control+z');
      assert.match(await status(), /^2 rectangles/);
    });

    it('refuses to delete a rectangle that a rule names', async () => {
      const { press, text, status } = openLayout(`${ROOM}  allow wall sofa\n`);
      press('PageDown', 'Delete');
      assert.equal(await text(), `${ROOM}  allow wall sofa\n`);
      assert.equal(
        await status(),
        'Nothing was done. This line still refers to it: allow wall sofa',
      );
    });

    it('cuts and pastes with the layer, and the comment once', async () => {
      const { press, cut, paste, text } = openLayout(NESTED);
      press('PageDown');
      cut();
      assert.doesNotMatch(await text(), /main/);
      paste();
      assert.equal(await text(), NESTED);
    });

    it('refuses to write a number past the limit', async () => {
      const { press, text, status } = openLayout('rect 1000000000 0 5 5');
      press('PageDown', 'ArrowRight');
      assert.equal(await text(), 'rect 1000000000 0 5 5');
      assert.match(await status(), /past ±1,000,000,000/);
    });

    it('steps round the problems, with connected overlaps as one', async () => {
      const { press, problems, announcement } = openLayout(
        `${ROOM}rect lamp 65 35 9 9\nrect bed 95 80 10 10\nrect broken 1\n`,
      );
      const all = await problems();
      assert.equal(all[1], '3 rectangles overlap: wall, sofa and lamp.');
      assert.match(all[2], /^bed /);
      for (const [key, at] of [
        ['F8', 0],
        ['F8', 1],
        ['F8', 2],
        ['F8', 0],
        ['Shift+F8', 2],
      ] as const) {
        press(key);
        assert.equal(await announcement(), `Problem ${at + 1}: ${all[at]}`);
      }
    });
  });

  describe('with a hidden layer', () => {
    it('selects, deletes and draws only what is shown', async () => {
      const { editor, hide, drag, press, text } = openLayout(NESTED);
      hide('popup');
      editor.showCursors([{ first: 4, last: 5 }]);
      press('ArrowLeft', 'Delete', 'Control+d');
      assert.equal(await text(), NESTED);
      press('Control+a', 'Delete', 'r');
      drag([10, 10], [30, 30]);
      assert.match(
        await text(),
        /layer page\n {2}rect 10 10 20 20\n {2}\/\/ main\nlayer popup\n {2}rect toast/,
      );
    });

    it('neither moves nor deletes a parent whose child is on it', async () => {
      const layout = `${NESTED}  rect tip 12 12 5 5 in=panel\n`;
      const { hide, drag, press, text, status } = openLayout(layout);
      hide('popup');
      drag([50, 50], [60, 50]);
      assert.match(await status(), /tip would change too, and its layer is hidden/);
      press('ArrowDown', 'Delete');
      assert.equal(await text(), layout);
    });

    it('shows the layer when F8 goes to a problem on it', async () => {
      const { hide, press, status, announcement } = openLayout(`${NESTED}  rect lid 75 75 5 5`);
      hide('popup');
      press('F8');
      assert.match((await announcement())!, /toast and lid overlap. Its layer was hidden/);
      assert.match(await status(), /^2 rectangles/);
    });
  });

  describe('with formulas and repeats', () => {
    it('shows what follows a dragged rectangle, and keeps formulas', async () => {
      const { hold, drag, text, problems } = openLayout(HALL);
      const pointer = hold([10, 10]);
      pointer.move([25, 10]);
      assert.deepEqual(await problems(), ['dock and pillar overlap.']);
      pointer.release();
      drag([50, 10], [42, 35]);
      assert.equal(
        await text(),
        HALL.replace('office 0', 'office 15').replace('+ 10) 0', '+ 2) 25'),
      );
    });

    it('moves all copies by the one that is held, and announces its distances', async () => {
      const { drag, text, announcement } = openLayout(HALL);
      drag([19, 80], [19, 88]);
      assert.equal(await text(), HALL.replace('bay 0 50', 'bay 0 58'));
      assert.equal(
        await announcement(),
        'bay[1], 10×40 at 14,58: no warnings. ' +
          'Nearest: bay[0] 4 to the left, bay[2] 4 to the right and office 38 above.',
      );
    });

    it("keeps a row's origin when its third copy is resized", async () => {
      const { click, drag, press, text } = openLayout(HALL);
      click([33, 80]);
      drag([38, 70], [40, 70]);
      assert.equal(await text(), HALL.replace('bay 0 50 10', 'bay 0 50 12'));
      press('Alt+ArrowRight');
      assert.equal(await text(), HALL.replace('bay 0 50 10', 'bay 0 50 13'));
    });

    it('adds only round numbers to formulas, whatever is dragged where @long', async () => {
      const screen = readFileSync('samples/responsive-screen.rects', 'utf8');
      const distance = fc.integer({ min: -260, max: 260 });
      const ways = fc.constantFrom('v', 's', 'resize', 'Control+d');
      let edited = 0;
      const check = async (n, way, dx, dy) => {
        const { editor, model, press, drag, text } = openLayout(screen, 1);
        editor.actions.selectRects([n]);
        const { left, top, right, bottom } = model.state.selection.box!;
        const [x, y] = (way === 'resize' ? [right, bottom] : [left + 7e6, top + 7e6]).map(
          fromExact,
        );
        press(way);
        drag([x, y], [x + dx, y + dy]);
        edited += Number((await text()) !== screen);
        assert.doesNotMatch(await text(), /\d\.\d{4,}\)/);
      };
      await fc.assert(fc.asyncProperty(fc.nat(30), ways, distance, distance, check), seeded(60));
      assert.ok(edited > 30);
    });
  });
});
