// Text fixtures for the editor's features: ‸ marks the cursor, and «» a range.
import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { RectsDocument } from '../../core/document';

const textDocumentOf = (text: string) => TextDocument.create('', 'rects', 0, text);

export const applyEdits = (text: string, edits) =>
  TextDocument.applyEdits(textDocumentOf(text), edits);

/** The text with each range between « and ». */
export const withRanges = (text: string, ranges) =>
  applyEdits(
    text,
    ranges.map((range) => ({ range, newText: `«${textDocumentOf(text).getText(range)}»` })),
  );

/** `marked` is the fixture with its ranges and without its cursor. */
export function atCursor(fixture: string, settings?) {
  const unmarked = fixture.replace(/[«»]/g, '');
  assert.equal(unmarked.split('‸').length, 2, 'A fixture has one cursor.');
  const text = unmarked.replace('‸', '');
  const position = textDocumentOf(text).positionAt(unmarked.indexOf('‸'));
  return {
    text,
    position,
    document: RectsDocument.parse(text, settings),
    marked: fixture.replace('‸', ''),
  };
}

export const lines = (from: number, to: number) => ({
  start: { line: from, character: 0 },
  end: { line: to, character: 0 },
});

/** Names that would be an image, a link, an icon, code or a placeholder, were they not kept as text. */
export const TRICKY_NAMES = [
  '<img src=x onerror=alert(1)>',
  '[x](command:y)',
  '$(zap)',
  '`a` ``b``',
  '${1} $0',
];

/** Asserts that every position and range in a value lies in the text, and runs forwards. */
export function assertWithin(text: string, value: unknown) {
  const lengths = text.split(/\r\n?|\n/).map((line) => line.length);
  const visit = (it) => {
    if (typeof it !== 'object' || it === null) return;
    const isValid =
      'character' in it
        ? it.character >= 0 && it.character <= lengths[it.line]
        : 'startLine' in it
          ? it.startLine >= 0 && it.startLine < it.endLine && it.endLine < lengths.length
          : !it.start ||
            (it.start.line - it.end.line || it.start.character - it.end.character) <= 0;
    if (!isValid) assert.fail(`${JSON.stringify(it)} is not in the text`);
    Object.values(it).forEach(visit);
  };
  visit(value);
}

/** Semantic tokens as ranges, each with its type's number. */
export function decodeTokens({ data }) {
  const tokens = [];
  for (let at = 0, line = 0, character = 0; at < data.length; at += 5) {
    line += data[at];
    character = data[at + 1] + (data[at] === 0 ? character : 0);
    const range = {
      start: { line, character },
      end: { line, character: character + data[at + 2] },
    };
    tokens.push({ range, type: data[at + 3] });
  }
  return tokens;
}
