import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runRects } from '../support/cli';
import { LayoutPointer } from '../support/layout-pointer';
import { describeInEditor, eventually } from './harness';

const VILLAGE = 'docs/examples/village';

const FLAT = `field flat 100x60
  rect wall-above 50  0  2 20
  rect wall-below 50 38  2 22
  rect study      60  0 40 60
  rect sofa       10 40 30 18

  route sofa into study
`;

describeInEditor('levels and routes in the editor', (editor) => {
  const shows = (text: string | RegExp) => editor.preview.getByText(text).first().waitFor();

  it('draws a map with its art, and warns of a spawn point that is dragged into a wall', async () => {
    const map = readFileSync(`${VILLAGE}/village.tmx`, 'utf8').replace(
      / *<object id="(?!6")[^]*?(?= *<object| *<\/objectgroup)/g,
      '',
    );
    for (const name of ['rules.rects', 'tiles.png'])
      editor.write(name, readFileSync(`${VILLAGE}/${name}`));
    await editor.open('village.tmx', map);
    await editor.openPreview();
    await shows('None in this field');
    const canvas = editor.preview.locator('canvas');
    // The grass is green, as nothing else in a picture is.
    const greenShare = (element: HTMLCanvasElement) => {
      const { data } = element.getContext('2d')!.getImageData(0, 0, element.width, element.height);
      return (
        data.filter(
          (green, at) => at % 4 === 1 && green > data[at - 1] + 20 && green > data[at + 1] + 20,
        ).length /
        (data.length / 4)
      );
    };
    await eventually(async () => assert.ok((await canvas.evaluate(greenShare)) > 0.1));

    await new LayoutPointer(canvas, [384, 224]).drag([136, 120], [100, 140], [56, 168]);
    await editor.waitForSquiggles('warning', 1);
    await editor.keepPicture('map');
    const [warning] = await editor.messagesIn('village.tmx');
    const line = map.split('\n').findIndex((it) => it.includes('"hero"')) + 1;
    assert.match(warning, new RegExp(`^${line}: spawn hero .* solid tile of walls`));
    await editor.press('ControlOrMeta+S');
    await eventually(async () => {
      const { stdout } = await runRects([
        'check',
        path.join(editor.workspace, 'village.tmx'),
        '--format',
        'json',
      ]);
      assert.deepEqual(
        JSON.parse(stdout).files[0].diagnostics.map((it) => `${it.line}: ${it.message}`),
        [warning],
      );
    });
  });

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
