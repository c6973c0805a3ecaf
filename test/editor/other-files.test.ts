import assert from 'node:assert/strict';
import { readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { runRects } from '../support/cli';
import { boxAt, mapOf, tilesetOf } from '../support/lsp-workspace';
import { describeWithSharedData, sharedData } from '../support/shared-data';
import { describeInEditor, eventually } from './harness';

describeInEditor("other tools' files in the editor", (editor) => {
  const inWorkspace = (name: string) => path.join(editor.workspace, name);
  const countsDiagnostics = (name: string, count: number) =>
    eventually(async () => assert.equal((await editor.messagesIn(name)).length, count));

  it('are left alone until Check Files Like This One, and then follow their tool', async () => {
    await editor.openWindow();
    const map = mapOf('gid="1" x="0" y="20"', boxAt(12));
    editor.write('tiles.tsx', tilesetOf(16));
    await editor.open('settings.json', '{ "frames": {} }');
    await editor.open('maps/cave.tmx', map);
    const isActive = (vscode) =>
      vscode.extensions.all.find((it) => it.packageJSON.name === 'rects').isActive;
    assert.equal(await editor.evaluate(isActive), false);

    await editor.run('Rects: Check Files Like This One');
    await editor.waitForSquiggles('warning', 2);
    assert.equal(readFileSync(inWorkspace('rules.rects'), 'utf8'), 'files "maps/*.tmx"\n');
    await editor.select('<object id="2"');
    await editor.press('ArrowLeft');
    await editor.execute('editor.action.showHover');
    await editor.page.locator('.monaco-hover', { hasText: 'Rectangle #1' }).waitFor();

    editor.write('tiles.tsx', tilesetOf(8));
    await editor.waitForSquiggles('warning', 0);
    editor.write('maps/cave.tmx', map.replace('x="12" y="0"', 'x="6" y="10"'));
    await editor.waitForSquiggles('warning', 2);
    await editor.select('<object id="2"');
    await editor.takeFix('Move');
    await editor.waitForText(map.replace('x="12" y="0"', 'x="8" y="10"'));
    await editor.waitForSquiggles('warning', 0);
    // VS Code keeps these rules open, and reports their deletion too late for the next test.
    editor.abandonWindow();
  });

  it('follow a tileset outside the workspace, and are listed by Check Workspace', async () => {
    const outside = editor.write('../../../outside.tsx', tilesetOf(16));
    editor.write(
      'far.tmx',
      mapOf('gid="1" x="0" y="0"', 'gid="1" x="8" y="0"').replace('../tiles.tsx', outside),
    );
    editor.write('near.tmx', mapOf(boxAt(0), boxAt(8)));
    await editor.open('rules.rects', 'files "*.tmx"\nfiles "*.csv"\n');
    await editor.lens('No file matches').waitFor();

    await editor.evaluate(async (vscode) => {
      await Promise.all([1, 2].map(() => vscode.commands.executeCommand('rects.checkWorkspace')));
    });
    await editor.notification('Checked 3 files: 3 with problems.').waitFor();
    await countsDiagnostics('far.tmx', 2);
    editor.write('../../../outside.tsx', tilesetOf(8));
    await countsDiagnostics('far.tmx', 0);
    await countsDiagnostics('near.tmx', 2);
    await countsDiagnostics('rules.rects', 1);
    assert.equal(await editor.notification('Stopped').count(), 0);
    editor.write('new/plan.rects', 'rect 0 0 2 2\nrect 1 1 2 2\n');
    await countsDiagnostics('plan.rects', 2);

    await editor.lens('2 files').click();
    await editor.pick('near.tmx');
    await editor.waitForSquiggles('warning', 2);
  });

  it('lose their warnings when they are renamed from outside', async () => {
    await editor.open('rules.rects', 'files "*.tmx"\n');
    await editor.open('first.tmx', mapOf(boxAt(0), boxAt(8)));
    await countsDiagnostics('first.tmx', 2);
    renameSync(inWorkspace('first.tmx'), inWorkspace('second.tmx'));
    await countsDiagnostics('first.tmx', 0);
  });

  describeWithSharedData('as published', () => {
    it('vents.tmx has the diagnostics of the command, and Accept clears one in both', async () => {
      await editor.open('rules.rects', 'files "*.tmx"\n');
      await editor.open('vents.tmx', readFileSync(sharedData('layouts/vents.tmx')));
      async function agreeOn(count: number) {
        const { stdout } = await runRects(['check', inWorkspace('vents.tmx'), '--format', 'json']);
        const expected = JSON.parse(stdout).files[0].diagnostics.map(
          ({ line, message }) => `${line}: ${message.replace(/ See line.*/, '')}`,
        );
        assert.equal(expected.length, count);
        assert.deepEqual((await editor.messagesIn('vents.tmx')).sort(), expected.sort());
      }
      await eventually(() => agreeOn(497));

      await editor.select(readFileSync(inWorkspace('vents.tmx'), 'utf8').split('\n')[102].trim());
      await editor.takeFix('Accept this warning');
      await eventually(() => agreeOn(495));
    });

    it('blood-cells.csv has its 8 duplicates with iou=0.75', async () => {
      await editor.open('rules.rects', 'files "*.csv" iou=0.75\n');
      await editor.open(
        'blood-cells.csv',
        readFileSync(sharedData('layouts/more/blood-cells.csv')),
      );
      await eventually(async () => {
        const duplicates = (await editor.messagesIn('blood-cells.csv')).filter((it) =>
          / duplicates | exact copy /.test(it),
        );
        assert.equal(duplicates.length, 8);
      });
    });
  });
});
