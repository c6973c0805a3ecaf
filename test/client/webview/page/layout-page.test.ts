import assert from 'node:assert/strict';
import { describeInChromium } from '../../../support/chromium';
import { LayoutPointer } from '../../../support/layout-pointer';
import { accessibilityViolations } from '../../../support/preview';
import { openExported } from './exported';

const NAME = '</script><img src=x onerror=alert(1)>';
const PLAN = `let door = 20
field "${NAME}" 100x100 unit=m
  rect wall-above 50 0 4 40
  rect wall-below 50 (40 + door) 4 (60 - door)
  rect "${NAME}" 10 10 20 18
  rect bed 80 80 30 10
`;

describeInChromium("a layout's exported page", (newPage) => {
  it('shows problems, probes, slides and resets, offline and with names as text', async () => {
    const { page, trouble } = await openExported(await newPage(), PLAN);
    const pointer = new LayoutPointer(page.locator('canvas'));
    assert.equal(await page.getByRole('heading', { level: 1 }).textContent(), NAME);
    await page.getByRole('option', { name: /^bed / }).waitFor();

    await pointer.drag([5, 50], [20, 20]);
    await page.getByRole('region', { name: 'Probe' }).getByText(NAME).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Slide' }).click();
    await pointer.drag([20, 20], [90, 20]);
    const left = page.getByRole('textbox', { name: 'Left' });
    assert.equal(await left.inputValue(), '30');
    await page.getByRole('button', { name: 'Reset' }).click();
    assert.equal(await left.inputValue(), '10');

    await page.getByRole('button', { name: 'Zoom in' }).click();
    await page.getByText('150%').waitFor();
    assert.equal(await page.getByRole('button', { name: /Draw|Delete|Keep/ }).count(), 0);
    assert.equal(await page.locator('img').count(), 0);
    assert.deepEqual(trouble, []);
  });

  it('fits a phone in the dark, and works by touch', async () => {
    const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
    const { page, trouble } = await openExported(
      await newPage({ ...phone, colorScheme: 'dark' }),
      PLAN,
      '--set',
      'door=30',
    );
    const door = page.getByRole('textbox', { name: 'door' });
    assert.equal(await door.inputValue(), '30');
    await page.getByRole('slider', { name: 'door' }).tap({ position: { x: 20, y: 10 } });
    assert.ok(Number(await door.inputValue()) < 20);
    await page.getByRole('option').first().tap();
    await page.getByRole('region', { name: 'Selection' }).getByText('bed').waitFor();
    const rightmost = await page
      .locator('button, input')
      .evaluateAll((all) => Math.max(...all.map((it) => it.getBoundingClientRect().right)));
    assert.ok(rightmost <= 360);
    assert.deepEqual(trouble, []);
    assert.deepEqual(await accessibilityViolations(page), []);
  });
});
