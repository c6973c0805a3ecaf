import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../support/vsix';
import { describeInEditor, eventually } from './harness';

const sample = (name: string) => readFileSync(path.join(root, 'samples', name), 'utf8');

describeInEditor('the first minute', (editor) => {
  it('leads from the walkthrough to a sample, with its warnings and its preview', async () => {
    await editor.run('Welcome: Open Walkthrough...');
    await editor.pick('Get Started with Rects');
    await editor.page.getByRole('button', { name: 'Open the Floor Plan' }).click();

    await editor.waitForText(sample('floor-plan.rects'));
    await editor.page.locator('.squiggly-warning').first().waitFor();
    await editor.preview.locator('canvas').first().waitFor();
  });

  it('offers the samples by title, and opens a copy', async () => {
    await editor.run('Rects: New File from Sample');
    await editor.pick('Klotski');

    await editor.waitForText(sample('klotski.rects'));
    assert.ok(
      await editor.evaluate((vscode) => vscode.window.visibleTextEditors[0].document.isUntitled),
    );
  });

  it('colours a rects block in Markdown, and nothing after it', async () => {
    const blocks = [
      '```rects\nrect door 0 0 1 1\n```',
      '- item\n\n  ```rects\n  rect listed 0 0 1 1\n  ```',
      '> ```rects\n> rect quoted 0 0 1 1\n> ```',
    ];
    await editor.open('notes.md', `prose\n\n${blocks.join('\n\n')}\n\nprobe\n`);
    const colourOf = (word: string) =>
      editor.page
        .locator('.view-line span span', { hasText: word })
        .last()
        .evaluate((token) => getComputedStyle(token).color);

    await eventually(async () => assert.notEqual(await colourOf('door'), await colourOf('prose')));
    for (const name of ['listed', 'quoted'])
      assert.equal(await colourOf(name), await colourOf('door'));
    assert.equal(await colourOf('probe'), await colourOf('prose'));
  });

  it("draws a rects block in Markdown's preview, or shows its first error", async () => {
    const blocks = ['rect wall 0 0 10 10\nrect "<b>door" 8 2 4 6', 'rect 0 0'];
    await editor.open('notes.md', blocks.map((it) => `~~~rects\n${it}\n~~~\n`).join('\n'));
    await editor.execute('markdown.showPreviewToSide');

    await editor.preview.locator('svg').getByText('wall overlaps "<b>door"').waitFor();
    await editor.preview.locator('.rects-error', { hasText: 'Line 1: ' }).waitFor();
  });
});
