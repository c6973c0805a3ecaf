import assert from 'node:assert/strict';
import { skipForLackOf } from '../support/missing';
import { Board } from '../support/player';
import { hugePuzzle } from '../support/puzzles';
import { desktopOnly, eventually, hasCodeServer, keepScreenOf } from './harness';
import { WebEditor } from './harness/web-editor';

const corner = `field corner
  | A . .
  | # # .
  goal A at 2 1

  test "round the corner"
    move A right 2
    move A down
    expect solved
`;

const files = {
  'room.rects': 'rect wall 0 0 10 10\nrect door 8 2 4 6\n',
  'corner.rects': corner,
  'ice.rects': 'field ice slide=glide\n| A . . .\n| . B . .\n| . . . .\ngoal A at 2 1\n',
  'huge.rects': hugePuzzle(),
  'rules.rects': 'files "*.csv"\n',
  'boxes.csv': 'name,x,y,width,height\ncup,0,0,4,4\njug,2,2,4,4\n',
};

(desktopOnly ? describe.skip : describe)('VS Code for the Web', function () {
  this.timeout(240_000);
  const editor = new WebEditor();

  before(async function () {
    if (!hasCodeServer()) skipForLackOf('code-server and Chromium', this);
    await editor.start(files);
  });
  afterEach(async function () {
    if (this.currentTest?.state === 'failed') await keepScreenOf(editor, this.currentTest.title);
  });
  after(() => editor.stop());

  it('warns of an overlap until its fix is taken, with no Node and no shared memory', async () => {
    const globals = () => [typeof process, typeof SharedArrayBuffer];
    assert.deepEqual(await editor.evaluate(globals), ['undefined', 'undefined']);
    await editor.show('room.rects');
    await editor.waitForSquiggles('warning', 2);
    await editor.select('door');
    await editor.takeFix('Move');
    await editor.waitForSquiggles('warning', 0);
  });

  it('gives a verdict, plays a slide and runs a test', async () => {
    await editor.show('corner.rects');
    await editor.lens('Solvable in 2 moves').waitFor();
    const board = new Board(editor.page, corner, await editor.openPreview());
    await board.drag([0, 0], [2, 0]);
    await board.showsScore(1, 2, 1);

    await editor.execute('workbench.view.testing.focus');
    await editor.execute('testing.runAll');
    await editor.page.locator('.test-explorer').getByText('1/1').waitFor();
  });

  it('exports a page with its player', async () => {
    await editor.show('corner.rects');
    await editor.run('Rects: Export…');
    await editor.pick('A page that plays corner');
    await editor.pickPlayerOptions('Hint and Solve', 'Adjacency overlay');
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await editor.notification('Exported corner.html.').waitFor();
    assert.match(await editor.read('corner.html'), /script-src 'sha256-[\w+/]{43}='/);
    assert.match(await editor.read('corner.html'), /"adjacency":true,"hints":false/);
  });

  it('cancels a long search, and then solves again', async () => {
    await editor.configure('rects.solver.liveLimit', 100);
    await editor.show('huge.rects');
    await editor.pressLens('Search further', 'Cancel');
    await editor.page.locator('.statusbar', { hasText: /positions, at least/ }).waitFor();
    await editor.pressLens('Cancel', 'Search stopped at its limit');

    // The same thread has to be free for this.
    await editor.configure('rects.solver.liveLimit', 0);
    await editor.execute('rects.newFileFromSample', 'maze.rects');
    await editor.pressLens(/^Solve$/, 'Solvable in');
  });

  it('lists the samples', async () => {
    await editor.run('Rects: New File from Sample');
    await editor.pick('Floor plan');
    await editor.waitForText(/rect sofa/);
  });

  it('generates levels', async () => {
    await editor.show('ice.rects');
    await editor.run('Rects: Generate Levels…');
    await editor.answer('3', '2..4', '2');
    await editor.waitForText(/(par=\d[^]*){3}/);
  });

  it('checks the workspace', async () => {
    await editor.run('Rects: Check Workspace');
    await editor.notification('Checked 6 files: 1 with problems.').waitFor();
    assert.equal((await editor.messagesIn('boxes.csv')).length, 2);
  });

  it('allows an overlap in a table, and imports it', async () => {
    await editor.show('boxes.csv');
    await editor.select('jug');
    await editor.waitForSquiggles('warning', 2);
    await editor.takeFix('Allow jug');
    await editor.waitForSquiggles('warning', 0);
    await eventually(async () => assert.match(await editor.read('rules.rects'), /allow jug cup/));

    await editor.evaluate((vscode) =>
      vscode.commands.executeCommand('rects.import', vscode.window.activeTextEditor!.document.uri),
    );
    await eventually(async () => assert.match(await editor.text(), /rect jug 2 2 4 4/));
  });
});
