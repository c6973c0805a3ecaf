import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runRects } from '../support/cli';
import { LayoutPointer } from '../support/layout-pointer';
import { describeInEditor, eventually } from './harness';

const example = (name: string) => readFileSync(`docs/examples/village/${name}`);

describeInEditor('a level in the editor', (editor) => {
  it('is drawn with its art, and warns of a spawn that is dragged into a wall', async () => {
    const clean = example('village.tmx')
      .toString()
      .replace(/ *<object id="11"[^]*(?= <\/objectgroup>)/, '');
    editor.write('tiles.png', example('tiles.png'));
    await editor.open('rules.rects', example('rules.rects'));
    await editor.open('village.tmx', clean);
    await editor.openPreview();
    const canvas = editor.preview.locator('canvas');
    const pointer = new LayoutPointer(canvas, [384, 224]);
    await editor.preview.getByText('None in this').first().waitFor();

    // The canvas cannot be read back once it has an image from the workspace, so compare pictures.
    const art = editor.preview.getByRole('button', { name: 'Art' });
    await art.click();
    const plain = await canvas.screenshot();
    await art.click();
    await eventually(async () =>
      assert.ok((await canvas.screenshot()).length > 1.5 * plain.length),
    );
    assert.equal(await editor.preview.getByText('art is not drawn').count(), 0);

    await pointer.drag([136, 120], [145, 110], [152, 104]);
    const moved = clean.replace('x="136" y="120"', 'x="152" y="104"');
    await editor.waitForText(moved);
    const message =
      'spawn hero (id 6) overlaps the solid tile of walls at column 9, row 6 (at the point 152,104).';
    const line = moved.split('\n').findIndex((it) => it.includes('"hero"'));
    const shown = (vscode) =>
      vscode.languages
        .getDiagnostics()
        .flatMap(([uri, all]) => (uri.path.endsWith('village.tmx') ? all : []))
        .map((it) => [it.range.start.line, it.message]);
    await eventually(async () => assert.deepEqual(await editor.evaluate(shown), [[line, message]]));

    await editor.press('ControlOrMeta+S');
    await eventually(() =>
      assert.equal(readFileSync(path.join(editor.workspace, 'village.tmx'), 'utf8'), moved),
    );
    const { status, stdout } = await runRects(['check', 'village.tmx'], { cwd: editor.workspace });
    assert.equal(status, 1);
    assert.ok(
      stdout.startsWith(`village.tmx:${line + 1}:3: warning overlap: ${message}\n`),
      stdout,
    );
  });
});
