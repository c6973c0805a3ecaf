import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import path from 'node:path';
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
  it('get a verdict that follows the text', async () => {
    await editor.open('corridor.rects', corridor);
    await editor.lens('Solvable in 1 move').waitFor();
    await editor.lens('Show solution').waitFor();

    await editor.select('2 0');
    await editor.type('3 0');
    await editor.lens('Unsolvable').waitFor();
  });

  it('can be searched further, until that is cancelled', async () => {
    await editor.configure('rects.solver.liveLimit', 100);
    await editor.open('huge.rects', hugePuzzle());
    await editor.pressLens('Search further', 'Cancel');
    await editor.page
      .locator('.statusbar')
      .getByText(/positions, at least/)
      .waitFor();
    await editor.pressLens('Cancel', 'Search stopped at its limit');
  });

  it('are templates for levels, of which a cancel keeps those that are found', async () => {
    await editor.open(
      'ice.rects',
      'field ice slide=glide\n| A . . .\n| . B . .\n| . . . .\ngoal A at 2 1\n',
    );
    await editor.run('Rects: Generate Levels…');
    await editor.answer('900', '1..500', '4');
    const progress = editor.notification(/Generating levels: [1-9]/);
    await progress.getByRole('button', { name: 'Cancel' }).click();

    await editor.waitForText(/^field .* par=\d+/m);
    await editor.notification(/900/).waitFor();
  });

  it('must be imported before they are templates', async () => {
    await editor.open('one.xsb', '#####\n#@$.#\n#####\n');
    await editor.run('Rects: Generate Levels…');
    await editor.notification('run Rects: Import… first').waitFor();
  });

  it('have their tests in the Test Explorer, where a failure names the cells and shows both pictures', async () => {
    await editor.open('corridor.rects', corridor);
    await editor.lens('Solvable').waitFor();
    await editor.page.locator('.testing-run-glyph').first().waitFor();
    await editor.execute('workbench.view.testing.focus');
    await editor.execute('testing.runAll');
    await editor.page.locator('.test-explorer').getByText('1/2').waitFor();

    await editor.page.locator('.test-error-content-widget', { hasText: '2 cells differ' }).click();
    await editor.page.getByRole('treeitem', { name: 'Compare the pictures' }).first().click();
    const pictures = editor.page.locator('.monaco-diff-editor .view-lines');
    await eventually(async () => {
      const shown = (await pictures.allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');
      assert.match(shown, /\| \. \. A B[^]*\| \. A \. B/);
    });
  });

  it('keep the Test Explorer true as files of one name are renamed and deleted', async () => {
    const inWorkspace = (name: string) => path.join(editor.workspace, name);
    const files = editor.page.locator('.test-explorer .monaco-list-row[aria-level="1"]');
    const showsFolders = (...expected: string[]) =>
      eventually(async () => {
        const folders = (await files.allInnerTexts()).map((row) => /\/(\w+)/.exec(row)?.[1]);
        assert.deepEqual(folders.sort(), expected);
      });
    for (const folder of ['easy', 'hard', 'other']) editor.write(`${folder}/level.rects`, corridor);
    // No file is open, so the folder alone has to bring the tests up.
    await editor.reload();
    await editor.page.getByRole('tab', { name: 'Testing' }).click();
    await showsFolders('easy', 'hard', 'other');
    await editor.open('hard/level.rects', corridor);

    renameSync(inWorkspace('easy'), inWorkspace('gentle'));
    await showsFolders('gentle', 'hard', 'other');
    rmSync(inWorkspace('hard/level.rects'));
    await showsFolders('gentle', 'other');
  });
});
