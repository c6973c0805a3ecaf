import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { SOLVE_REQUEST, type SolveParams, type SolveResult } from '../../../server/lsp/protocol';

/** Passes the webview's questions on to the server's solver. */
export class SolverRelay {
  private readonly running = new Map<number, vscode.CancellationTokenSource>();

  constructor(private readonly client: LanguageClient) {}

  /** Undefined if it was cancelled. A server that dies gives no verdict. */
  async solve(id: number, params: SolveParams): Promise<SolveResult | undefined> {
    const cancellation = new vscode.CancellationTokenSource();
    const { token } = cancellation;
    this.running.set(id, cancellation);
    const verdict = await this.client
      .sendRequest<SolveResult>(SOLVE_REQUEST, params, token)
      .catch(() => null);
    if (token.isCancellationRequested) return undefined;
    this.running.delete(id);
    return verdict;
  }

  cancel(id: number): void {
    this.running.get(id)?.cancel();
    this.running.delete(id);
  }

  cancelAll(): void {
    for (const id of this.running.keys()) this.cancel(id);
  }
}
