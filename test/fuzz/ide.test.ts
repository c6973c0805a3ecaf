import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../core/document';
import * as ide from '../../core/ide';
import { applyEdits, assertWithin, decodeTokens, lines } from '../support/cursor';
import { fuzz } from '../support/fuzz';
import { mutated } from '../support/mutate';
import { anyText, computedText } from '../support/random-files';
import { anySample } from '../support/samples';

const texts = fc.oneof(anyText, computedText, anySample).chain((text) => mutated(text));

function askOverviews(document: RectsDocument, text: string) {
  const everything = lines(0, 1e9);
  const outline = ide.outlineOf(document);
  assertNested(outline);
  assertWithin(text, [
    outline,
    ide.foldingRangesOf(document),
    ide.colorsOf(document),
    decodeTokens(ide.semanticTokensIn(document, everything)),
    ide.inlayHintsIn(document, everything, {
      rectangleNumbers: true,
      probeAnswers: true,
      computedValues: true,
    }),
  ]);
}

/** VS Code drops the whole outline for one symbol with no name, or a selection outside it. */
function assertNested(symbols, outer?) {
  const order = (a, b) => a.line - b.line || a.character - b.character;
  const holds = (a, b) => order(a.start, b.start) <= 0 && order(b.end, a.end) <= 0;
  for (const { name, range, selectionRange, children = [] } of symbols) {
    assert.ok(name.trim() && holds(range, selectionRange) && holds(outer ?? range, range), name);
    assertNested(children, range);
  }
}

function askAt(document: RectsDocument, text: string, position) {
  const { edits = [] } = ide.rename(document, position, 'new name');
  // It throws if two edits overlap.
  applyEdits(text, edits);
  for (const action of ide.refactoringsIn(document, { start: position, end: position }))
    applyEdits(text, action.edits);
  assertWithin(text, [
    edits,
    ide.hoverAt(document, position, ide.MARKDOWN),
    ide.completionsAt(document, position, { markup: ide.MARKDOWN, hasSnippets: true }),
    ide.signatureHelpAt(document, position, true),
    ide.definitionsAt(document, position),
    ide.referencesAt(document, position, true),
    ide.highlightsAt(document, position),
    ide.prepareRename(document, position),
  ]);
}

describe("the editor's features", () => {
  it('answer within the text, at every position on a line of any text', () =>
    fuzz(10, fc.tuple(texts, fc.nat()), ([text, pick]) => {
      const document = RectsDocument.parse(text);
      askOverviews(document, text);
      const line = pick % (document.source.lineCount + 1);
      for (const { edits } of ide.quickFixesIn(document, lines(line, line), () => undefined))
        applyEdits(text, edits);
      const end = Math.min(document.source.line(line).length, 120) + 1;
      for (let character = 0; character <= end; character++) {
        askAt(document, text, { line, character });
      }
    }));

  it('answer on lines past the limit', () => {
    for (const start of [
      'rect a ',
      'field "',
      'let a = ',
      'rect (',
      '| A',
      'layer a color=red //',
    ]) {
      for (const length of [15_000, 500_000]) {
        const text = start.padEnd(length, 'x');
        const document = RectsDocument.parse(text);
        askOverviews(document, text);
        for (const character of [0, 5, length]) askAt(document, text, { line: 0, character });
      }
    }
  });
});
