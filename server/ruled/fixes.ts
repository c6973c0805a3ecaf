import { CodeActionKind, TextEdit, type CodeAction, type Position } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { allowRules } from '../../core/fixes';
import type { ImportedDocument } from '../../core/formats';
import { quickFixesIn, toLspDiagnostic } from '../../core/ide';
import { allowEdit } from '../../core/rules';
import type { Ruling } from '../workspace/rules-lookup';

/** Fixes edit the object's own file, and "Allow" edits the rules. */
export function fixesAt(
  uri: string,
  document: ImportedDocument,
  ruling: Ruling,
  position: Position,
): CodeAction[] {
  const range = { start: position, end: position };
  const kind = CodeActionKind.QuickFix;
  const own = quickFixesIn(document, range).map(({ title, edits, diagnostic }) => ({
    title,
    kind,
    diagnostics: diagnostic && [toLspDiagnostic(uri, diagnostic)],
    edit: { changes: { [uri]: [...edits] } },
  }));
  const allows = [...document.diagnostics({ range })].flatMap((diagnostic) =>
    allowRules(document, diagnostic).map(({ title, pairs }) => {
      const edit = allowLines(
        ruling,
        pairs[0][0],
        pairs.map(([, other]) => other),
      );
      const diagnostics = [toLspDiagnostic(uri, diagnostic)];
      return { title, kind, diagnostics, edit: { changes: { [ruling.rulesFile.uri]: [edit] } } };
    }),
  );
  return [...own, ...allows];
}

/** Each line goes below the one before, so together they are one insertion. */
function allowLines({ rulesFile, path }: Ruling, own: string, others: readonly string[]): TextEdit {
  const rules = TextDocument.create(rulesFile.uri, 'rects', 0, rulesFile.text);
  const { start } = allowEdit(rulesFile.text, path, own, others[0]).range;
  const offset = rules.offsetAt(start);
  for (const other of others)
    TextDocument.update(rules, [allowEdit(rules.getText(), path, own, other)], 0);
  const added = rules.getText().length - rulesFile.text.length;
  return TextEdit.insert(start, rules.getText().slice(offset, offset + added));
}
