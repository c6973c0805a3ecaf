import { AbstractMessageReader, AbstractMessageWriter } from 'vscode-jsonrpc';
import { createMessageConnection, NullLogger } from 'vscode-jsonrpc';
import type { DataCallback, Disposable, Message, MessageConnection } from 'vscode-jsonrpc';

/** One end of a webview's `postMessage`. */
export interface Port {
  post(message: Message): void;
  listen(receive: DataCallback): Disposable;
  /** Called when a handler throws, which JSON-RPC would silently ignore. */
  onError(message: string): void;
}

/** A connection that listens already. Once it is disposed of, not even a late answer is posted. */
export function connect(port: Port): MessageConnection {
  const logger = { ...NullLogger, error: (message: string) => port.onError(message) };
  const connection = createMessageConnection(new Reader(port), new Writer(port), logger);
  connection.listen();
  return connection;
}

class Reader extends AbstractMessageReader {
  private listening: Disposable | undefined;

  constructor(private readonly port: Port) {
    super();
  }

  listen(receive: DataCallback): Disposable {
    return (this.listening = this.port.listen(receive));
  }

  override dispose(): void {
    this.listening?.dispose();
    super.dispose();
  }
}

class Writer extends AbstractMessageWriter {
  constructor(private port: Port | undefined) {
    super();
  }

  write(message: Message): Promise<void> {
    this.port?.post(message);
    return Promise.resolve();
  }

  end(): void {
    this.port = undefined;
  }

  override dispose(): void {
    this.end();
    super.dispose();
  }
}
