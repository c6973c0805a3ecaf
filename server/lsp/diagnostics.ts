// Which diagnostics each file shows, and when they are computed again.
import type { Connection, InitializeParams } from 'vscode-languageserver';
import { counted, withCommas, type Diagnostic } from '../../core/diagnostics';
import { diagnosticsToShow } from '../../core/ide';
import { failureDiagnostic } from '../../core/project';
import { isRulesFile, Rules } from '../../core/rules';
import type { NextTurn } from '../../core/tasks';
import { CHECK_WORKSPACE, CHECKED_FILES, uriOfPath, type ClientOptions } from '../../protocol';
import type { OpenDocument } from '../workspace/open-document';
import type { Workspace } from '../workspace/workspace';
import { WorkspaceCheck } from '../workspace/workspace-check';
import { DiagnosticsPublisher } from './diagnostics-publisher';
import { ignoreFailure, progressReporter, signalOf } from './requests';
import type { SolverFeatures } from './solver-features';

/** An open file shows the diagnostics of its text. A closed one shows those of "Check Workspace". */
export class Diagnostics {
  readonly check: WorkspaceCheck;
  /** The open files of other tools that are being checked. Undefined if the client does not care. */
  private checkedFiles: Set<string> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
    private readonly solving: SolverFeatures,
    nextTurn: NextTurn,
  ) {
    const publisher = new DiagnosticsPublisher(connection, nextTurn, (open) =>
      open.isRects ? Promise.resolve(this.ofRects(open)) : this.ofImported(open),
    );
    this.check = new WorkspaceCheck(workspace, {
      solve: (document, signal) => solving.finalDiagnosticsOf(document, signal),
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
      publisher.close(open);
      this.setChecked(open, false);
    });
    solving.onDidChange((uri) => {
      const open = workspace.get(uri);
      if (open) publisher.publishSoon(open);
    });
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

  initialize({ initializationOptions }: InitializeParams): void {
    if ((initializationOptions as ClientOptions | null | undefined)?.readsFiles)
      this.checkedFiles = new Set();
  }

  private ofRects(open: OpenDocument): Diagnostic[] {
    if (open.isDeleted) return [];
    const { uri, path, document, lastEditedLine } = open;
    const ofRules = isRulesFile(path)
      ? [...Rules.of(document).valueErrors, ...this.check.unusedRulesOf(path, open.getText())]
      : [];
    return diagnosticsToShow(document, lastEditedLine, [
      ...this.solving.diagnosticsOf(uri, document),
      ...ofRules,
    ]);
  }

  private async ofImported(open: OpenDocument): Promise<Diagnostic[] | undefined> {
    const file = await this.workspace.load(open);
    if (this.workspace.get(open.uri) !== open) return undefined;
    this.setChecked(open, file !== undefined);
    if (!file) return undefined;
    const { document, failure } = file;
    if (failure) return [failureDiagnostic(failure)];
    return diagnosticsToShow(
      document,
      open.lastEditedLine,
      this.solving.diagnosticsOf(open.uri, document),
    );
  }

  private setChecked({ uri }: OpenDocument, isChecked: boolean): void {
    const { checkedFiles } = this;
    if (!checkedFiles || checkedFiles.has(uri) === isChecked) return;
    if (!checkedFiles.delete(uri)) checkedFiles.add(uri);
    ignoreFailure(this.connection.sendNotification(CHECKED_FILES, { uris: [...checkedFiles] }));
  }
}
