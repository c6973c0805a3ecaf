import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { codeServerEnvironment, findCodeServer } from '../../../scripts/programs.mjs';
import { QUIET_SETTINGS } from './workbench';

/** A code-server that keeps all of its state in one folder, and asks nothing of the network. */
export class CodeServer {
  readonly extensionsFolder: string;
  private readonly program = findCodeServer();
  private process?: ChildProcess;

  constructor(
    private readonly folder: string,
    private readonly variables: Record<string, string>,
  ) {
    this.extensionsFolder = path.join(folder, 'extensions');
    mkdirSync(path.join(folder, 'data/User'), { recursive: true });
    this.writeSettings({});
  }

  writeSettings(settings: object) {
    writeFileSync(
      path.join(this.folder, 'data/User/settings.json'),
      JSON.stringify({ ...QUIET_SETTINGS, ...settings }),
    );
  }

  install(vsix: string) {
    execFileSync(this.program, [...this.folderFlags(), '--install-extension', vsix], {
      env: this.environment(),
    });
  }

  /** Starts the server on a free port, and gives its address. */
  start() {
    const local = ['--auth=none', '--bind-addr=127.0.0.1:0'];
    const offline = ['--disable-telemetry', '--disable-update-check'];
    // In a process group of its own, so that `stop` reaches every process that it starts.
    const server = spawn(this.program, [...this.folderFlags(), ...local, ...offline], {
      env: this.environment(),
      detached: true,
    });
    this.process = server;
    process.once('exit', () => this.kill());
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
    return new Promise<URL>((resolve, reject) => {
      let log = '';
      server.stderr.on('data', (text) => (log += text));
      server.stdout.on('data', (text) => {
        const address = /listening on (http:\S+)/.exec((log += text));
        if (address) resolve(new URL(address[1]));
      });
      server.once('exit', () => reject(new Error(`code-server has ended:\n${log}`)));
    });
  }

  async stop() {
    const server = this.process;
    if (this.kill()) await once(server!, 'close');
  }

  private kill() {
    const server = this.process;
    this.process = undefined;
    return server?.exitCode === null && process.kill(-server.pid!, 'SIGKILL');
  }

  private folderFlags() {
    return [
      `--user-data-dir=${path.join(this.folder, 'data')}`,
      `--extensions-dir=${this.extensionsFolder}`,
      `--config=${path.join(this.folder, 'config.yaml')}`,
    ];
  }

  private environment() {
    return { ...codeServerEnvironment(this.program), EXTENSIONS_GALLERY: '{}', ...this.variables };
  }
}
