// Which diagnostics each file shows, and when they are computed again.
import type { Connection, InitializeParams } from 'vscode-languageserver';
import { counted, withCommas, type Diagnostic } from '../../core/diagnostics';
import { isRulesFile, Rules } from '../../core/rules';
import {
  CHECK_WORKSPACE,
  CHECKED_FILES,
  clientOptionsOf,
  SEARCH_ROUTES,
  uriOfPath,
} from '../../protocol';
import type { Runtime } from '../runtime';
import { SlowRoutes } from '../solving/slow-routes';
import { shownDiagnostics } from '../workspace/shown-diagnostics';
import type { OpenDocument } from '../workspace/open-document';
import type { Workspace } from '../workspace/workspace';
import { WorkspaceCheck } from '../workspace/workspace-check';
import { DiagnosticsPublisher } from './diagnostics-publisher';
import { ignoreFailure, progressReporter, signalOf } from './requests';
import type { SolverFeatures } from './solver-features';

/** An open file shows the diagnostics of its text. A closed one shows those of "Check Workspace". */
export class Diagnostics {
  readonly check: WorkspaceCheck;
  private readonly routes: SlowRoutes;
  /** The open files of other tools that are being checked. Undefined if the client does not care. */
  private checkedFiles: Set<string> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
    private readonly solving: SolverFeatures,
    runtime: Runtime,
  ) {
    const publisher = new DiagnosticsPublisher(connection, runtime.nextTurn, (open) =>
      this.diagnosticsOf(open),
    );
    const publishAgain = (uri: string): void => {
      const open = workspace.get(uri);
      if (open) publisher.publishSoon(open);
    };
    const routes = (this.routes = new SlowRoutes(
      workspace.project,
      runtime.startThread,
      publishAgain,
    ));
    this.check = new WorkspaceCheck(workspace, {
      solve: (document, signal) => solving.finalDiagnosticsOf(document, signal),
      searchRoutes: (path, document, signal) => routes.finalDiagnosticsOf(path, document, signal),
      show(path, diagnostics) {
        const open = workspace.atPath(path);
        if (open) publisher.publishSoon(open);
        else publisher.publishClosed(uriOfPath(path), diagnostics);
      },
      failed: (error) =>
        connection.console.error(`Could not check the workspace: ${String(error)}`),
    });

    workspace.onDidChange((open) => publisher.publishSoon(open));
    workspace.onDidClose((open) => {
      solving.close(open.uri);
      routes.close(open.uri);
      publisher.close(open);
      this.setChecked(open, false);
    });
    solving.onDidChange(publishAgain);
    connection.onRequest(
      SEARCH_ROUTES,
      async ({ text }, token) => (await routes.search({ text }, signalOf(token))) ?? [],
    );
    connection.onRequest(CHECK_WORKSPACE, ({ progressToken }, token) => {
      const report = progressReporter(connection, progressToken);
      return this.check.run(signalOf(token), ({ checked, files }) =>
        report({
          share: checked / files,
          message: `${withCommas(checked)} of ${counted(files, 'file')}`,
        }),
      );
    });
  }

  initialize(params: InitializeParams): void {
    if (clientOptionsOf(params).readsFiles) this.checkedFiles = new Set();
  }

  private async diagnosticsOf(open: OpenDocument): Promise<Diagnostic[] | undefined> {
    const { uri, path } = open;
    const file = await this.workspace.load(open);
    if (this.workspace.get(uri) !== open) return undefined;
    this.setChecked(open, file !== undefined && !open.isRects);
    const document = file?.document;
    if (!document) return file && shownDiagnostics(file, 0, []);
    const ofRules =
      document.rects && isRulesFile(path)
        ? [
            ...Rules.of(document.rects).valueErrors,
            ...this.check.unusedRulesOf(path, document.text),
          ]
        : [];
    return shownDiagnostics(file, open.lastEditedLine, [
      ...this.solving.diagnosticsOf(uri, document),
      ...this.routes.diagnosticsOf(uri, path, document),
      ...ofRules,
    ]);
  }

  private setChecked({ uri }: OpenDocument, isChecked: boolean): void {
    const { checkedFiles } = this;
    if (!checkedFiles || checkedFiles.has(uri) === isChecked) return;
    if (!checkedFiles.delete(uri)) checkedFiles.add(uri);
    ignoreFailure(this.connection.sendNotification(CHECKED_FILES, { uris: [...checkedFiles] }));
  }
}
