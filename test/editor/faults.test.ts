import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describeInEditor, eventually } from './harness';

function processes() {
  const table = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], {
    encoding: 'utf8',
  });
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\S+) +(.*)$/gm)]
    .filter(([, , , state]) => !state.startsWith('Z'))
    .map(([, id, parent, , command]) => ({ id: Number(id), parent: Number(parent), command }));
}

const serversOf = (host: number) =>
  processes().filter(
    ({ parent, command }) => parent === host && command.includes('dist/server.js'),
  );

const waitForEnd = (id: number) =>
  eventually(() => assert.ok(!processes().some((it) => it.id === id), `${id} is still running`));

describeInEditor('the language server under the editor', (editor) => {
  let host: number;
  let server: number;

  beforeEach(async () => {
    await editor.open('room.rects', 'rect wall 0 0 10 10\nrect door 8 2 4 6\n');
    await editor.waitForSquiggles('warning', 2);
    host = await editor.evaluate(() => process.pid);
    server = serversOf(host)[0].id;
  });

  it('returns after it is killed, and so does the preview', async () => {
    const preview = await editor.openPreview();
    await preview.getByText('door').first().waitFor();

    process.kill(server, 'SIGKILL');
    await waitForEnd(server);
    await editor.select('door');
    await editor.type('gate');

    await eventually(async () => {
      const messages = await editor.evaluate((vscode) =>
        vscode.languages.getDiagnostics().flatMap(([, all]) => all.map((it) => it.message)),
      );
      assert.match(messages.join(), /gate/);
    });
    await preview.getByText('gate').first().waitFor();
    assert.equal(serversOf(host).length, 1);
  });

  it('ends when the editor crashes', async () => {
    editor.abandonWindow();
    process.kill(host, 'SIGKILL');
    await waitForEnd(server);
  });
});
