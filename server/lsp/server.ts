import {
  ErrorCodes,
  ResponseError,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import type { Connection } from 'vscode-languageserver';
import { version } from '../../package.json';
import type { Runtime } from '../runtime';
import { Solver } from '../solving/solver';
import { Workspace } from '../workspace/workspace';
import { CodeActions } from './code-actions';
import { Diagnostics } from './diagnostics';
import { serveGenerating } from './generating';
import { LanguageFeatures } from './language-features';
import { openDocuments } from './open-document';
import { RulesFeatures } from './rules-features';
import { watchSettings } from './settings';
import { SolverFeatures } from './solver-features';

/** Wires the server's parts to a connection, and starts to listen. */
export function startServer(connection: Connection, runtime: Runtime): void {
  const documents = new TextDocuments(openDocuments);
  const workspace = new Workspace(connection, (uri) => documents.get(uri)?.getText());
  const solving = new SolverFeatures(connection, documents, new Solver(runtime.startThread));
  const rules = new RulesFeatures(connection, documents, workspace);
  const features = new LanguageFeatures(connection, documents);
  const actions = new CodeActions(connection, documents, (open, field) =>
    solving.verdictOf(open, field),
  );
  const commands = solving.commands;

  connection.onInitialize((params) => {
    workspace.initialize(params);
    rules.initialize(params);
    watchSettings(connection, params.capabilities, (settings) => {
      solving.setLiveLimit(settings.solver?.liveLimit);
      features.applySettings(settings);
    });
    return {
      serverInfo: { name: 'rects', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        ...features.initialize(params),
        ...actions.initialize(params),
        ...solving.initialize(params),
        executeCommandProvider: { commands: [...commands.keys()] },
      },
    };
  });
  connection.onExecuteCommand(({ command, arguments: args = [] }, token) => {
    const execute = commands.get(command);
    if (!execute)
      throw new ResponseError(ErrorCodes.InvalidParams, `There is no command ${command}.`);
    return execute(args, token);
  });
  connection.onCodeLens(async ({ textDocument: { uri } }) => [
    ...(await solving.lensesOf(uri)),
    ...(await rules.lensesOf(uri)),
  ]);
  serveGenerating(connection, runtime);
  new Diagnostics(connection, documents, workspace, solving, runtime.nextTurn).listen();

  documents.listen(connection);
  connection.listen();
}
