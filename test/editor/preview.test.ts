import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { LayoutPointer } from '../support/layout-pointer';
import { describeInEditor, eventually } from './harness';

const OVERLAPPING = `field room 100x100
  rect wall 10 10 40 40
  rect sofa 40 20 30 20 // too far left
`;
const MENDED = OVERLAPPING.replace('sofa 40', 'sofa 60');

describeInEditor('the preview of a layout', (editor) => {
  const pointer = () => new LayoutPointer(editor.preview.locator('canvas'));
  const shows = (text: string) => editor.preview.getByText(text).first().waitFor();

  it('mends an overlap with a drag, and brings it back with one undo', async () => {
    await editor.open('room.rects', OVERLAPPING);
    await editor.waitForSquiggles('warning', 2);
    await editor.press('ControlOrMeta+K');
    await editor.press('V');
    await shows('wall and sofa overlap.');

    await pointer().drag([60, 30], [70, 30], [80, 30]);
    await editor.waitForText(MENDED);
    await editor.waitForSquiggles('warning', 0);
    await editor.press('ArrowDown');
    await editor.waitForText(MENDED.replace('60 20', '60 21'));

    for (const [keys, text] of [
      ['ControlOrMeta+Z', MENDED],
      ['ControlOrMeta+Z', OVERLAPPING],
      ['ControlOrMeta+Shift+Z', MENDED],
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
    await editor.waitForText(MENDED.replace('left', 'west'));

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
