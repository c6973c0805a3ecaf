import path from 'node:path';
import { findCodeServer } from '../../../scripts/programs.mjs';
import { findChromium } from '../../support/chromium';
import { skipForLackOf } from '../../support/missing';
import { root } from '../../support/vsix';
import { Editor } from './editor';
import type { Workbench } from './workbench';

export { eventually } from '../../support/eventually';

/** Set where code-server cannot be had: only the extension host's suite runs, in desktop VS Code. */
export const desktopOnly = process.env.RECTS_TEST_EDITOR === 'desktop';

// All suites share one editor, which the first of them starts.
const editor = new Editor();
let started: Promise<void> | undefined;
after(() => editor.stop());

export const hasCodeServer = () => Boolean(findCodeServer() && findChromium());

export async function startedEditor() {
  await (started ??= editor.start());
  return editor;
}

/** A suite in the real editor. Its tests share a window, which is tidied before each. */
export function describeInEditor(title: string, body: (editor: Editor) => void) {
  (desktopOnly ? describe.skip : describe)(title, function () {
    this.timeout(180_000);
    before(async function () {
      if (!hasCodeServer()) skipForLackOf('code-server and Chromium', this);
      await startedEditor();
    });
    beforeEach(() => editor.reset());
    afterEach(async function () {
      if (this.currentTest?.state !== 'failed') return;
      editor.abandonWindow();
      await keepScreenOf(editor, this.currentTest.title);
    });
    body(editor);
  });
}

export async function keepScreenOf(workbench: Workbench, failedTest: string) {
  const file = path.join(root, '.cache/failures', `${failedTest.replace(/\W+/g, '-')}.png`);
  await workbench.screenshot(file);
  console.log(`      The screen at the failure: ${file}`);
}
