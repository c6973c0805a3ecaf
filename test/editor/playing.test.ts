import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { STEPS } from '../../core/puzzle';
import { finish, solve } from '../../core/solver';
import { openPage } from '../support/chromium';
import { BLUE, Board, GREEN, PHONE, RED, YELLOW } from '../support/player';
import { firstPuzzleOf } from '../support/puzzles';
import { describeInEditor, eventually } from './harness';

const corner = 'field corner\n  | A . .\n  | # # .\n  | B . .\n  goal A at 2 2\n';

describeInEditor('playing in the editor', (editor) => {
  async function preview(text: string) {
    await editor.open('puzzle.rects', text);
    return new Board(editor.page, text, await editor.openPreview());
  }

  it('rotates a row that is dragged, and keeps it so over a reload', async () => {
    const board = await preview(readFileSync('samples/slide-board.rects', 'utf8'));
    const topRow = [0, 1, 2, 3, 4].map((x): [number, number] => [x, 0]);
    await board.showsColors(topRow, [RED, BLUE, YELLOW, GREEN, RED]);
    await board.drag([1, 0], [3.2, 0]);
    await board.showsColors(topRow, [GREEN, RED, RED, BLUE, YELLOW]);

    await editor.reload();
    await board.canvas.waitFor();
    await board.showsMoves('Row 0 right 2');
  });

  it('keeps the game when a new file is saved, and does not pass it to the next', async () => {
    const klotski = readFileSync('samples/klotski.rects', 'utf8');
    const board = new Board(editor.page, klotski, editor.preview);
    const openAndPlay = async () => {
      await editor.execute('rects.newFileFromSample', 'klotski.rects');
      await board.showsScore(0, 81, 81);
      await board.drag([0, 4], [1, 4]);
      await board.showsMoves('P right 1');
    };
    await openAndPlay();
    await editor.select('klotski');
    await editor.execute('workbench.action.revertAndCloseActiveEditor');
    await editor.preview.getByText('The file is closed').waitFor();
    await openAndPlay();

    await editor.press('ControlOrMeta+S');
    const fileName = editor.page.locator('.quick-input-box input');
    await eventually(async () => assert.match(await fileName.inputValue(), /Untitled-1.rects$/));
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await editor.page.getByRole('tab', { name: 'Preview Untitled-1.rects' }).waitFor();
    await editor.waitForText(klotski);
    await board.showsMoves('P right 1');
  });

  it('saves a win as a test, which passes in the Test Explorer', async () => {
    const board = await preview(corner);
    await board.showsScore(0, 2, 2);
    await board.drag([0, 0], [2, 0]);
    await board.drag([2, 0], [2, 2]);
    await board.says(/^Solved in 2 moves: the fewest possible!$/);

    await board.button('Save as test').click();
    await editor.waitForText(/test "solved in 2 moves"\n +move A right 2\n +move A down 2\n/);
    await editor.page.locator('.testing-run-glyph').first().waitFor();
    await editor.execute('workbench.view.testing.focus');
    await editor.execute('testing.runAll');
    await editor.page.locator('.test-explorer').getByText('1/1').waitFor();
  });

  it('makes a position the start, which Undo edit takes back', async () => {
    const board = await preview(corner);
    await board.drag([0, 0], [2, 0]);
    await board.button('Use as start').click();
    await editor.waitForText(corner.replace('A . .', '. . A'));
    await board.showsScore(0, 1, 1);
    await board.button('Undo edit').click();
    await editor.waitForText(corner);
    await board.showsScore(1, 2, 1);
  });

  it('plays the solution from its code lens', async () => {
    await editor.open('puzzle.rects', corner);
    await editor.page.locator('.codelens-decoration').getByText('Show solution').click();
    const board = new Board(editor.page, corner, editor.preview);
    await board.canvas.waitFor();
    await board.says(/^Solved in 2 moves/);
  });

  it('leads from an empty file, by painting and generating, to a game of 20 levels', async () => {
    await editor.open('tilt.rects', '');
    await editor.execute('rects.showPreviewToSide');
    const board = new Board(editor.page, '', editor.preview);
    await board.button('Design a puzzle').click();
    await editor.preview.getByLabel('Rule').selectOption('tilt');
    await editor.waitForText(/slide=tilt/);
    board.text = await editor.text();
    const paint = async (tool: string, ...spots: [number, number][]) => {
      await board.button(tool).click();
      await board.drag(...spots);
    };
    await paint('Hole', [2, 2]);
    await paint('Tile', [0, 2]);
    await paint('Block', [4, 4]);
    await paint('Goal', [0, 2], [2, 2]);
    await paint('Wall', [4, 0]);
    await editor.waitForText(/\| \. \. \. \. #/);
    await editor.press('ControlOrMeta+Z');
    await editor.waitForText(
      /\| \. \. \. \. \.\n.*\n {2}\| 1 [^]* A\n {2}hole 2 2\n {2}goal 1 gone\n/,
    );
    await editor.preview.getByText('Solvable in 1 move').waitFor();

    await editor.run('Rects: Generate Levels…');
    await editor.answer('20', '2..8', '4');
    await eventually(
      async () => assert.equal((await editor.text()).match(/ par=/g)?.length, 20),
      120,
    );
    await editor.run('Rects: Export…');
    await editor.pick('A game of all 20 levels');
    await editor.pickPlayerOptions();
    const file = path.join(editor.workspace, 'game.html');
    const fileName = editor.page.locator('.quick-input-box input');
    await eventually(async () => assert.match(await fileName.inputValue(), /\.html$/));
    await fileName.fill(file);
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await eventually(() => assert.match(readFileSync(file, 'utf8'), /<\/html>/));

    const levels = (await editor.text()).split('\n\n');
    const page = await openPage(editor.page.context().browser()!, { ...PHONE, offline: true });
    await page.goto(pathToFileURL(file).href);
    assert.equal(await page.getByRole('heading').textContent(), 'game');
    await page.getByRole('link', { name: 'Play' }).tap();
    for (const [at, level] of levels.slice(0, 3).entries()) {
      await page.getByRole('heading', { name: `Level ${at + 1} of 20` }).waitFor();
      const game = new Board(page, level);
      const verdict = finish(solve(firstPuzzleOf(level).check.puzzle!, 'quick'));
      assert.equal(verdict.outcome, 'solved');
      for (const { direction } of verdict.solution) {
        const { x, y } = STEPS[direction];
        await game.dragByFinger([2, 2], [2 + x, 2 + y]);
      }
      await game.button('Next level').tap();
    }
    await page.getByRole('link', { name: 'Levels' }).tap();
    await page.reload();
    await page.getByText('3 of 20 levels solved, 3 at par.').waitFor();
    await page.context().close();
  });
});
