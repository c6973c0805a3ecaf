import assert from 'node:assert/strict';
import { describeInFirefox } from '../../../support/firefox';
import { addressOfPage, LEVELS } from './exported';

describeInFirefox('an exported pack in Firefox', (newPage) => {
  it('is drawn, played by mouse and keys, solved, and kept over a reload', async () => {
    const page = await newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const shows = (text: string) =>
      page.waitForFunction(
        `document.querySelector('main').textContent.includes(${JSON.stringify(text)})`,
      );
    await page.goto(await addressOfPage(LEVELS.join(''), '--all'));
    await page.click('a.primary');
    await shows('Level 1 of 3');
    // The red piece, and the dark hole.
    await page.waitForFunction(`(() => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const colors = new Set(new Uint32Array(data.buffer));
      return colors.has(0xff3f33d6) && colors.has(0xff0a0807);
    })()`);

    await page.mouse.move(250, 300);
    await page.mouse.down();
    await page.mouse.move(350, 300, { steps: 3 });
    await page.mouse.up();
    await page.click('[aria-label=Hint]');
    await shows('Hint: Tilt down.');
    await page.keyboard.press('ArrowDown');
    await shows('Solved in 2 moves: the fewest possible!');
    await page.keyboard.press('Enter');
    await shows('Level 2 of 3');

    await page.reload();
    await page.click('a[href="#"]');
    await shows('1 of 3 levels solved, 1 at par.');
    assert.deepEqual(errors, []);
  });
});
