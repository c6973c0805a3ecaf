// Which diagnostics each file shows, and when they are worked out again.
import type { Connection, TextDocuments } from 'vscode-languageserver';
import { counted, withCommas } from '../../core/diagnostics';
import type { Diagnostic } from '../../core/diagnostics';
import { diagnosticsToShow } from '../../core/ide';
import { isRulesFile, Rules } from '../../core/rules';
import { RuledFeatures } from '../ruled/ruled-features';
import type { NextTurn } from '../../core/tasks';
import type { SavedChange, Workspace } from '../workspace/workspace';
import { WorkspaceCheck } from '../workspace/workspace-check';
import { signalOf } from './cancellation';
import { DiagnosticsPublisher } from './diagnostics-publisher';
import type { OpenDocument } from './open-document';
import { progressReporter } from './progress';
import { CHECK_WORKSPACE } from '../../protocol';
import type { SolverFeatures } from './solver-features';

/** An open file shows the diagnostics of its text. A closed one shows those of "Check Workspace". */
export class Diagnostics {
  private readonly publisher: DiagnosticsPublisher;
  private readonly ruled: RuledFeatures;
  private readonly check: WorkspaceCheck;

  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<OpenDocument>,
    private readonly workspace: Workspace,
    private readonly solving: SolverFeatures,
    nextTurn: NextTurn,
  ) {
    this.publisher = new DiagnosticsPublisher(connection, nextTurn);
    this.ruled = new RuledFeatures(connection, workspace, this.publisher, solving, (uri) =>
      this.onClose(uri),
    );
    this.check = new WorkspaceCheck(workspace, {
      openTextOf: (uri) => (documents.get(uri) ?? this.ruled.get(uri))?.getText(),
      verdictsOf: (document, signal) => solving.finalDiagnosticsOf(document, signal),
      show: (uri, diagnostics) => {
        if (documents.get(uri) ?? this.ruled.get(uri)) this.publishSoon(uri);
        else this.publisher.publishClosed(uri, diagnostics);
      },
    });
  }

  listen(): void {
    const { connection, documents, workspace, solving } = this;
    documents.onDidChangeContent(({ document: { uri } }) => {
      this.publishSoon(uri);
      if (isRulesFile(uri)) this.onRulesEdited();
    });
    documents.onDidClose(({ document: { uri } }) => this.onClose(uri));
    solving.onDidChange((uri) => this.publishSoon(uri));
    workspace.onDidChange((change) => this.checkAgain(change));
    connection.onRequest(CHECK_WORKSPACE, ({ progressToken }, token) => {
      const report = progressReporter(connection, progressToken);
      return this.check.run(signalOf(token), ({ checked, files }) => {
        report({
          share: checked / files,
          message: `${withCommas(checked)} of ${counted(files, 'file')}`,
        });
      });
    });
  }

  private publishSoon(uri: string): void {
    const open = this.documents.get(uri);
    if (open) this.publisher.publishSoon(open, () => this.diagnosticsOf(open));
    else this.ruled.publishSoon(uri);
  }

  private diagnosticsOf(open: OpenDocument): Diagnostic[] {
    const { uri, document, lastEditedLine } = open;
    const ofRules = isRulesFile(uri)
      ? [...Rules.of(document).valueErrors, ...this.check.unusedRulesOf(uri, open.getText())]
      : [];
    return diagnosticsToShow(document, lastEditedLine, [
      ...this.solving.diagnosticsOf(uri, document),
      ...ofRules,
    ]);
  }

  private onRulesEdited(): void {
    this.workspace.rules.forget();
    this.ruled.readAllAgain();
  }

  /** Its unsaved edits are gone, so what is saved counts again. */
  private onClose(uri: string): void {
    this.solving.close(uri);
    this.publisher.clear(uri);
    if (isRulesFile(uri)) this.onRulesEdited();
    this.checkAgain({ touches: (it) => it === uri, rulesFiles: [], created: [] });
  }

  private checkAgain(change: SavedChange): void {
    this.check.follow(change).catch((error: unknown) => {
      this.connection.console.error(`Could not check the workspace: ${String(error)}`);
    });
  }
}
