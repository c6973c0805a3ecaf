import assert from 'node:assert/strict';
import { describeInEditor } from './harness';

const overlapping = 'rect wall 0 0 10 10\nrect door 8 2 4 6\n';

describeInEditor('warnings in the editor', (editor) => {
  it('appear for an overlap and go when the fix is typed, in a workspace that is not trusted', async () => {
    await editor.openWindow({ 'security.workspace.trust.enabled': true });
    assert.equal(await editor.evaluate((vscode) => vscode.workspace.isTrusted), false);
    await editor.open('room.rects', overlapping);
    await editor.waitForSquiggles('warning', 2);

    await editor.select('8');
    await editor.type('10');

    await editor.waitForText('rect wall 0 0 10 10\nrect door 10 2 4 6\n');
    await editor.waitForSquiggles('warning', 0);
  });
});
