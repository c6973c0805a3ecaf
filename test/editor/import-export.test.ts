import assert from 'node:assert/strict';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { importFixture, readImportFixture } from '../support/importing';
import { describeInEditor, eventually } from './harness';

describeInEditor('import and export in the editor', (editor) => {
  const notification = (text: string) => editor.notification(text);

  async function importFromExplorer(name: string) {
    await editor.execute('workbench.files.action.refreshFilesExplorer');
    await editor.evaluate(
      (vscode, file) => vscode.commands.executeCommand('revealInExplorer', vscode.Uri.file(file)),
      path.join(editor.workspace, name),
    );
    await editor.page.getByRole('treeitem', { name }).click({ button: 'right' });
    await editor.page.getByRole('menuitem', { name: 'Rects: Import…' }).hover();
    await editor.press('Enter');
  }

  const pathInput = () => editor.page.locator('.quick-input-widget input[type=text]');

  /** Exports under the name that the dialog offers, and gives the file's text. */
  async function exportAs(choice: string, name: string) {
    await editor.run('Rects: Export…');
    await editor.pick(choice);
    if (choice.startsWith('A game')) await editor.pickPlayerOptions();
    await eventually(async () => assert.equal(path.basename(await pathInput().inputValue()), name));
    const file = await pathInput().inputValue();
    await editor.press('Enter');
    await notification(`Exported ${name}.`).waitFor();
    return readFileSync(file, 'utf8');
  }

  it("imports a map from the Explorer's menu, beside its preview", async () => {
    cpSync(importFixture('.'), editor.workspace, { recursive: true });
    await importFromExplorer('level.tmx');

    await editor.waitForText(/rect chest +77 +74 +6 +12 tag=loot/);
    await editor.waitForSquiggles('warning', 2);
    await editor.preview.locator('canvas').first().waitFor();
    await notification(
      'level.tmx: Left out 1 shape: a .rects file holds only upright rectangles.',
    ).waitFor();
  });

  it('names a missing tileset as plain text, and goes to the object that needs it', async () => {
    editor.write(
      'level.tmx',
      readImportFixture('level.tmx').replace('parts/props.xml', '[x](command:y)'),
    );
    await importFromExplorer('level.tmx');

    const refusal = notification('There is no such file.');
    assert.match((await refusal.innerText()).replace('\u2060', ''), /tileset "\[x\]\(command:y\)"/);
    await refusal.getByRole('button', { name: 'Go to Line 21' }).click();
    await editor.page.locator('.statusbar', { hasText: 'Ln 21' }).waitFor();
  });

  it('imports a table from the palette, and exports it again', async () => {
    await editor.open('sizes.csv', readImportFixture('sizes.csv'));
    await editor.run('Rects: Import…');
    await eventually(async () => assert.match(await pathInput().inputValue(), /sizes\.csv$/));
    await editor.press('Enter');
    await editor.waitForText(/rect below/);
    await editor.preview.locator('canvas').first().waitFor();

    const table = await exportAs('A table of the rectangles', 'Untitled-1.csv');
    assert.match(table, /^\ufeffimage,/);
    assert.match(table, /^,,,,below,-0.5,0.5,2,1.5,$/m);
  });

  it('exports a picture of the field that the cursor is in, unless that has an error', async () => {
    await editor.open('plan.rects', 'field broken\nrect 0 0\nfield sound\nrect sofa 0 0 2 1\n');
    await editor.run('Rects: Export…');
    await editor.pick('A picture of broken');
    await notification('Fix line 2').waitFor();

    await editor.select('sofa');
    assert.match(await exportAs('A picture of sound', 'plan.svg'), />sofa</);
  });

  it('refuses a table that is not UTF-8, also when it is open', async () => {
    await editor.open('old.csv', Buffer.from('name,x,y,width,height\ncaf\xe9,0,0,1,1\n', 'latin1'));
    await editor.evaluate((vscode) =>
      vscode.commands.executeCommand('rects.import', vscode.window.activeTextEditor!.document.uri),
    );
    await notification('It is not UTF-8 text.').waitFor();
  });

  it('exports the file and the field that the preview shows', async () => {
    await editor.open('plan.rects', 'field one\nrect 0 0 1 1\nfield two\nrect sofa 0 0 2 1\n');
    await editor.select('sofa');
    await editor.openPreview();
    await editor.preview.getByText('sofa').first().waitFor();
    await editor.open('notes.txt', 'These hide the text.');
    await editor.page.getByRole('tab', { name: 'Preview plan.rects' }).click();
    assert.match(await exportAs('A picture of two', 'plan.svg'), />sofa</);
  });

  it('exports the table in the active tab, and not the file beside it', async () => {
    await editor.open('plan.rects', 'rect sofa 0 0 2 1\n');
    await editor.openPreview();
    await editor.open('boxes.csv', 'name,x,y,w,h\ncrate,0,0,2,1\n');
    assert.match(await exportAs('A picture of', 'boxes.csv.svg'), />crate</);
  });

  it('says so when an export cannot be written', async () => {
    await editor.open('plan.rects', 'rect 0 0 1 1\n');
    // It leads into a folder that is not there, which stops even a user who may write anywhere.
    symlinkSync('gone/plan.svg', path.join(editor.workspace, 'plan.svg'));
    await editor.run('Rects: Export…');
    await editor.pick('A picture of');
    await eventually(async () => assert.match(await pathInput().inputValue(), /plan\.svg$/));
    await eventually(async () => {
      if (await pathInput().isVisible()) await editor.press('Enter');
      await notification('plan.svg could not be written.').waitFor({ timeout: 1000 });
    });
    assert.equal(await notification('Exported').count(), 0);
  });

  it('exports a pack as a page and as data', async () => {
    await editor.open('game.rects', 'field\n| A .\ngoal A at 1 0\n'.repeat(2));
    assert.match(await exportAs('A game of all 2 levels', 'game.html'), /<title>game</);
    assert.deepEqual(JSON.parse(await exportAs('JSON', 'game.json')).fields[0].cells, ['A', null]);
  });
});
