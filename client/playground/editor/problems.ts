// The server's diagnostics as squiggles, and the one that the problem bar shows.
import { forEachDiagnostic, setDiagnostics, setDiagnosticsEffect } from '@codemirror/lint';
import type { Diagnostic as Squiggle } from '@codemirror/lint';
import type { LSPClientExtension } from '@codemirror/lsp-client';
import { StateField, type EditorState } from '@codemirror/state';
import type { Diagnostic } from 'vscode-languageserver-types';
import { offsetsOf } from './positions';

/** CodeMirror's severities, indexed by the protocol's. */
const SEVERITIES = ['error', 'error', 'warning', 'info', 'hint'] as const;

export interface Problem {
  readonly from: number;
  readonly to: number;
  readonly severity: Squiggle['severity'];
  readonly message: string;
}

interface Published {
  readonly uri: string;
  readonly version?: number;
  readonly diagnostics: readonly (Diagnostic & { readonly message: string })[];
}

/** Whether the server has answered for this file yet. Until then, no squiggles prove nothing. */
export const isChecked = StateField.define<boolean>({
  create: () => false,
  update: (was, { effects }) => was || effects.some((it) => it.is(setDiagnosticsEffect)),
});

/** The client's own extension waits half a second before it sends a change. */
export const squiggles: LSPClientExtension = {
  editorExtension: isChecked,
  notificationHandlers: {
    'textDocument/publishDiagnostics': (client, { uri, version, diagnostics }: Published) => {
      const file = client.workspace.getFile(uri);
      const isCurrent = version === undefined || version === file?.version;
      const view = isCurrent ? file?.getView() : undefined;
      view?.dispatch(
        setDiagnostics(
          view.state,
          diagnostics.map(({ range, severity = 1, message, code }) => ({
            ...offsetsOf(view.state.doc, range),
            severity: SEVERITIES[severity],
            source: code?.toString(),
            message,
          })),
        ),
      );
      return true;
    },
  },
};

/** The errors and warnings, in the order of the text. */
export function problemsIn(state: EditorState): Problem[] {
  const problems: Problem[] = [];
  forEachDiagnostic(state, ({ severity, message }, from, to) => {
    if (severity === 'error' || severity === 'warning')
      problems.push({ from, to, severity, message });
  });
  return problems.sort((a, b) => a.from - b.from);
}

/** The index of the problem at the cursor, or else on its line, or else the next, or the last. */
export function nearestProblem(state: EditorState, problems: readonly Problem[]): number {
  const { head } = state.selection.main;
  const lineStart = state.doc.lineAt(head).from;
  const indexes = [
    problems.findIndex(({ from, to }) => from <= head && head <= to),
    problems.findIndex(({ to }) => to >= lineStart),
  ];
  return indexes.find((index) => index >= 0) ?? problems.length - 1;
}
