import assert from 'node:assert/strict';
import { describeInChromium } from '../../support/chromium';
import { Board } from '../../support/player';
import { PreviewPage } from '../../support/preview';

const TWO_FIELDS = 'field a\nrect 0 0 1 1\nfield b\nrect 0 0 1 1\nrect 2 2 1 1\n';

describeInChromium("the preview's frame", (newPage) => {
  const open = async (text: string) => PreviewPage.open(await newPage(), text);
  const labelOf = (preview: PreviewPage) => preview.canvas.getAttribute('aria-label');

  it('follows the cursor and the picker, and remembers the field', async () => {
    const preview = await open(TWO_FIELDS);
    await preview.moveCursor(3);
    await preview.reload();
    assert.equal(await labelOf(preview), 'Layout with 2 rectangles');

    await preview.page.getByRole('combobox').selectOption('a');
    await preview.settled();
    assert.equal(await labelOf(preview), 'Layout with 1 rectangle');
    assert.deepEqual(preview.received.slice(-2), [
      { type: 'showing', uri: 'untitled:test', field: 0 },
      { type: 'reveal', line: 0, character: 0 },
    ]);
  });

  it('marks the fields that have a warning or an error', async () => {
    const { page } = await open(`${TWO_FIELDS}rect 0 0 1 1\nfield c\n| A\ngoal B at 0 0\n`);
    assert.deepEqual(await page.locator('option').allTextContents(), ['a', '⚠ b', '⚠ c']);
  });

  it('keeps a game with its field when another comes or goes above it', async () => {
    const text = 'field yard\n| A . .\n';
    const preview = await open(text);
    const board = new Board(preview.page, text);
    await board.drag([0, 0], [2, 0]);
    const top = { line: 0, character: 0 };
    await preview.type({ range: { start: top, end: top }, text: 'field extra\n| A . .\n' });
    await board.showsMoves('A right 2');
    await preview.moveCursor(0);
    await board.showsMoves();

    await preview.type({ range: { start: top, end: { line: 2, character: 0 } }, text: '' });
    await board.showsMoves('A right 2');
  });

  it('finds one of 50,000 fields without listing them all', async () => {
    const fields = Array.from({ length: 50_000 }, (_, n) => `field level-${n}\nrect 0 0 1 1\n`);
    const { page } = await open(fields.join(''));
    assert.equal(await page.locator('option').count(), 102);
    assert.equal(await page.locator('option').last().textContent(), '49,899 later…');
    await page.getByRole('searchbox').fill('Level-43210');
    await page.keyboard.press('Enter');
    assert.equal(await page.getByRole('combobox').inputValue(), '43210');
  });

  it('asks for the whole text again, once, when it has missed a version', async () => {
    const preview = await open(TWO_FIELDS);
    preview.version++;
    await preview.type({ text: 'rect 0 0 1 1\n'.repeat(3) });
    assert.equal(preview.received.filter(({ type }) => type === 'resend').length, 1);
    assert.equal(await labelOf(preview), 'Layout with 3 rectangles');
  });

  it('says what to do with an empty file, and when the file is closed', async () => {
    const preview = await open('// nothing\n');
    await preview.page.getByText('Nothing to draw yet').waitFor();
    await preview.type({ text: TWO_FIELDS });
    assert.equal(await labelOf(preview), 'Layout with 1 rectangle');
    await preview.send({ type: 'close' });
    await preview.page.getByText('The file is closed').waitFor();
  });

  it('gives the canvas a pixel for each of the screen', async () => {
    const page = await newPage({ viewport: { width: 500, height: 400 }, deviceScaleFactor: 2 });
    const preview = await PreviewPage.open(page, 'field 1000000 1000000');
    assert.equal(await preview.canvas.getAttribute('width'), '1000');
  });
});
