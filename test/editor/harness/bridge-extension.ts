// Installed beside Rects in the test editor. It runs what `Editor.evaluate` sends.
import { connect } from 'node:net';
import * as vscode from 'vscode';
import { createMessageConnection } from 'vscode-languageserver/node';

export function activate() {
  const socket = connect(process.env.RECTS_TEST_BRIDGE!);
  const connection = createMessageConnection(socket, socket);
  connection.onRequest('evaluate', ({ source, args }) => {
    // tsx wraps named functions in a call of `__name`.
    const action = new Function('__name', `return ${source}`)((it) => it);
    return action(vscode, ...args);
  });
  connection.listen();
}
