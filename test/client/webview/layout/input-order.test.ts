import assert from 'node:assert/strict';
import fc from 'fast-check';
import { openLayout } from '../../../support/layout-editor';
import { seeded } from '../../../support/random-files';

const STUDY = 'field 100x100\n  rect desk 0 0 10 10\n  rect chair 30 30 10 10\n';
const without = (name: string) => STUDY.replace(new RegExp(`  rect ${name}.*\n`), '');

describe("the order of a layout's input, under a slow host", () => {
  it('deletes what was selected when Delete was pressed', async () => {
    const { press, text, status } = openLayout(STUDY);
    press('PageDown', 'ArrowDown', 'Delete', 'PageDown');
    assert.equal(await text(), without('desk'));
    assert.match(await status(), /^chair/);
  });

  it('moves with the tool that was picked when the arrow was pressed', async () => {
    const { press, text } = openLayout('rect a 0 0 10 10\nrect b 10 0 10 10');
    press('PageDown', 'ArrowRight', 'ArrowRight', 's', 'ArrowRight');
    assert.match(await text(), /^rect a 2 0/);
  });

  it('pans with an arrow that comes after the selection is deleted', async () => {
    const { press, text, pans } = openLayout(STUDY);
    press('PageDown', 'Delete', 'ArrowDown');
    assert.equal(await text(), without('desk'));
    assert.equal(pans.length, 1);
  });

  it('cuts the duplicate, and pastes it before the clipboard is written', async () => {
    const { press, cut, paste, clipboard, text } = openLayout(STUDY);
    clipboard.text = 'rect old 70 70 1 1';
    press('PageDown', 'Control+d');
    cut();
    paste();
    assert.equal(await text(), `${STUDY}  rect desk-2 10 0 10 10\n`);
    assert.equal(clipboard.text, '  rect desk-2 10 0 10 10\n');
  });

  it('cuts nothing if the clipboard cannot be written', async () => {
    const { editor, press, text, status } = openLayout(STUDY);
    press('PageDown');
    editor.clipboard.copy(() => Promise.reject(new Error('denied')), true);
    assert.equal(await text(), STUDY);
    assert.match(await status(), /^Nothing was cut/);
  });

  it('lets a drag, a click and a key each wait for the drop before', async () => {
    const { drag, click, press, text } = openLayout(STUDY);
    drag([5, 5], [65, 5]);
    drag([65, 5], [65, 65]);
    click([35, 35]);
    press('Delete');
    assert.equal(await text(), without('chair').replace('0 0', '60 60'));
  });

  it('drops the repeats of a held key while an edit is under way', async () => {
    const { press, key, text } = openLayout(STUDY);
    press('PageDown', 'ArrowRight');
    assert.ok(key('ArrowRight', { repeat: true }));
    assert.match(await text(), /desk 1 0/);
  });

  it('gives the same text and selection as when each input waits for the last', async () => {
    const keys =
      'PageDown PageUp Shift+PageDown ArrowDown Shift+ArrowRight Alt+ArrowRight Delete Escape Enter F8 s v r p Control+d Control+a Control+z Control+y';
    const inputs = fc.array(fc.constantFrom(...keys.split(' '), 'cut', 'copy', 'paste', 'drag'), {
      minLength: 4,
      maxLength: 14,
    });
    const play = async (names: string[], waits: boolean) => {
      const layout = openLayout(STUDY);
      for (const name of names) {
        if (name === 'drag') layout.drag([5, 5], [32, 32]);
        else if (['cut', 'copy', 'paste'].includes(name)) layout[name]();
        else layout.press(name);
        if (waits) await layout.text();
      }
      return [await layout.text(), await layout.status(), layout.clipboard.text];
    };
    const check = async (names) =>
      assert.deepEqual(await play(names, false), await play(names, true));
    await fc.assert(fc.asyncProperty(inputs, check), seeded(100));
  });
});

describe("a Mac's keys in a layout", () => {
  it('duplicate, undo, redo and select all with Cmd', async () => {
    const { press, text, status } = openLayout(STUDY);
    press('PageDown', 'Meta+d', 'Meta+z');
    assert.equal(await text(), STUDY);
    press('Meta+Shift+z', 'Meta+a');
    assert.match(await status(), /^3 rectangles/);
  });

  it('delete with Backspace and Cmd+Backspace, and resize with Option', async () => {
    const { press, text } = openLayout(STUDY);
    press('PageDown', 'Alt+ArrowRight');
    assert.match(await text(), /desk 0 0 11 10/);
    press('Backspace', 'PageDown', 'Meta+Backspace');
    assert.equal(await text(), 'field 100x100\n');
  });

  it("leave the editor's own shortcuts alone", () => {
    const { key } = openLayout(STUDY);
    for (const name of [
      'Meta+p',
      'Meta+Shift+p',
      'Meta+s',
      'Meta+ArrowLeft',
      'Meta+0',
      'Meta+Alt+d',
    ]) {
      assert.ok(!key(name), name);
    }
    assert.ok(!key('Alt+ß', { code: 'KeyS' }));
  });
});
