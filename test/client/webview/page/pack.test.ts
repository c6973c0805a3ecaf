import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { describeInChromium } from '../../../support/chromium';
import { PHONE, RED } from '../../../support/player';
import { accessibilityViolations } from '../../../support/preview';
import { LEVELS, openExported } from './exported';

const pack = LEVELS.join('');

async function listed(page: Page) {
  const links = page.getByRole('list', { name: 'Levels' }).getByRole('link');
  await links.first().waitFor();
  return links.evaluateAll((all) => all.map((it) => it.textContent!.trim()));
}

/** The controls that a finger could miss, or that are cut off. */
const badTargets = (page: Page) =>
  page.locator('a:visible, button:visible').evaluateAll((all) =>
    all.flatMap((it) => {
      const { width, height, right, bottom } = it.getBoundingClientRect();
      const isGood = Math.min(width, height) >= 44 && right <= innerWidth && bottom <= innerHeight;
      return isGood ? [] : it.outerHTML;
    }),
  );

describeInChromium('a pack on a phone', (newPage) => {
  it('is played level by level offline, and has kept the progress after a reload', async () => {
    const { page, board, trouble } = await openExported(await newPage(PHONE), pack, '--all');
    assert.equal(await page.getByRole('heading').textContent(), 'Puzzles');
    await page.getByRole('link', { name: 'Play' }).tap();
    await board.showsScore(0, 2, '–');
    await board.dragByFinger([1, 0], [2, 0]);
    await board.dragByFinger([1, 0], [1, 1]);
    await board.showsScore(2, 2, 2);
    await board.button('Next level').tap();

    await page.getByRole('heading', { name: 'Level 2 of 3 traffic' }).waitFor();
    board.text = LEVELS[1];
    await board.dragByFinger([2, 0], [2, 1]);
    await board.dragByFinger([0, 0], [1, 0]);
    await board.dragByFinger([1, 0], [3.2, 0]);
    await board.says(/^Solved in 3 moves! It can be done in 2\.$/);
    await board.button('Next level').tap();
    await page.getByRole('heading', { name: 'Level 3 of 3' }).waitFor();
    await board.button('Solve').tap();
    await board.says(/^Solved/);

    await page.reload();
    await page.getByRole('link', { name: 'Levels' }).tap();
    assert.deepEqual(await listed(page), [
      'Level 1 solved at par, best 2 · par 2',
      'Level 2 traffic solved, best 3 · par 2',
      'Level 3 crates par 1',
    ]);
    await page.getByText('2 of 3 levels solved, 1 at par.').waitFor();
    await page.getByRole('link', { name: 'Continue with level 3' }).tap();
    await board.showsScore(0, 1, '–');
    await page.goBack();
    await listed(page);
    assert.deepEqual(trouble, []);
  });

  it('works where the browser keeps nothing, and says so', async () => {
    const page = await newPage(PHONE);
    await page.addInitScript(`Object.defineProperty(window, 'localStorage', {
      get() { throw new DOMException('Denied', 'SecurityError'); } })`);
    const { board, trouble } = await openExported(page, pack, '--all');
    await page.getByText('only until you close the page').waitFor();
    await page.getByRole('link', { name: /^Level 3/ }).tap();
    await board.canvas.press('ArrowRight');
    await board.button('All levels').tap();
    assert.match((await listed(page))[2]!, /solved at par/);
    assert.deepEqual(trouble, []);
  });

  it('has a large board and large targets, upright and sideways, and passes axe-core', async () => {
    const { page, board } = await openExported(await newPage(PHONE), pack, '--all');
    assert.deepEqual([await badTargets(page), await accessibilityViolations(page)], [[], []]);
    await page.getByRole('link', { name: 'Play' }).tap();
    await board.canvas.press('ArrowRight');
    const upright = await board.canvas.boundingBox();
    await board.press('ArrowDown');
    await board.says(/^Solved/);
    assert.deepEqual(await board.canvas.boundingBox(), upright);
    for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
      await page.setViewportSize(viewport);
      assert.deepEqual([await badTargets(page), await accessibilityViolations(page)], [[], []]);
      const { width, height } = (await board.canvas.boundingBox())!;
      assert.ok(Math.min(width, height) >= 330, `${width} by ${height}`);
    }
  });

  it('takes the piece that a swipe just misses, and never pans the board', async () => {
    const text = '| 1 . . .\n| . . . .\n| . . . 2\n';
    const { board } = await openExported(await newPage(PHONE), text);
    await board.dragByFinger([2, 1], [1, 1.5], [0, 2]);
    await board.showsColors([[0, 0]], [RED]);
    await board.dragByFinger([0, 0.65], [1, 0.65], [2, 0.65]);
    await board.showsColors([[2, 0]], [RED]);
  });

  const tilting = [1, 2, 3, 4, 5, 6, 7, 8]
    .map((piece) => `field slide=tilt\n| ${piece} . .\n| . . .\ngoal ${piece} at 2 1\n`)
    .join('');

  it('takes a tap that comes right after a quick swipe', async () => {
    const { page, board } = await openExported(await newPage(PHONE), tilting, '--all');
    await page.getByRole('link', { name: 'Play' }).tap();
    for (let next = 2; next <= 8; next++) {
      await board.dragByFinger([0, 0], [2, 0]);
      await board.dragByFinger([2, 0], [2, 1]);
      await board.button('Next level').tap();
      await page.getByRole('heading', { name: `Level ${next} of 8` }).waitFor();
    }
  });

  it('still offers the next level after one swipe too many', async () => {
    const { page, board } = await openExported(await newPage(PHONE), tilting, '--all');
    await page.getByRole('link', { name: 'Play' }).tap();
    await board.dragByFinger([0, 0], [2, 0]);
    await board.dragByFinger([2, 0], [2, 1]);
    await board.dragByFinger([2, 0], [2, 1]);
    await board.dragByFinger([2, 1], [0, 1]);
    await board.showsScore(2, 2, 2);
    await board.button('Next level').tap();
    await page.getByRole('heading', { name: 'Level 2 of 8' }).waitFor();
  });

  it('draws each level in the list, and never tells a phone to press a key', async () => {
    const { page, board } = await openExported(await newPage(PHONE), pack, '--all');
    await page.waitForFunction(
      `[...document.querySelectorAll('.thumbnail')].filter((it) => it.width > 1).length === 3`,
    );
    const pictures = await page
      .locator('.thumbnail')
      .evaluateAll((all) => all.map((it) => it.toDataURL()));
    assert.equal(new Set(pictures).size, 3);
    await page.getByRole('link', { name: 'Play' }).tap();
    await board.says(/^Drop the red piece \(1\) into a hole\. Swipe to tilt the board\.$/);
  });

  it('lets Enter put the winning piece down before it presses "Next level"', async () => {
    const { page, board } = await openExported(
      await newPage(),
      'field\n| A . B\ngoal A at 1 0\n'.repeat(2),
      '--all',
    );
    await page.getByRole('link', { name: 'Play' }).click();
    await board.canvas.press('Enter');
    await board.press('ArrowRight', 'Enter');
    await board.says(/^Solved/);
    assert.match(page.url(), /#1$/);
    await board.press('Enter');
    await page.getByRole('heading', { name: 'Level 2 of 2' }).waitFor();
  });

  it('holds the board that its levels share, though that is not a level', async () => {
    const shared = 'field ice slide=glide\n| . . . .\nstop 2 0\n';
    const levels =
      'field like=ice\n| A . . .\ngoal A at 3 0\nfield like=ice\n| . . . A\ngoal A at 2 0\n';
    const { page, board } = await openExported(await newPage(PHONE), shared + levels, '--all');
    assert.deepEqual(await listed(page), ['Level 1', 'Level 2']);
    await page.getByRole('link', { name: 'Play' }).tap();
    await board.showsScore(0, 2, '–');
  });
});
