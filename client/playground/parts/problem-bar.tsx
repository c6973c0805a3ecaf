// Under the text: the problem at the cursor, with its quick fixes. It needs no hover and no keys.
import type { Text } from '@codemirror/state';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CodeAction } from 'vscode-languageserver-types';
import { counted } from '../../../core/diagnostics';
import { rangeOf } from '../editor/positions';
import { isChecked, nearestProblem, problemsIn, type Problem } from '../editor/problems';
import type { Session } from '../session';

export function ProblemBar({ session }: { session: Session }): JSX.Element {
  const { view } = session.editor;
  const problems = problemsIn(view.state);
  const index = nearestProblem(view.state, problems);
  const problem = problems.at(index);
  const fixes = useFixes(session, problem);
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const counts = [counted(errors, 'error'), counted(problems.length - errors, 'warning')];
  const withNone = view.state.field(isChecked, false) ? 'No errors or warnings' : 'Checking…';

  const goToNext = (): void => {
    const { head } = view.state.selection.main;
    const { from } = problems.find((it) => it.from > head) ?? problems[0];
    view.dispatch({ selection: { anchor: from }, scrollIntoView: true, userEvent: 'select' });
  };
  const apply = ({ edit }: CodeAction): void => {
    if (edit) void session.apply(edit);
  };
  return (
    <section class={`problem-bar ${problem?.severity ?? 'none'}`} aria-label="Problems">
      <div class="summary">
        <strong role="status">
          {counts.filter((it) => !it.startsWith('0 ')).join(', ') || withNone}
        </strong>
        {problem && (
          <button id="next-problem" title="F8" onClick={goToNext}>
            Next
          </button>
        )}
      </div>
      {problem && (
        <p>
          Line {view.state.doc.lineAt(problem.from).number}: {problem.message}
        </p>
      )}
      <div class="fixes" id="fixes">
        {fixes.map((fix) => (
          <button
            key={fix.title}
            class={fix.isPreferred ? 'primary' : ''}
            onClick={() => apply(fix)}
          >
            {fix.title}
          </button>
        ))}
      </div>
    </section>
  );
}

/** A fix is shown only for the very text that it was computed for. */
function useFixes(
  { editor, server }: Session,
  problem: Problem | undefined,
): readonly CodeAction[] {
  const text = editor.view.state.doc;
  const [found, setFound] = useState<{ text: Text; problem: string; fixes: CodeAction[] }>();
  const key = JSON.stringify(problem);
  useEffect(() => {
    if (!problem) return;
    let isWanted = true;
    const params = {
      textDocument: { uri: editor.uri },
      range: rangeOf(text, problem.from, problem.to),
      context: { diagnostics: [], only: ['quickfix'] },
    };
    void server.client
      .request<unknown, CodeAction[] | null>('textDocument/codeAction', params)
      .then((fixes) => isWanted && setFound({ text, problem: key, fixes: fixes ?? [] }));
    return () => void (isWanted = false);
  }, [text, key]);
  return found?.text === text && found.problem === key ? found.fixes : [];
}
