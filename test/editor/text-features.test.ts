import assert from 'node:assert/strict';
import { TRICKY_NAMES } from '../support/cursor';
import { describeInEditor, eventually } from './harness';

const tricky = TRICKY_NAMES.map((name, n) => `rect "${name}" ${n} 0 9 9\n`).join('');

describeInEditor('the text features in the editor', (editor) => {
  async function assertShowsNames(selector: string) {
    const widget = editor.page.locator(selector);
    await eventually(async () => {
      const shown = (await widget.allTextContents()).join().replaceAll('\u2060', '');
      for (const name of TRICKY_NAMES) assert.ok(shown.includes(name), `${name} in ${shown}`);
    });
    assert.equal(await widget.locator('img, [data-href^="command:y"], .codicon-zap').count(), 0);
  }

  it("show a user's names as their characters", async () => {
    await editor.open('names.rects', `${tricky}rect last 0 0 9 9\nallow last end`);

    // A hover that came up empty is not asked for again at that place, so the server must be up.
    await editor.waitForSquiggles('error', 1);
    await editor.select('last');
    await editor.execute('editor.action.showHover');
    await editor.page.getByText('Rectangle #5').waitFor();
    await assertShowsNames('.monaco-hover .markdown-hover');

    await editor.select('end');
    await editor.press('Delete');
    await editor.execute('editor.action.triggerSuggest');
    await assertShowsNames('.suggest-widget .monaco-list-row');
    await editor.page.locator('.suggest-widget .monaco-list-row', { hasText: '$0' }).click();
    await editor.waitForText(/allow last "\$\{1\} \$0"$/);

    await editor.execute('workbench.action.gotoSymbol');
    await assertShowsNames('.quick-input-list .monaco-list-row');
  });

  it('complete an option and then its value, and rename a piece', async () => {
    await editor.open('board.rects', 'field board\n| AA.\ngoal A at 1 0\n');
    await editor.page.getByText('Solvable in 1 move').waitFor();
    await editor.press('End');
    await editor.type(' sl');
    for (const label of ['slide=', 'glide']) {
      await editor.page.locator('.suggest-widget .monaco-list-row', { hasText: label }).click();
    }

    await editor.select('A');
    await editor.press('F2');
    await editor.page.locator('.rename-input').fill('car');
    await editor.press('Enter');
    await editor.waitForText('field board slide=glide\n| car car .\ngoal car at 1 0\n');
  });

  it('complete a formula, show its value, and leave a whole word alone at Enter', async () => {
    const start = 'rect desk 0 0 4 2 tag=doorway\n';
    await editor.open('plan.rects', start);
    await editor.page.locator('.view-line', { hasText: '#0' }).waitFor();
    const focused = (label: string) =>
      editor.page.locator('.suggest-widget .monaco-list-row.focused', { hasText: label }).waitFor();
    await editor.press('ControlOrMeta+End');
    await editor.type('rect chair (de');
    await focused('desk.');
    await editor.press('Tab');
    await focused('left');
    await editor.type('ri');
    await focused('right');
    await editor.press('Tab');
    await editor.type(' + desk.');
    await focused('left');
    await editor.type('top + 1) 0 1 1 tag=door');
    await editor.press('Enter');
    await editor.waitForText(`${start}rect chair (desk.right + desk.top + 1) 0 1 1 tag=door\n`);
    await editor.page.locator('.view-line', { hasText: /=\s5\s0\s1\s1/ }).waitFor();
  });

  it('fix an overlap from the light bulb', async () => {
    await editor.open('room.rects', 'rect wall 0 0 10 10\nrect door 8 2 4 6\n');
    await editor.waitForSquiggles('warning', 2);
    await editor.select('door');
    await editor.press('ControlOrMeta+.');
    await editor.page.locator('.action-widget .focused', { hasText: 'Move' }).waitFor();
    await editor.press('Enter');
    await editor.waitForText(/rect door 10 2 4 6/);
    await editor.waitForSquiggles('warning', 0);
  });

  it('give seven pieces seven colours, in light and dark', async () => {
    await editor.open('colours.rects', '| A B C D E F G .\n');
    const colorsOfPieces = () =>
      editor.page
        .locator('.view-line span span', { hasText: /[A-G]/ })
        .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
    for (const theme of ['light', 'dark'] as const) {
      await editor.setTheme(theme);
      await eventually(async () => assert.equal(new Set(await colorsOfPieces()).size, 7));
    }
  });

  it('show hints until their setting is turned off', async () => {
    await editor.open('hints.rects', 'rect a 0 0 5 5\nprobe 1 1 1 1\n');
    const answer = editor.page.locator('.view-line', { hasText: /overlaps\s#0/ });
    await answer.waitFor();
    await editor.configure('rects.inlayHints.probeAnswers', false);
    await answer.waitFor({ state: 'detached' });
  });
});
