import { CodeActionKind, TextEdit, type CodeAction, type Position } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { rectDiagnosticsOf, reportedMarks, type DocumentLayout } from '../../core/document';
import { listed } from '../../core/diagnostics';
import type { ImportedDocument } from '../../core/formats';
import { boxFixes, toLspDiagnostic, type Fix } from '../../core/ide';
import { codesOf, type MarkCode } from '../../core/layout';
import { allowEdit } from '../../core/rules';
import { showName } from '../../core/scene';
import type { Ruling } from '../workspace/rules-lookup';

/** An editor asks at each move of the cursor, and each fix is proved by reading the file again. */
const lastAsked = new WeakMap<DocumentLayout, { n: number; actions: CodeAction[] }>();

/** For the object on a line: "Move" and "Trim" edit its own file, and "Allow" edits the rules. */
export function fixesAt(
  uri: string,
  document: ImportedDocument,
  ruling: Ruling,
  position: Position,
): CodeAction[] {
  const near = document.rectNear(position);
  if (near?.placed.origins.line(near.n) !== position.line) return [];
  const { placed, n } = near;
  const known = lastAsked.get(placed);
  const actions = known?.n === n ? known.actions : fixesFor(uri, document, ruling, placed, n);
  lastAsked.set(placed, { n, actions });
  return actions;
}

function fixesFor(
  uri: string,
  document: ImportedDocument,
  ruling: Ruling,
  placed: DocumentLayout,
  n: number,
): CodeAction[] {
  const diagnostics = rectDiagnosticsOf(placed, n);
  const actions = codesOf(reportedMarks(placed)[n]).flatMap((code, at) => {
    const asAction = (file: string, { title, edits }: Fix): CodeAction => ({
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [toLspDiagnostic(uri, diagnostics[at])],
      edit: { changes: { [file]: [...edits] } },
    });
    const moves = document.readOnlyReason === undefined ? boxFixes(document, placed, n, code) : [];
    const allow = allowFixes(document, ruling, placed, n, code);
    return [
      ...moves.map((fix) => asAction(uri, fix)),
      ...allow.map((fix) => asAction(ruling.rulesFile.uri, fix)),
    ];
  });
  return actions.filter(({ title }, at) => actions.findIndex((it) => it.title === title) === at);
}

/** One for just this object's pairs, and one for each kind of object that it is paired with. */
function allowFixes(
  document: ImportedDocument,
  ruling: Ruling,
  { layout, number }: DocumentLayout,
  n: number,
  code: MarkCode,
): Fix[] {
  if (code !== 'overlap' && code !== 'too-close') return [];
  const { rects, layers, partners } = layout;
  const { count, lowest } = partners.count(n, code);
  const verb = code === 'overlap' ? 'overlap' : 'be this close to';
  const fix = (who: string, whom: string, [own, ...others]: readonly string[]): Fix => ({
    title: `Allow ${who} to ${verb} ${whom} (in rules.rects)`,
    edits: [allowLines(ruling, own, others)],
  });

  const words = [n, ...lowest].flatMap((it) => document.wordFor(number, it) ?? []);
  const titles = lowest.map((it) => rects.title(it));
  const ofPairs = words.length > count ? [fix(rects.title(n), listed(titles), words)] : [];

  const kindOf = (it: number): string | undefined =>
    rects.traits(it).tags.at(0) ?? layers.all[layers.of(it)].name;
  const kind = kindOf(n);
  if (!kind) return ofPairs;
  const ofKinds = [...new Set(lowest.map(kindOf))].flatMap((other) =>
    other ? fix(`any ${showName(kind)}`, `any ${showName(other)}`, [kind, other]) : [],
  );
  return [...ofPairs, ...ofKinds];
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
