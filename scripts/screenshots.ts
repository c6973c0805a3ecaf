// Retakes the manual's pictures in the real editor, with the packed extension.
import { readFileSync } from 'node:fs';
import { Editor } from '../test/editor/harness/editor';
import { Board } from '../test/support/player';

const settings = {
  'breadcrumbs.enabled': false,
  'editor.fontSize': 13,
  'editor.lightbulb.enabled': 'off',
  'editor.occurrencesHighlight': 'off',
  'editor.renderLineHighlight': 'none',
  'editor.selectionHighlight': false,
  'workbench.activityBar.location': 'hidden',
};

async function openSample(editor: Editor, name: string) {
  const text = readFileSync(`samples/${name}`, 'utf8');
  await editor.open(name, text);
  await editor.openPreview();
  return text;
}

const scenes = {
  async 'layout-dark'(editor: Editor) {
    await editor.setTheme('dark');
    await openSample(editor, 'floor-plan.rects');
    await editor.waitForSquiggles('warning', 2);
    await editor.select('sofa   ');
    await editor.press('ArrowLeft');
    await editor.press('ControlOrMeta+.');
    await editor.page.locator('.action-widget', { hasText: 'Move' }).waitFor();
  },

  async 'formulas-dark'(editor: Editor) {
    await editor.setTheme('dark');
    await openSample(editor, 'warehouse.rects');
    await editor.preview.getByRole('slider', { name: 'aisle' }).fill('2.4');
    await editor.waitForSquiggles('error', 1);
  },

  async 'map-light'(editor: Editor) {
    await editor.setTheme('light');
    const example = (name: string) => readFileSync(`docs/examples/village/${name}`);
    editor.write('tiles.png', example('tiles.png'));
    await editor.open('rules.rects', example('rules.rects'));
    await editor.open('village.tmx', example('village.tmx'));
    await editor.openPreview();
    await editor.preview.getByText('solid tile of walls').first().waitFor();
    await editor.select('<object id="13"');
    await editor.press('ArrowLeft');
    await editor.execute('editor.action.showHover');
    await editor.page.locator('.monaco-hover', { hasText: 'solid tile' }).waitFor();
  },

  async 'puzzle-light'(editor: Editor) {
    await editor.setTheme('light');
    const board = new Board(editor.page, await openSample(editor, 'klotski.rects'), editor.preview);
    await editor.page.locator('.codelens-decoration', { hasText: '81 moves' }).waitFor();
    await board.drag([1, 3], [1, 4]);
    await board.drag([3, 4], [2, 4]);
    await board.drag([3, 3], [3, 4]);
    await board.showsScore(3, 81, 78);
    await board.button('Hint').click();
    await board.says(/^Hint/);
  },
};

async function takeScreenshots() {
  const editor = new Editor();
  try {
    await editor.start({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
    for (const [name, arrange] of Object.entries(scenes)) {
      await editor.openWindow(settings);
      await arrange(editor);
      await editor.screenshot(`docs/images/${name}.png`);
    }
  } finally {
    await editor.stop();
  }
}

void takeScreenshots();
