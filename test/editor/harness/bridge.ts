import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { createMessageConnection, type MessageConnection } from 'vscode-languageserver/node';

/** The tests' end of a socket to the extension host of the open window. */
export class Bridge {
  private readonly server = createServer();
  private connection?: MessageConnection;

  constructor(socketFile: string) {
    this.server.listen(socketFile).unref();
  }

  install(extensionsFolder: string) {
    const folder = path.join(extensionsFolder, 'test.bridge-1.0.0');
    buildSync({
      entryPoints: [path.join(__dirname, 'bridge-extension.ts')],
      outfile: path.join(folder, 'main.js'),
      bundle: true,
      platform: 'node',
      external: ['vscode'],
    });
    const manifest = {
      publisher: 'test',
      name: 'bridge',
      version: '1.0.0',
      engines: { vscode: '^1.91.0' },
      main: 'main.js',
      activationEvents: ['*'],
      capabilities: { untrustedWorkspaces: { supported: true } },
    };
    writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  }

  /** Resolves when the next extension host has started. */
  async connect() {
    const [socket] = await once(this.server, 'connection');
    const connection = createMessageConnection(socket, socket);
    connection.onClose(() => connection.dispose());
    connection.listen();
    this.connection = connection;
  }

  evaluate(source: string, args: unknown[]) {
    return this.connection!.sendRequest('evaluate', { source, args });
  }
}
