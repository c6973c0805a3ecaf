import * as vscode from 'vscode';
import type { BaseLanguageClient, RequestType } from 'vscode-languageclient';
import { LONG_PROGRESS, type LongParams } from '../../protocol';

/** Sends a long request, and shows its progress with a button that cancels it. */
export async function requestWithProgress<Params extends LongParams, Result>(
  client: BaseLanguageClient,
  title: string,
  request: RequestType<Params, Result, void>,
  params: Omit<Params, keyof LongParams>,
): Promise<Result> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  await client.start();
  return vscode.window.withProgress(options, async (bar, token) => {
    const progressToken = crypto.randomUUID();
    let shown = 0;
    const reports = client.onProgress(LONG_PROGRESS, progressToken, ({ share, message }) => {
      bar.report({ message, increment: 100 * Math.max(share - shown, 0) });
      shown = Math.max(share, shown);
    });
    try {
      return await client.sendRequest<Result>(request.method, { ...params, progressToken }, token);
    } finally {
      reports.dispose();
    }
  });
}
