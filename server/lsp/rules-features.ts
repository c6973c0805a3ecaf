// What an open `rules.rects` gets from the workspace: a lens on each `files` line.
import { CodeLensRefreshRequest } from 'vscode-languageserver';
import type { CodeLens, Connection, InitializeParams, TextDocuments } from 'vscode-languageserver';
import { counted } from '../../core/diagnostics';
import { isRulesFile, Rules, type Section } from '../../core/rules';
import { pathFrom } from '../workspace/rules-lookup';
import { atOrIn, folderOf } from '../workspace/uris';
import type { Workspace } from '../workspace/workspace';
import type { OpenDocument } from './open-document';
import { MATCHED_FILES, PICK_FILE_COMMAND, type MatchedFile } from '../../protocol';

export class RulesFeatures {
  private canRefreshLenses = false;
  /** By the listing of a rules' folder, which lasts until a file comes or goes. */
  private readonly candidates = new WeakMap<readonly string[], MatchedFile[]>();

  constructor(
    connection: Connection,
    private readonly documents: TextDocuments<OpenDocument>,
    private readonly workspace: Workspace,
  ) {
    connection.onRequest(MATCHED_FILES, async ({ uri, line }) => {
      const section = this.sectionsOf(uri).find((it) => it.line === line);
      return section ? this.filesOf(uri, section) : [];
    });
    workspace.onDidChange(() => {
      if (!this.canRefreshLenses || !documents.keys().some(isRulesFile)) return;
      // A client that is shutting down may refuse.
      connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
    });
  }

  initialize({ capabilities }: InitializeParams): void {
    this.canRefreshLenses = capabilities.workspace?.codeLens?.refreshSupport ?? false;
  }

  async lensesOf(uri: string): Promise<CodeLens[]> {
    const lenses: CodeLens[] = [];
    for (const section of this.workspace.isReadable ? this.sectionsOf(uri) : []) {
      const { length } = await this.filesOf(uri, section);
      const start = { line: section.line, character: 0 };
      const command =
        length > 0
          ? {
              title: counted(length, 'file'),
              command: PICK_FILE_COMMAND,
              arguments: [uri, section.line],
            }
          : { title: 'No file matches', command: '' };
      lenses.push({ range: { start, end: start }, command });
    }
    return lenses;
  }

  private sectionsOf(uri: string): readonly Section[] {
    const open = isRulesFile(uri) ? this.documents.get(uri) : undefined;
    return open ? Rules.of(open.document).sections : [];
  }

  private async filesOf(rulesFile: string, section: Section): Promise<MatchedFile[]> {
    const listing = await this.workspace.list(folderOf(rulesFile));
    const candidates = this.candidates.get(listing) ?? candidatesAmong(listing, rulesFile);
    this.candidates.set(listing, candidates);
    return candidates.filter(({ path }) => section.matches(path));
  }
}

/** All but the files that have nearer rules. */
function candidatesAmong(files: readonly string[], rulesFile: string): MatchedFile[] {
  const hasNearerRules = atOrIn(
    files.filter((it) => it !== rulesFile && isRulesFile(it)).map(folderOf),
  );
  return files
    .filter((uri) => !hasNearerRules(uri))
    .sort()
    .map((uri) => ({ uri, path: pathFrom(rulesFile, uri) }));
}
