import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../core/document';
import { formatText, FUNCTION_NAMES, KEYWORDS, MEASURES, OPTIONS } from '../../core/syntax';
import { fuzz } from '../support/fuzz';
import { mutated } from '../support/mutate';
import { anyText, computedText } from '../support/random-files';
import { anySample } from '../support/samples';

const words = [
  ...KEYWORDS,
  ...Object.keys(OPTIONS).map((key) => ` ${key}=`),
  ...FUNCTION_NAMES.map((name) => `${name}(`),
  ...MEASURES.map((name) => `.${name}`),
  'gone',
  'kept',
];
const texts = fc.oneof(
  {
    weight: 9,
    arbitrary: fc.oneof(anySample, anyText, computedText).chain((text) => mutated(text, words)),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', size: 'medium' }) },
);

const diagnosticsOf = (text) => [...RectsDocument.parse(text).diagnostics()];

describe('fuzzing the language', () => {
  it('never throws, and points only inside the text', () =>
    fuzz(100, texts, (text) => {
      const lines = text.split(/\r\n?|\n/);
      for (const found of diagnosticsOf(text)) {
        assert.doesNotMatch(found.message, /[\r\n]/);
        for (const { line, start, end } of [found, ...(found.related ?? [])]) {
          assert.ok(start >= 0 && start <= end && end <= lines[line].length, JSON.stringify(found));
        }
      }
    }));

  it('formats without changing the diagnostics, and only once', () =>
    fuzz(30, texts, (text) => {
      const formatted = formatText(text);
      const said = (it) =>
        diagnosticsOf(it).map(({ line, code, message }) => `${line} ${code} ${message}`);
      assert.deepEqual(said(formatted), said(text));
      assert.equal(formatText(formatted), formatted);
    }));
});
