import assert from 'node:assert/strict';
import { hugePuzzle } from '../support/puzzles';
import { describeInEditor, eventually } from './harness';

const corridor = `field corridor
  | A . . B
  goal A at 2 0

  test "reaches the goal"
    move A right 2
    expect solved

  test "goes too short"
    move A right
    expect
    | . . A B
`;

describeInEditor('puzzles in the editor', (editor) => {
  const lens = (text) => editor.page.locator('.codelens-decoration').getByText(text);

  // The editor drops a click on a lens that it is replacing, so press until it has taken effect.
  const press = (text, outcome) =>
    eventually(async () => {
      if (await lens(text).isVisible()) await lens(text).click({ timeout: 2000 });
      await lens(outcome).waitFor({ timeout: 2000 });
    });

  it('get a verdict that follows the text', async () => {
    await editor.open('corridor.rects', corridor);
    await lens('Solvable in 1 move').waitFor();
    await lens('Show solution').waitFor();

    await editor.select('2 0');
    await editor.type('3 0');
    await lens('Unsolvable').waitFor();
  });

  it('can be searched further, until that is cancelled', async () => {
    await editor.configure('rects.solver.liveLimit', 100);
    await editor.open('huge.rects', hugePuzzle());
    await press('Search further', 'Cancel');
    await editor.page
      .locator('.statusbar')
      .getByText(/positions, at least/)
      .waitFor();
    await press('Cancel', 'Search stopped at its limit');
  });

  it('have their tests in the Test Explorer, where a failure shows both pictures', async () => {
    await editor.open('corridor.rects', corridor);
    await lens('Solvable').waitFor();
    await editor.page.locator('.testing-run-glyph').first().waitFor();
    await editor.execute('workbench.view.testing.focus');
    await editor.execute('testing.runAll');
    await editor.page.locator('.test-explorer').getByText('1/2').waitFor();

    await editor.page.locator('.test-error-content-widget').click();
    const pictures = editor.page.locator('.monaco-diff-editor .view-lines');
    await eventually(async () => {
      const shown = (await pictures.allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');
      assert.match(shown, /\| \. \. A B[^]*\| \. A \. B/);
    });
  });
});
