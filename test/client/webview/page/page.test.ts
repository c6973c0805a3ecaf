import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describeInChromium } from '../../../support/chromium';
import { accessibilityViolations } from '../../../support/preview';
import { hugePuzzle } from '../../../support/puzzles';
import { exportPage, openExported } from './exported';

const maze = readFileSync('samples/maze.rects', 'utf8');

describeInChromium('an exported page', (newPage) => {
  const open = async (text: string, options = {}) => openExported(await newPage(options), text);

  it('is played to a win with the network off', async () => {
    const { board, trouble } = await open(maze);
    await board.showsScore(0, 10, 10);
    await board.drag([0, 0], [0, 4], [2, 4]);
    await board.button('Hint').click();
    await board.says(/^Hint: P up 2\. 4 moves from here\.$/);
    await board.drag([2, 4], [2, 2], [4, 2]);
    await board.says(/^Solved in 10 moves: the fewest possible!$/);
    assert.equal(await board.button('Save as test').count(), 0);
    assert.deepEqual(trouble, []);
  });

  it('takes the arrow keys after a click on the toolbar, and keeps the game', async () => {
    const { board, page } = await open(maze);
    await board.button('Hint').click();
    await board.press('ArrowDown');
    await page.reload();
    await board.showsMoves('P down 1');
  });

  it('gives a screen reader its parts by role, and tells it what happens', async () => {
    const { page, board } = await open('field duo\n| A . .\n| B . .\nhole 1 1\ngoal B gone\n');
    await board.showsScore(0, 1, 1);
    const parts = await page.locator('main').ariaSnapshot();
    for (const part of [
      'heading "duo" [level=1]',
      'button "Undo" [disabled]',
      'term: Fewest',
      'application "Puzzle of 3 by 2 cells, with 2 pieces. Drop B into a hole."',
      'option "Start position" [selected]',
    ]) {
      assert.ok(parts.includes(part), `${part} in\n${parts}`);
    }
    const live = page.locator('[aria-live=polite]');
    for (const [key, words] of [
      ['ArrowDown', 'B at 0 1.'],
      ['ArrowRight', 'Hole at 1 1.'],
      ['ArrowLeft', 'B at 0 1.'],
      ['Shift+ArrowUp', 'B cannot move up: A is in the way.'],
      ['Shift+ArrowRight', 'B right 1. B fell into a hole. Solved in 1 move: the fewest possible!'],
      ['z', 'Undid B right 1. 0 moves.'],
    ]) {
      await board.press(key);
      assert.equal(await live.textContent(), words);
    }
  });

  it('can be played while its solver searches', async () => {
    const { board } = await open(hugePuzzle());
    await board.button('Hint').click();
    await board.button('Search further').click();
    await board.says(/^Searching further/);
    await board.drag([0, 0], [2, 0]);
    await board.showsMoves('Row 0 right 2');
  });

  it('is not cropped by the wheel, and zooms with Ctrl and the wheel', async () => {
    const { page, board } = await open(maze);
    await board.canvas.hover();
    await page.mouse.wheel(0, -120);
    await board.drag([0, 0], [0, 4]);
    await board.showsMoves('P down 4');
    assert.equal(await board.button('Fit').isVisible(), false);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -120);
    await board.button('Fit').waitFor();
  });

  it('can have the adjacency overlay, and can go without Hint and Solve', async () => {
    const { page, board, trouble } = await openExported(
      await newPage(),
      maze,
      '--adjacency',
      '--no-hints',
    );
    await board.says(/Each cell shows its index/);
    await board.button('Adjacency').click();
    await board.press('h');
    await board.says(/^Move P to its dashed outline\. Drag/);
    await board.showsScore(0, 10);
    assert.equal(await page.getByRole('button', { name: /Hint|Solve/ }).count(), 0);
    assert.deepEqual([trouble, await accessibilityViolations(page)], [[], []]);
    assert.equal(await (await open(maze)).board.button('Adjacency').count(), 0);
  });

  it('keeps names as text', async () => {
    const name = '</script></title><!--<script><img src=x onerror=alert(1)>&amp;$&';
    const { page, board, trouble } = await open(`field "${name}"\n| "${name}" .\n`);
    assert.equal(await page.title(), name);
    assert.equal(await page.getByRole('heading').textContent(), name);
    await board.press('ArrowRight');
    await board.showsMoves(`"${name}" right 1`);
    assert.deepEqual(trouble, []);
  });

  it('runs no script but its own', async () => {
    const { page } = await open(maze);
    await page.evaluate(`document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.hasRun = true' }))`);
    assert.equal(await page.evaluate('window.hasRun'), undefined);
  });

  for (const [colorScheme, background] of [
    ['light', 'rgb(255, 255, 255)'],
    ['dark', 'rgb(31, 31, 31)'],
  ]) {
    it(`follows a ${colorScheme} scheme, and passes axe-core`, async () => {
      const { page } = await open(maze, { colorScheme });
      assert.equal(
        await page.evaluate('getComputedStyle(document.body).backgroundColor'),
        background,
      );
      assert.deepEqual(await accessibilityViolations(page), []);
    });
  }
});

describe('rects export --to html', () => {
  it('holds only the field that is picked', async () => {
    const { stdout } = await exportPage(
      'field "first level"\n| A .\nfield "second level"\n| B .\n',
      '--field',
      '1',
    );
    assert.ok(stdout.includes('second level') && !stdout.includes('first level'));
  });

  it("refuses a puzzle's options with another format", async () => {
    for (const flag of ['--adjacency', '--no-hints']) {
      const { status, stderr } = await exportPage('| A .\n', flag, '--to', 'svg');
      assert.deepEqual([status, stderr.includes(`${flag} is only for`)], [2, true]);
    }
  });

  it('refuses a puzzle with an error, and a choice of puzzles', async () => {
    for (const [text, cause] of [
      ['| A .\ngoal B at 0 0\n', /No piece has the name B/],
      ['field a\n| A .\nfield b\n| B .\n', /has 2 puzzles\. Pick one with --field/],
    ] as const) {
      const { status, stdout, stderr } = await exportPage(text);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, cause);
    }
  });
});
