import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describeInChromium } from '../../../support/chromium';
import { firstPuzzleOf, openPuzzle, RED } from '../../../support/player';
import { accessibilityViolations } from '../../../support/preview';
import { THEMES, type ThemeKind } from '../../../support/themes';

const corner = 'field\n  | A . .\n  | # # .\n  | B . .\n  goal A at 2 2\n';
const trap = 'field\n| . A . .\ndoor 1 0 left\ngoal A at 3 0\n';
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

  it('counts as the field says, beside the fewest moves', async () => {
    for (const [count, ...score] of [
      ['slides', 2, 2, 1],
      ['cells', 3, 4, 1],
      ['pieces', 1, 1, 0],
    ]) {
      const { board } = await afterTwoMoves(corner.replace('field', `field count=${count}`));
      await board.showsScore(...score);
    }
  });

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

  it('hints from the position reached, and plays the hint when asked again', async () => {
    const { board } = await afterTwoMoves();
    await board.button('Hint').click();
    await board.says(/^Hint: A down 1\. 1 move from here\.$/);
    await board.press('h');
    await board.says(/^Solved in 3 moves/);
  });

  it('says when a move is a dead end, and when the whole puzzle is one', async () => {
    const { board, preview } = await open(trap);
    await board.drag([1, 0], [0, 0]);
    await board.showsScore(1, 1, 'Dead end');
    assert.match((await preview.announcement())!, /dead end/);
    await preview.type({ text: trap.replace('. A . .', 'A . . .') });
    await board.button('Hint').click();
    await board.says(/This puzzle cannot be solved/);
  });

  it('calls a position unknown at the limit, and searches further until cancelled', async () => {
    const solve = ({ thorough }) =>
      thorough ? new Promise(() => undefined) : { outcome: 'limit', atLeast: 7 };
    const { board, preview } = await open(corner, { solve });
    await board.showsScore(0, '≥ 7', '≥ 7');
    await board.button('Hint').click();
    await board.says(/^Unknown: the solver stopped at its limit.* at least 7 moves/);
    await board.button('Search further').click();
    await board.says(/^Searching further/);
    await board.button('Cancel').click();
    await preview.settled();
    assert.equal(preview.received.at(-1)?.type, 'cancel');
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

  it("shows a test's blocked slides in their turn, and says that it passed", async () => {
    const { board } = await open(`${corner}test shut\nexpect blocked A down\nmove A right\n`);
    await board.page.evaluate('window.setInterval = () => 1');
    await board.page.getByLabel('Play a test').selectOption('✓ shut');
    await board.button('Step forward').click();
    await board.says(/^As the test expects, A cannot move down: the wall at 0 1/);
    await board.button('Step forward').click();
    await board.says(/^Test shut passed\.$/);
  });

  it('announces a scramble into a dead end', async () => {
    const { board, preview } = await open('field\n| . A\ndoor 1 0 left\ngoal A at 1 0\n');
    await board.button('Scramble').click();
    await board.says(/^The scramble has led to a dead end/);
    assert.match((await preview.announcement())!, /dead end/);
  });

  it('leaves a scramble out of the moves that a saved test is named for', async () => {
    const { board, preview } = await open('field\n| . A\ndoor 1 0 left\n');
    await board.button('Scramble').click();
    await board.button('Save as test').click();
    await board.says(/"after 0 moves from a scramble"/);
    assert.match(preview.text, /\/\/ The scramble\n +move A left 1\n +expect\n/);
  });

  it('takes the arrow keys after a click on the toolbar', async () => {
    const { board } = await open('| A . .\n');
    await board.drag([0, 0], [2, 0]);
    await board.button('Undo').click();
    await board.press('ArrowRight');
    await board.showsMoves('A right 1');
  });

  it('fills a large pane, and keeps its toolbar on one row in any usual one', async () => {
    const { board, preview } = await open(readFileSync('samples/klotski.rects', 'utf8'));
    for (const width of [400, 450, 520, 680, 870]) {
      await board.page.setViewportSize({ width, height: 700 });
      await preview.settled();
      assert.ok((await board.page.locator('.toolbar').boundingBox())!.height < 40, `${width} px`);
    }
    const [top, bottom] = [await board.pointOf([0, -0.5]), await board.pointOf([0, 4.5])];
    assert.ok(bottom.y - top.y > 540);
    assert.notEqual(await board.colorAt([0, 4.28]), await board.colorAt([1, 4.28]));
  });

  it('counts from a scramble, which one undo takes back', async () => {
    const { board } = await afterTwoMoves();
    await board.button('Scramble').click();
    await board.showsMoves('A right 2', 'A down 1', 'Scramble');
    assert.equal(await board.page.locator('.scoreboard dd').first().textContent(), '0');
    await board.button('Undo').click();
    await board.showsColors([[2, 1]], [RED]);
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

  it('replays the moves after an edit as far as they are legal, and loses none', async () => {
    const { board, preview } = await afterTwoMoves();
    await preview.type({ text: corner.replace('# # .', '# # C') });
    const stop = /stops before slide 2 \(A down 1\): C is in the way\.$/;
    await board.says(stop);
    assert.match((await preview.announcement())!, stop);
    await board.showsColors([[2, 0]], [RED]);
    await preview.type({ text: corner });
    await board.showsScore(2, 2, 1);
  });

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

  it('keeps the game, with its undone moves, when it is hidden', async () => {
    const { board, preview } = await afterTwoMoves();
    await board.button('Undo').click();
    await preview.reload();
    await board.showsMoves('A right 2', 'A down 1');
    await board.showsScore(1, 2, 1);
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
    await board.says(/^Goal: "<img src=x onerror=alert\(1\)>" at 1 0/);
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
