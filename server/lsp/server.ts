import type { Connection, InitializeParams } from 'vscode-languageserver';
import { version } from '../../package.json';
import { pathOfUri } from '../../protocol';
import type { Runtime } from '../runtime';
import { Solver } from '../solving/solver';
import { Workspace } from '../workspace/workspace';
import { CodeActions } from './code-actions';
import { Diagnostics } from './diagnostics';
import { serveGenerating } from './generating';
import { LanguageFeatures } from './language-features';
import { servePreview } from './preview-features';
import { registrationFor } from './registration';
import { RulesFeatures } from './rules-features';
import { watchSettings } from './settings';
import { SolverFeatures } from './solver-features';

/** Wires the server's parts to a connection, and starts to listen. */
export function startServer(connection: Connection, runtime: Runtime): void {
  const workspace = new Workspace(connection, runtime);
  const solving = new SolverFeatures(connection, workspace, new Solver(runtime.startThread));
  const diagnostics = new Diagnostics(connection, workspace, solving, runtime);
  const rules = new RulesFeatures(connection, workspace);
  const features = new LanguageFeatures(connection, workspace);
  const actions = new CodeActions(connection, workspace, solving);
  serveGenerating(connection, runtime);
  servePreview(connection, workspace.project);
  connection.onCodeLens(async ({ textDocument: { uri } }) => [
    ...(await solving.lensesOf(uri)),
    ...(await rules.lensesOf(uri)),
  ]);

  function follow({ capabilities }: InitializeParams): void {
    watchSettings(connection, capabilities, (settings) => {
      solving.setLiveLimit(settings.solver?.liveLimit);
      features.applySettings(settings);
    });
    if (!capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const [more, gone] = [added, removed].map((folders) =>
        folders.map(({ uri }) => pathOfUri(uri)),
      );
      const { files, project } = workspace;
      files.folders = [...files.folders.filter((it) => !gone.includes(it)), ...more];
      project.invalidate([...more, ...gone]);
      diagnostics.check.restart();
    });
  }

  connection.onInitialize((params) => {
    for (const part of [workspace.files, diagnostics, rules, actions]) part.initialize(params);
    const registration = registrationFor(connection, params);
    connection.onInitialized(() => {
      follow(params);
      Promise.all([workspace.files.startWatching(), registration.register()]).catch(
        (error: unknown) =>
          connection.console.warn(`The client refused a registration: ${String(error)}`),
      );
    });
    return {
      serverInfo: { name: 'rects', version },
      capabilities: {
        ...registration.capabilities,
        ...features.initialize(params),
        ...solving.initialize(params),
      },
    };
  });
  connection.listen();
}
