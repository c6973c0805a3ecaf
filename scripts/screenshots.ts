// Retakes the README's pictures in the real editor, with the packed extension.
import { readFileSync } from 'node:fs';
import { Editor } from '../test/editor/harness/editor';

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
  await editor.open(name, readFileSync(`samples/${name}`, 'utf8'));
  await editor.openPreview();
}

const scenes = {
  async layout(editor: Editor) {
    await openSample(editor, 'floor-plan.rects');
    await editor.waitForSquiggles('warning', 2);
    await editor.select('sofa   ');
    await editor.press('ArrowLeft');
    await editor.execute('editor.action.showHover');
    await editor.page.locator('.monaco-hover', { hasText: 'overlaps' }).waitFor();
  },

  async puzzle(editor: Editor) {
    await openSample(editor, 'klotski.rects');
    await editor.page.locator('.codelens-decoration', { hasText: '81 moves' }).waitFor();
  },
};

async function takeScreenshots() {
  const editor = new Editor();
  try {
    await editor.start({ viewport: { width: 1280, height: 680 }, deviceScaleFactor: 1.5 });
    for (const [name, arrange] of Object.entries(scenes)) {
      for (const theme of ['light', 'dark'] as const) {
        await editor.openWindow(settings);
        await editor.setTheme(theme);
        await arrange(editor);
        await editor.screenshot(`docs/images/${name}-${theme}.png`);
      }
    }
  } finally {
    await editor.stop();
  }
}

void takeScreenshots();
