// The protocol library looks for its client every 3 s, which is too long for the quick tests.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { startClient } from '../support/lsp-client';

describe('a server whose editor has gone', () => {
  it('ends when the process named by --clientProcessId does', async () => {
    const editor = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
    const client = await startClient({ args: [`--clientProcessId=${editor.pid}`] });
    editor.stdin.end();
    assert.deepEqual(await client.exited, [1, null]);
  });
});
