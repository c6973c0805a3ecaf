import assert from 'node:assert/strict';
import { describeInChromium } from '../../support/chromium';
import { insert, layoutOpener } from '../../support/layout-page';
import { LayoutPointer } from '../../support/layout-pointer';
import { accessibilityViolations } from '../../support/preview';
import { THEMES, type ThemeKind } from '../../support/themes';
import { toRectsText, workload } from '../../support/workloads';

const ROOM = `field room 100x100
  rect wall 10 10 40 40
  rect sofa  40  20 30 20 // too far left
`;

const NESTED = `field 100x100
layer page
  rect panel 10 10 50 50
  rect button 20 20 10 10 in=panel
layer popup
  rect toast 70 70 20 20
`;

describeInChromium('the view of a layout', (newPage) => {
  const open = layoutOpener(newPage);

  describe('with the mouse', () => {
    it('updates overlaps during a drag, and edits once on the drop', async () => {
      const { preview, pointer, text, status, isHatched, problems } = await open(ROOM);
      assert.deepEqual([await isHatched([45, 35]), await isHatched([25, 45])], [true, false]);

      await pointer.hold([60, 30], [40, 50]);
      assert.equal(await status(), 'sofa, 30×20 at 20,40: overlaps wall');
      assert.deepEqual([await isHatched([45, 35]), await isHatched([25, 45])], [false, true]);
      await pointer.move([80, 30.3]);
      assert.equal(await text(), ROOM);
      await pointer.release();

      assert.equal(await text(), ROOM.replace('sofa  40', 'sofa  60'));
      assert.equal(preview.version, 2);
      assert.equal(
        await preview.announcement(),
        'sofa, 30×20 at 60,20: no warnings. Nearest: wall 10 to the left.',
      );
      assert.deepEqual(await problems(), []);
    });

    it('lists what a dragged probe hits, and keeps it as a line', async () => {
      const { page, pointer, text } = await open(ROOM);
      await pointer.drag([80, 5], [50, 25]);
      assert.deepEqual(await page.locator('.probe p').allTextContents(), [
        'Overlaps 1: #1 sofa',
        'Touches 1: #0 wall',
      ]);
      await page.getByRole('button', { name: 'Keep as probe' }).click();
      assert.equal(await text(), `${ROOM}  probe 50 5 30 20\n`);
    });

    it('moves a dragged probe again, and lets it go for Escape or the cursor', async () => {
      const { page, preview, pointer, press } = await open(ROOM);
      await pointer.drag([80, 60], [60, 80]);
      await pointer.drag([70, 70], [70, 40]);
      assert.equal(
        await preview.announcement(),
        'Probe 20×20 at 60,30 overlaps 1 rectangle: #1 sofa.',
      );
      const [picture, answer] = [preview.canvas, page.getByRole('region', { name: 'Probe' })];
      const { y, height } = (await picture.boundingBox())!;
      assert.ok((await answer.boundingBox())!.y >= y + height);
      await answer.getByRole('button', { name: 'Keep as probe' }).press('Escape');
      await answer.waitFor({ state: 'detached' });

      await pointer.drag([80, 60], [60, 80]);
      await preview.moveCursor(1);
      await press('ArrowUp');
      assert.match((await preview.announcement())!, /^wall, 40×40 at 10,9/);
    });

    it('names all that a probe hits', async () => {
      const { page, preview } = await open('rect 0 0 1 1 repeat=25x10\nprobe 0 0 99 99');
      await preview.moveCursor(1);
      await page.getByRole('button', { name: 'Show more' }).click();
      await page.getByText(/^Overlaps 250: #0, .* #249$/).waitFor();
    });

    it('can drag the only decimal number to a whole one, and back', async () => {
      const text = 'field 10x10\nrect 0.5 0 2 2';
      const { preview, text: now } = await open(text);
      const pointer = new LayoutPointer(preview.canvas, [10, 10]);
      await pointer.drag([1.5, 1], [2, 1]);
      assert.equal(await now(), text.replace('0.5', '1'));
      await preview.reload();
      await pointer.drag([2, 1], [1.5, 1]);
      assert.equal(await now(), text);
    });

    it('draws on an empty layer', async () => {
      const { page, pointer, text } = await open('field 100x100\n  layer a\n  layer b\n');
      await page.getByRole('button', { name: 'Draw on a' }).click();
      await pointer.drag([10, 10], [30, 30]);
      assert.equal(await text(), 'field 100x100\n  layer a\n    rect 10 10 20 20\n  layer b\n');
    });

    it('drops a drag on Escape', async () => {
      const { page, pointer, text, status } = await open(ROOM);
      await pointer.hold([60, 30], [80, 60]);
      await page.keyboard.press('Escape');
      await pointer.release();
      assert.equal(await text(), ROOM);
      assert.match((await status())!, /at 40,20/);
    });

    it('zooms at the pointer, pans with the middle button, and fits again', async () => {
      const { page, pointer, picture, press } = await open(ROOM);
      const fitted = await picture();
      const coordinates = async (at) => {
        await pointer.move(at);
        await picture();
        return (await page.locator('.coordinates').textContent())!
          .split(', ')
          .map((it) => Math.round(+it));
      };
      await pointer.move([20, 20]);
      await page.mouse.wheel(0, -500);
      assert.notEqual(await picture(), fitted);
      assert.deepEqual(await coordinates([60, 60]), [40, 40]);
      await page.mouse.down({ button: 'middle' });
      await pointer.move([20, 20]);
      await page.mouse.up({ button: 'middle' });
      assert.deepEqual(await coordinates([40, 40]), [50, 50]);
      await press('0');
      assert.equal(await picture(), fitted);
    });

    it('neither draws nor picks what is on a hidden layer', async () => {
      const { page, pointer, picture, status } = await open(NESTED);
      const before = await picture();
      await page.getByRole('checkbox', { name: 'popup' }).uncheck();
      assert.notEqual(await picture(), before);
      await pointer.click([80, 80]);
      assert.doesNotMatch((await status())!, /toast/);
    });
  });

  it('pans with Space after a click on a button', async () => {
    const { page, pointer, picture, text } = await open(ROOM);
    await page.getByRole('button', { name: 'Zoom in' }).click();
    const before = await picture();
    await page.keyboard.down('Space');
    await pointer.drag([45, 45], [60, 60]);
    await page.keyboard.up('Space');
    assert.equal(await text(), ROOM);
    assert.notEqual(await picture(), before);
  });

  it('shows a refusal whole in a narrow pane', async () => {
    const { page, press, status } = await open(`${ROOM}allow wall sofa`, {}, 200);
    await press('PageDown', 'Delete');
    assert.match((await status())!, /allow wall sofa$/);
    const text = page.locator('.status-line .text');
    assert.ok(
      await text.evaluate((it) => it.scrollWidth <= it.clientWidth && it.clientHeight > 30),
    );
  });

  it('keeps its view when the user comes back from another file', async () => {
    const { preview, picture, press } = await open(ROOM);
    await preview.moveCursor(2);
    await press(...Array(8).fill('+'), 'Escape', ...Array(40).fill('ArrowLeft'));
    const before = await picture();
    const settings = { snapToGrid: true, snapToEdges: true };
    for (const uri of ['untitled:other', 'untitled:test']) {
      await preview.send({ type: 'open', uri, version: 1, text: ROOM, settings });
      await preview.moveCursor(2);
    }
    assert.equal(await picture(), before);
  });

  describe('by touch', () => {
    it('drags a rectangle with one finger, and pinches with two', async () => {
      const { page, pointer, text, picture } = await open(ROOM);
      const device = await page.context().newCDPSession(page);
      await device.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
      const touch = async (type, ...fingers) => {
        const points = await Promise.all(fingers.map((at) => pointer.onPage(at)));
        const touchPoints = points.map((point, id) => ({ ...point, id }));
        await device.send('Input.dispatchTouchEvent', { type, touchPoints });
      };
      await touch('touchStart', [60, 30]);
      await touch('touchMove', [80, 30]);
      await touch('touchEnd');
      const moved = await text();
      assert.match(moved, /sofa {2}60 /);

      const before = await picture();
      await touch('touchStart', [20, 20]);
      await touch('touchStart', [20, 20], [40, 40]);
      await touch('touchMove', [5, 5], [60, 60]);
      await touch('touchEnd');
      assert.notEqual(await picture(), before);
      assert.equal(await text(), moved);
    });
  });

  describe('with the keyboard', () => {
    it('asks for one undo for each press, and keeps the key from VS Code', async () => {
      const { page, press, text } = await open(ROOM);
      await press('PageUp', 'ArrowRight', 'ArrowRight');
      await text();
      await page.evaluate(`keys = []; addEventListener('keydown', ({ key }) => keys.push(key))`);
      await press('Control+z');
      assert.match(await text(), /sofa {2}41 /);
      await press('Control+y');
      assert.match(await text(), /sofa {2}42 /);
      assert.deepEqual(await page.evaluate('keys'), ['Control', 'Control']);
    });

    it('undoes the deletion of the last rectangle, and from the field picker', async () => {
      const { page, preview, press, text } = await open('rect 0 0 5 5');
      await press('PageDown', 'Delete');
      await page.getByText('Nothing to draw yet').waitFor();
      await page.keyboard.press('Control+z');
      assert.equal(await text(), 'rect 0 0 5 5');
      await preview.type(insert(0, 12, '\nfield b'));
      await page.getByRole('combobox').press('Control+z');
      assert.equal(await text(), 'rect 0 0 5 5');
      assert.equal(await preview.announcement(), 'Undone.');
      await press('Control+z');
      assert.equal(await preview.announcement(), 'Nothing to undo.');
    });

    it('moves the selection after a click on the toolbar, and keeps Alt from the menu bar', async () => {
      const { page, pointer, text } = await open(ROOM);
      await pointer.click([60, 30]);
      await page.getByRole('button', { name: 'Pan', exact: true }).click();
      await page.evaluate(`keys = []; addEventListener('keyup', ({ key }) => keys.push(key))`);
      for (const key of ['ArrowRight', 'Alt+ArrowDown']) await page.keyboard.press(key);
      assert.match(await text(), /sofa {2}41 {2}20 30 21/);
      assert.deepEqual(await page.evaluate('keys'), ['ArrowRight', 'ArrowDown']);
    });

    it('duplicates, copies, cuts and pastes', async () => {
      const header = 'field 100x100\n';
      const chairs = ['chair 0', 'chair-2 10', 'chair-3 20'].map((it) => `  rect ${it} 0 10 10\n`);
      const { preview, press, text } = await open(header + chairs[0]);
      await press('PageDown', 'Control+c', 'Control+d', 'Control+v');
      assert.equal(await text(), header + chairs.join(''));
      assert.match((await preview.announcement())!, /^Added chair-3, 10×10 at 20,0: no warnings/);
      await press('Control+x');
      assert.equal(await text(), header + chairs[0] + chairs[1]);
      await press('Control+v');
      assert.equal(await text(), header + chairs.join(''));
    });

    it('lists all problems, whole, and keeps its place among them', async () => {
      const rects = Array.from({ length: 350 }, (_, n) => `rect out-${n} ${200 + n} 0 1 1\n`);
      const { page, preview, press } = await open(`field 100x100\n${rects.join('')}`, {}, 280);
      const list = page.getByRole('listbox', { name: 'Problems' });
      await list.getByRole('option').last().scrollIntoViewIfNeeded();
      await list.getByText(/^out-199 /).waitFor();
      assert.ok(
        await list
          .locator('.text')
          .first()
          .evaluate((it) => it.scrollWidth <= it.clientWidth),
      );
      await press('Shift+F8');
      await preview.reload();
      const current = list.getByRole('option', { selected: true });
      assert.match((await current.textContent())!, /^out-349 /);
      assert.equal(await current.getAttribute('aria-posinset'), '350');
    });
  });

  describe('beside the text', () => {
    it('keeps its picture and selection through a broken line and a new one', async () => {
      const { preview, status, picture, press } = await open(ROOM);
      await press('+');
      await preview.moveCursor(2);
      const [selected, before] = [await status(), await picture()];
      assert.match(selected!, /^sofa/);
      await preview.type(insert(2, 3, 'x'));
      assert.doesNotMatch((await status())!, /sofa/);
      await preview.type(insert(1, 0, '// a note\n'));
      await preview.type(insert(3, 3, '', 1));
      assert.deepEqual([await status(), await picture()], [selected, before]);
    });

    it('keeps the outline of a rectangle while its line is half typed', async () => {
      const sofa = '  rect sofa 60 20 30 20\n';
      const { preview, picture } = await open(`field 100x100\n${sofa}`);
      await preview.type(insert(1, 21, '', 2));
      await preview.type(insert(1, 20, '', 1));
      const halfTyped = await picture();
      await preview.reload();
      assert.notEqual(await picture(), halfTyped);
    });

    it('puts a rectangle back when its edit is refused', async () => {
      const { preview, pointer, text, status, isHatched } = await open(ROOM);
      preview.version++;
      await pointer.drag([60, 30], [80, 30]);
      assert.equal(await text(), ROOM);
      assert.match((await status())!, /^Nothing was done/);
      assert.ok(await isHatched([45, 35]));
    });

    it('comes back as it was left', async () => {
      const { page, preview, press, picture } = await open(NESTED);
      await page.getByRole('checkbox', { name: 'popup' }).uncheck();
      await press('PageDown', '+', 's');
      const before = await picture();
      await preview.reload();
      assert.equal(await picture(), before);
    });

    it('shows hostile names as text', async () => {
      const name = '<img src=x onerror=alert(1)>';
      const { page, preview, problems, status } = await open(
        `field "${name}"\nlayer "${name}"\nrect "${name}" 0 0 9 9\nrect "[x](command:y)" 5 5 9 9\nfield`,
      );
      await preview.moveCursor(2);
      assert.deepEqual(await problems(), [`"${name}" and "[x](command:y)" overlap.`]);
      assert.ok((await status())!.includes(name));
      await page.getByRole('checkbox', { name }).waitFor();
      assert.equal(await page.locator('select option').first().textContent(), `⚠ ${name}`);
      assert.equal(await page.locator('img, a').count(), 0);
    });
  });

  it('gives a screen reader the roles and names of all its parts', async () => {
    const { page, press, status } = await open(`let pad = 5\n${NESTED}rect lid 75 75 (pad) 9`);
    await press('F8');
    await status();
    const snapshot = await page.locator('main').ariaSnapshot();
    for (const part of [
      'group "Tools"',
      'button "Select" [pressed]',
      'application "Layout with 4 rectangles"',
      'listbox "Problems"',
      'option "toast and lid overlap." [selected]',
      'slider "pad"',
      'textbox "pad, as a number"',
      'checkbox "popup 2" [checked]',
      'button "Draw on popup" [pressed]',
    ]) {
      assert.ok(snapshot.includes(`- ${part}`), `${part} is not in\n${snapshot}`);
    }
    assert.equal(
      await page.locator('[aria-live=polite]').textContent(),
      'Problem 1: toast and lid overlap.',
    );
  });

  for (const theme of Object.keys(THEMES) as ThemeKind[]) {
    it(`passes axe-core and fits a narrow panel in ${theme}`, async () => {
      const { page, press, status } = await open(
        `let v = 9\n${NESTED}rect 75 75 9 9\nfield`,
        { theme },
        280,
      );
      await press('F8', 'p', 'Enter');
      await status();
      assert.deepEqual(await accessibilityViolations(page), []);
      const rightmost = await page
        .locator('button, select, input, .panels')
        .evaluateAll((all) => Math.max(...all.map((it) => it.getBoundingClientRect().right)));
      assert.ok(rightmost <= 280);
    });
  }

  for (const name of ['pile', 'lattice'] as const) {
    it(`draws a ${name} of 100,000, and lists it as one problem`, async () => {
      const { problems, isHatched } = await open(toRectsText(workload(name, 100_000)));
      assert.deepEqual(await problems(), ['100,000 rectangles overlap: r0, r1, r2 and more.']);
      assert.ok(await isHatched([50, 50]));
    });
  }
});
