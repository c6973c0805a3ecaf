import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { LayoutPointer } from '../support/layout-pointer';
import { describeInEditor, eventually } from './harness';

const OVERLAPPING = `field room 100x100
  rect wall 10 10 40 40
  rect sofa 40 20 30 20 // too far left
`;
const FIXED = OVERLAPPING.replace('sofa 40', 'sofa 60');

describeInEditor('the preview of a layout', (editor) => {
  const pointer = () => new LayoutPointer(editor.preview.locator('canvas'));
  const shows = (text: string) => editor.preview.getByText(text).first().waitFor();

  it('fixes an overlap with a drag, and brings it back with one undo', async () => {
    await editor.open('room.rects', OVERLAPPING);
    await editor.waitForSquiggles('warning', 2);
    await editor.press('ControlOrMeta+K');
    await editor.press('V');
    await shows('wall and sofa overlap.');

    await pointer().drag([60, 30], [70, 30], [80, 30]);
    await editor.waitForText(FIXED);
    await editor.waitForSquiggles('warning', 0);
    await editor.press('ArrowDown');
    await editor.waitForText(FIXED.replace('60 20', '60 21'));

    for (const [keys, text] of [
      ['ControlOrMeta+Z', FIXED],
      ['ControlOrMeta+Z', OVERLAPPING],
      ['ControlOrMeta+Shift+Z', FIXED],
      ['ControlOrMeta+Z', OVERLAPPING],
    ]) {
      await editor.press(keys);
      await editor.waitForText(text);
    }
    await editor.waitForSquiggles('warning', 2);
    await shows('sofa, 30×20 at 40,20: overlaps wall');
    await editor.press('ArrowUp');
    await editor.waitForText(OVERLAPPING.replace('40 20', '40 19'));
    await editor.press('ControlOrMeta+S');
    const saved = () => readFileSync(path.join(editor.workspace, 'room.rects'), 'utf8');
    await eventually(() => assert.match(saved(), /40 19/));
  });

  it('undoes an Alt-drag and typing, and lets no key that follows at once reach the text', async () => {
    await editor.configure('window.menuBarVisibility', 'classic');
    await editor.open('room.rects', OVERLAPPING);
    await editor.openPreview();
    await editor.select('left');
    await editor.type('west');
    await editor.waitForText(OVERLAPPING.replace('left', 'west'));
    await pointer().hold([60, 30], [70, 30]);
    await editor.page.keyboard.down('Alt');
    await pointer().move([80, 30]);
    await pointer().release();
    await editor.page.keyboard.up('Alt');
    await editor.waitForText(FIXED.replace('left', 'west'));

    for (const key of ['ControlOrMeta+Z', 'r', 'ControlOrMeta+Z', 's']) await editor.press(key);
    await editor.preview.getByRole('button', { name: 'Slide', pressed: true }).waitFor();
    await editor.waitForText(OVERLAPPING);
  });

  it('selects both ways, and drops a drag when the text changes under it', async () => {
    await editor.open('room.rects', OVERLAPPING);
    await editor.openPreview();
    await editor.select('wall');
    await shows('wall, 40×40 at 10,10');
    await pointer().click([60, 30]);
    const cursorLine = (vscode) => vscode.window.visibleTextEditors[0].selection.active.line;
    await eventually(async () => assert.equal(await editor.evaluate(cursorLine), 2));

    await editor.press('Shift+PageUp');
    await editor.press('ArrowDown');
    await editor.waitForText(/wall 10 11.*sofa 40 21/s);
    await editor.press('ArrowUp');
    await editor.waitForText(OVERLAPPING);
    await shows('2 rectangles: overlapping each other');

    await pointer().hold([60, 30], [80, 30]);
    await editor.evaluate((vscode) =>
      vscode.window.visibleTextEditors[0].edit((edit) =>
        edit.insert(new vscode.Position(1, 0), '  rect lamp 0 0 5 5\n'),
      ),
    );
    await editor.preview.getByLabel('Layout with 3 rectangles').waitFor();
    await pointer().release();
    await shows('The text changed during the drag');
    assert.equal(await editor.text(), OVERLAPPING.replace('\n', '\n  rect lamp 0 0 5 5\n'));
  });

  it('keeps its selection and tool when it is hidden, and across a reload', async () => {
    await editor.open('room.rects', OVERLAPPING);
    await editor.openPreview();
    await pointer().click([60, 30]);
    await editor.preview.getByRole('button', { name: 'Slide' }).click();
    const isAsLeft = async () => {
      await shows('sofa, 30×20 at 40,20');
      await editor.preview.getByRole('button', { name: 'Slide', pressed: true }).waitFor();
    };

    await editor.evaluate(
      async (vscode, file) =>
        void (await vscode.window.showTextDocument(vscode.Uri.file(file), { viewColumn: 2 })),
      editor.write('notes.txt', 'notes'),
    );
    await editor.page.locator('iframe.webview:visible').waitFor({ state: 'hidden' });
    await editor.page.getByRole('tab', { name: 'Preview room.rects' }).click();
    await isAsLeft();

    await editor.execute('workbench.action.moveEditorToBelowGroup');
    await isAsLeft();
    await editor.select('wall');
    await shows('wall, 40×40 at 10,10');
    await editor.select('sofa');
    await isAsLeft();

    await editor.reload();
    await isAsLeft();
    await editor.select('sofa 40');
    await editor.type('sofa 60');
    await shows('sofa, 30×20 at 60,20: no warnings');
  });

  it('reflows a warehouse of 240 racks for one let, and keeps a dragged formula', async () => {
    const warehouse = readFileSync('samples/warehouse.rects', 'utf8');
    await editor.open('warehouse.rects', warehouse);
    await editor.openPreview();
    await shows('None in this field');
    const slider = editor.preview.getByRole('slider', { name: 'aisle' });
    await slider.fill('2.2');
    await editor.waitForText(warehouse.replace('aisle = 3.2', 'aisle = 2.2'));
    await shows('forklift');
    await eventually(async () =>
      assert.match((await editor.messagesIn('warehouse.rects')).join(), /forklift/),
    );
    await editor.press('ControlOrMeta+Z');
    await editor.waitForText(warehouse);
    await editor.waitForSquiggles('warning', 0);

    await new LayoutPointer(editor.preview.locator('canvas'), [68, 44]).drag(
      [30, 42.7],
      [30, 40.2],
      [30, 41.2],
    );
    await editor.waitForText(warehouse.replace('(row.bottom + 3)', '(row.bottom + 1.5)'));
  });

  it("pastes what was copied, through VS Code's own commands", async () => {
    await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await editor.open('room.rects', FIXED);
    await editor.openPreview();
    await pointer().click([80, 30]);
    await editor.press('ControlOrMeta+C');
    await editor.press('ControlOrMeta+V');
    await editor.waitForText(`${FIXED}  rect sofa-2 60 40 30 20 // too far left\n`);
  });

  it('cuts the duplicate when the keys follow each other at once', async () => {
    await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await editor.open('room.rects', FIXED);
    await editor.openPreview();
    await pointer().click([80, 30]);
    await editor.press('ControlOrMeta+D');
    await editor.press('ControlOrMeta+X');
    const copied = () => editor.page.evaluate('navigator.clipboard.readText()');
    await eventually(async () => assert.equal(await copied(), '  rect sofa-2 60 40 30 20\n'));
    await editor.waitForText(FIXED);
  });

  it('changes one attribute of a map with a drag, and follows its rules and templates', async () => {
    const map = `<map orientation="orthogonal" width="10" height="10" tilewidth="10" tileheight="10">
 <objectgroup name="things">
  <object id="1" name="wall" x="10" y="10" width="40" height="40"/>
  <object id="2" template="sofa.tx" x="40" y="20"/>
  <object id="3" x="0" y="0" width="1" height="1"/>
  <object id="4" x="99" y="99" width="1" height="1"/>
 </objectgroup>
</map>`;
    const template = (width) => `<template><object width="${width}" height="20"/></template>`;
    editor.write('sofa.tx', template(30));
    await editor.open('cave.tmx', map);
    await editor.openPreview();
    await shows('wall and id 2 overlap.');
    await editor.select('template=');
    await shows('id 2, 30×20 at 40,20');
    await pointer().drag([60, 30], [70, 30], [80, 30]);
    await editor.waitForText(map.replace('x="40"', 'x="60"'));

    editor.write('sofa.tx', template(35));
    await shows('id 2, 35×20 at 60,20');
    editor.write('rules.rects', 'files "*.tmx" gap=12');
    await shows('too close to wall');
  });

  it('draws labels over their image', async () => {
    editor.write('images/icon.png', readFileSync('media/icon.png'));
    await editor.open('labels/icon.txt', '0 0.5 0.5 0.4 0.4\n');
    await editor.openPreview();
    await editor.preview
      .getByRole('application', { name: 'Layout with 1 rectangle, over its image' })
      .waitFor();
  });

  it('can still undo after a new file is saved for the first time', async () => {
    await editor.evaluate(async (vscode, content) => {
      await vscode.window.showTextDocument(
        await vscode.workspace.openTextDocument({ language: 'rects', content }),
      );
    }, OVERLAPPING);
    await editor.openPreview();
    await pointer().drag([60, 30], [70, 30], [80, 30]);
    await editor.waitForText(FIXED);
    await editor.press('ControlOrMeta+S');
    const fileName = editor.page.locator('.quick-input-box input');
    await eventually(async () => assert.match(await fileName.inputValue(), /\.rects$/));
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await editor.page.getByRole('tab', { name: /^Preview .*\.rects/ }).waitFor();

    await pointer().click([90, 90]);
    await editor.press('ControlOrMeta+Z');
    await editor.waitForText(OVERLAPPING);
  });

  it('follows the active file, its field and its new name', async () => {
    await editor.open('room.rects', OVERLAPPING);
    await editor.openPreview();
    await editor.open(
      'two.rects',
      'field a\nrect 0 0 1 1\nfield b\nrect x 0 0 2 2\nrect 5 5 1 1\n',
    );
    await editor.preview.getByLabel('Layout with 1 rectangle').waitFor();
    await editor.select('rect x');
    await shows('x, 2×2 at 0,0');

    await editor.evaluate(async (vscode) => {
      const { uri } = vscode.window.visibleTextEditors[0].document;
      const edit = new vscode.WorkspaceEdit();
      edit.renameFile(uri, vscode.Uri.joinPath(uri, '../renamed.rects'));
      await vscode.workspace.applyEdit(edit);
    });
    await editor.page.getByRole('tab', { name: 'Preview renamed.rects' }).waitFor();
    await editor.preview.locator('canvas').waitFor();
  });
});
