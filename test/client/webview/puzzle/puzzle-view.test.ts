import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describeInChromium } from '../../../support/chromium';
import { openPuzzle, RED } from '../../../support/player';
import { accessibilityViolations } from '../../../support/preview';
import { firstPuzzleOf } from '../../../support/puzzles';
import { THEMES, type ThemeKind } from '../../../support/themes';

const corner = 'field\n  | A . .\n  | # # .\n  | B . .\n  goal A at 2 2\n';

const withTests = `${corner}test good\nmove A right 2\nmove A down\ntest bad\nmove A right\nmove A down\n`;

describeInChromium('the puzzle player', (newPage) => {
  const open = async (text, options?) => openPuzzle(await newPage(), text, options);

  /** Leaves A at 2 1, after two moves. */
  async function afterTwoMoves(text = corner) {
    const opened = await open(text);
    await opened.board.drag([0, 0], [2, 0], [2, 1]);
    await opened.board.showsMoves('A right 2', 'A down 1');
    return opened;
  }

  it('shows a win, and whether it could be shorter', async () => {
    const { board } = await afterTwoMoves();
    await board.drag([2, 1], [2, 2]);
    await board.says(/^Solved in 3 moves! It can be done in 2\.$/);
    await board.button('Play again').click();
    await board.showsScore(0, 2, 2);
  });

  it('undoes, redoes, resets and steps through the list', async () => {
    const { board } = await afterTwoMoves();
    await board.button('Undo').click();
    await board.showsColors([[2, 0]], [RED]);
    await board.button('Redo').click();
    await board.showsColors([[2, 1]], [RED]);
    await board.button('Reset').click();
    await board.showsColors([[0, 0]], [RED]);
    await board.page.getByRole('option', { name: 'A down 1' }).click();
    await board.showsScore(2, 2, 1);
    await board.press('ArrowUp');
    await board.drag([2, 0], [1, 0]);
    await board.showsMoves('A right 2', 'A left 1');
  });

  it('plays the solution that a code lens asks for, and then gives the game back', async () => {
    const { board, preview } = await afterTwoMoves();
    await preview.send({ type: 'order', action: 'showSolution', field: 0 });
    await board.says(/^Solved in 2 moves/);
    await board.showsMoves('A right 2', 'A down 2');
    await board.button('Back to your game').click();
    await board.showsMoves('A right 2', 'A down 1');
  });

  it('pauses and steps through a test, and says where it fails', async () => {
    const { board } = await open(withTests);
    await board.page.evaluate('window.setInterval = () => 1');
    await board.page.getByLabel('Play a test').selectOption('✓ good');
    await board.button('Pause').click();
    await board.button('Step forward').click();
    await board.says(/^Test good: move 1 of 2\.$/);
    await board.button('Step back').click();
    await board.says(/move 0 of 2/);
    await board.page.getByLabel('Play a test').selectOption('✗ bad');
    await board.button('Step forward').click();
    await board.says(/^Test bad fails here\. A cannot move down: the wall at 1 1/);
  });

  it('takes the arrow keys after a click on the toolbar', async () => {
    const { board } = await open('| A . .\n');
    await board.drag([0, 0], [2, 0]);
    await board.button('Undo').click();
    await board.press('ArrowRight');
    await board.showsMoves('A right 1');
  });

  it('fills a large pane, and labels its main buttons at half width, on two rows at most', async () => {
    const { board, preview } = await open(readFileSync('samples/klotski.rects', 'utf8'));
    for (const width of [400, 480, 520, 680, 870]) {
      await board.page.setViewportSize({ width, height: 700 });
      await preview.settled();
      const { height } = (await board.page.locator('.toolbar').boundingBox())!;
      assert.ok(height < (width > 800 ? 40 : 70), `${height} at ${width} px`);
      for (const name of [
        'Hint',
        'Solve',
        'Scramble',
        ...(width > 400 ? ['Undo', 'Redo', 'Reset'] : []),
      ]) {
        assert.ok((await board.button(name).boundingBox())!.width > 45, `${name} at ${width} px`);
      }
    }
    const [top, bottom] = [await board.pointOf([0, -0.5]), await board.pointOf([0, 4.5])];
    assert.ok(bottom.y - top.y > 540);
    assert.notEqual(await board.colorAt([0, 4.28]), await board.colorAt([1, 4.28]));
  });

  it('saves a test that passes, as one edit that Undo edit takes back', async () => {
    const { board, preview } = await afterTwoMoves();
    await board.button('Save as test').click();
    await board.says(/^Saved as the test "after 2 moves"\.$/);
    assert.equal(firstPuzzleOf(preview.text).check.tests[0].result.outcome, 'passed');
    await board.button('Undo edit').click();
    await board.says(/^Undid the edit to the file\.$/);
    assert.equal(preview.text, corner);
    await board.showsScore(2, 2, 1);
  });

  it('takes back moves, and never the saved test, at Undo, Z and Ctrl+Z', async () => {
    const { board, preview } = await afterTwoMoves();
    for (const undo of [
      () => board.button('Undo').click(),
      () => board.press('z'),
      () => board.press('Control+z'),
    ]) {
      await board.button('Save as test').click();
      await board.says(/^Saved/);
      await undo();
      await board.showsScore(1, 2, 1);
      await board.press('y');
    }
    assert.equal(firstPuzzleOf(preview.text).check.tests.length, 3);
  });

  for (const [button, text, message] of [
    ['Save as test', corner, /^Saved as the test "after 2 moves"\.$/],
    ['Use as start', corner, /^This is now the start/],
    ['Use it anyway', withTests, /^This is now the start/],
  ] as const) {
    it(`makes one edit of a double click on "${button}", fast or slow`, async () => {
      const { board, preview } = await afterTwoMoves(text);
      if (text === withTests) await board.button('Use as start').click();
      const box = (await board.button(button).boundingBox())!;
      await board.button(button).evaluate((it) => [it.click(), it.click()]);
      await board.says(message);
      await board.page.mouse.move(box.x + box.width - 8, box.y + 8);
      await board.page.mouse.down({ clickCount: 2 });
      await board.page.mouse.up({ clickCount: 2 });
      await preview.settled();
      await board.says(message);
      assert.equal(preview.version, 2);
    });
  }

  it('asks before a new start breaks a test, and brings the moves back on undo', async () => {
    const { board, preview } = await afterTwoMoves(withTests);
    await board.button('Use as start').click();
    await board.says(/^From this start, 1 test would fail: good\.$/);
    assert.equal(preview.text, withTests);
    await board.button('Use it anyway').click();
    await board.says(/now the start/);
    assert.equal(preview.text, withTests.replace('A . .', '. . .').replace('# # .', '# # A'));
    await board.showsMoves();
    await board.button('Undo edit').click();
    await board.showsScore(2, 2, 1);
    assert.equal(preview.text, withTests);
  });

  for (const button of ['Save as test', 'Use as start']) {
    it(`loses nothing if the file has changed just before "${button}"`, async () => {
      const { board, preview } = await afterTwoMoves();
      preview.version++;
      await board.button(button).click();
      await board.says(/Nothing was written/);
      assert.equal(preview.text, corner);
      await preview.type({ text: corner.replace('B . .', '. B .') });
      await board.showsMoves('A right 2', 'A down 1');
    });
  }

  it('keeps the board while a line is broken', async () => {
    const { board, preview } = await afterTwoMoves();
    await preview.type({ text: corner.replace('at 2 2', 'at 2') });
    await board.says(/^Line 5: /);
    await board.showsScore(2);
    await preview.type({ text: 'field slide=step\n' });
    await board.says(/^Line 1: A puzzle needs a picture/);
    await preview.type({ text: corner });
    await board.showsColors([[2, 1]], [RED]);
  });

  it("gives a cell's index and its links", async () => {
    const { board, preview } = await open(readFileSync('samples/slide-board.rects', 'utf8'));
    const plain = await board.colorAt([2, 2.28]);
    await board.button('Show cell indices and links').click();
    await preview.settled();
    assert.notEqual(await board.colorAt([2, 2.28]), plain);
    await board.canvas.hover();
    await board.says(/^Cell 12: top 7, right 13, bottom 17, left 11\.$/);
    await board.canvas.focus();
    await board.press(
      'ArrowDown',
      'ArrowDown',
      'ArrowRight',
      'ArrowRight',
      'ArrowRight',
      'ArrowRight',
    );
    await board.says(/^Cell 14: top 9, right wall/);
  });

  it('shows hostile names as text', async () => {
    const name = '"<img src=x onerror=alert(1)>"';
    const { board } = await open(
      `field\n| ${name} .\ngoal ${name} at 1 0\ntest "[x](command:y)"\n`,
    );
    await board.says(/^Move "<img src=x onerror=alert\(1\)>" to its dashed outline/);
    await board.drag([0, 0], [1, 0]);
    await board.showsMoves(`${name} right 1`);
    await board.page.getByLabel('Play a test').selectOption('✓ [x](command:y)');
    await board.says(/^Test "\[x\]\(command:y\)"/);
    assert.equal(await board.page.locator('img, a').count(), 0);
  });

  for (const theme of Object.keys(THEMES) as ThemeKind[]) {
    it(`passes axe-core in ${theme}, wide and narrow`, async () => {
      const { board, preview } = await open(withTests, { theme });
      await board.drag([0, 0], [2, 0], [2, 2]);
      await board.says(/^Solved/);
      assert.deepEqual(await accessibilityViolations(board.page), []);

      await board.page.setViewportSize({ width: 240, height: 500 });
      await preview.type({ text: withTests.replace('# # .', '# # #') });
      assert.deepEqual(await accessibilityViolations(board.page), []);
      const cutOff = await board.page
        .evaluate(`[...document.querySelectorAll('button, select, dd, p')]
        .filter((it) => it.getBoundingClientRect().right > innerWidth).map((it) => it.outerHTML)`);
      assert.deepEqual(cutOff, []);
    });
  }
});
