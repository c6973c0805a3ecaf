import type { CancellationToken, Disposable, NotificationType, RequestType } from 'vscode-jsonrpc';

/** The other end of a connection. A JSON-RPC connection and VS Code's language client both fit. */
export interface Peer {
  sendRequest<Params, Result>(
    type: RequestType<Params, Result, void>,
    params: NoInfer<Params>,
    token?: CancellationToken,
  ): Promise<Result>;
  onRequest<Params, Result>(
    type: RequestType<Params, Result, void>,
    handler: (params: Params) => Promise<NoInfer<Result>>,
  ): Disposable;
  onNotification<Params>(
    type: NotificationType<Params>,
    handler: (params: Params) => void,
  ): Disposable;
}
