import assert from 'node:assert/strict';
import { describeInEditor, eventually } from './harness';

const FLAT = `field flat 100x60
  rect wall-above 50  0  2 20
  rect wall-below 50 38  2 22
  rect study      60  0 40 60
  rect sofa       10 40 30 18

  route sofa into study
`;

describeInEditor('routes in the editor', (editor) => {
  it('turns a route into an error when its door is narrowed, and back when it is widened', async () => {
    await editor.open('flat.rects', FLAT);
    await editor.openPreview();
    const playRoute = (disabled: boolean) =>
      editor.preview.getByRole('button', { name: 'Play sofa into study', disabled }).waitFor();
    await playRoute(false);
    await editor.select('38  2 22');
    await editor.type('36  2 24');
    const message = 'the widest way is 16, between wall-above and wall-below, and it needs 18.';
    await eventually(async () =>
      assert.deepEqual(await editor.messagesIn('flat.rects'), [
        `7: sofa cannot reach study: ${message}`,
      ]),
    );
    await playRoute(true);
    await editor.keepPicture('route');

    await editor.select('36  2 24');
    await editor.type('38  2 22');
    await editor.waitForSquiggles('error', 0);
    await playRoute(false);
  });

  it('has each route as a test in the Test Explorer', async () => {
    await editor.open('flat.rects', `${FLAT}  route sofa into study within=5\n`);
    await editor.page.locator('.testing-run-glyph').first().waitFor();
    await editor.execute('workbench.view.testing.focus');
    await editor.execute('testing.runAll');
    await editor.page.locator('.test-explorer').getByText('1/2').waitFor();
    await editor.page.locator('.test-error-content-widget').waitFor();
  });
});
