import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeInChromium } from '../../../support/chromium';
import { folderWith, rects } from '../../../support/cli';
import { Board } from '../../../support/player';
import { accessibilityViolations } from '../../../support/preview';
import { hugePuzzle } from '../../../support/puzzles';

const maze = readFileSync('samples/maze.rects', 'utf8');

function exportPage(text: string, ...flags: string[]) {
  const cwd = folderWith({ 'puzzle.rects': text });
  return rects(['export', 'puzzle.rects', '--to', 'html', ...flags], { cwd });
}

describeInChromium('an exported page', (newPage) => {
  /** `trouble` gathers errors, breaches of the page's policy, and requests for anything else. */
  async function open(text: string, options = {}) {
    const { status, stdout, stderr } = exportPage(text);
    assert.equal(status, 0, stderr);
    const url = pathToFileURL(path.join(folderWith({ 'page.html': stdout }), 'page.html')).href;
    const page = await newPage({ offline: true, ...options });
    const trouble: unknown[] = [];
    page.on('pageerror', (error) => trouble.push(error));
    page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
    page.on('request', (request) => request.url() !== url && trouble.push(request.url()));
    await page.goto(url);
    return { page, trouble, board: new Board(page, text) };
  }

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

  it('can be played while its solver searches', async () => {
    const { board } = await open(hugePuzzle());
    await board.button('Hint').click();
    await board.button('Search further').click();
    await board.says(/^Searching further/);
    await board.drag([0, 0], [2, 0]);
    await board.showsMoves('Row 0 right 2');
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
  it('holds only the field that is picked', () => {
    const { stdout } = exportPage(
      'field "first level"\n| A .\nfield "second level"\n| B .\n',
      '--field',
      '1',
    );
    assert.ok(stdout.includes('second level') && !stdout.includes('first level'));
  });

  it('refuses a layout, a puzzle with an error, and a choice of puzzles', () => {
    for (const [text, cause] of [
      ['rect 0 0 1 1\n', /has no puzzle/],
      ['| A .\ngoal B at 0 0\n', /No piece has the name B/],
      ['field a\n| A .\nfield b\n| B .\n', /has 2 puzzles\. Pick one with --field/],
    ] as const) {
      const { status, stdout, stderr } = exportPage(text);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, cause);
    }
  });
});
