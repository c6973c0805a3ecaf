import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  anyDecimal,
  decimalOf,
  parseDecimal,
} from '../../../../core/formats/import/parsing/decimal';
import { FileText } from '../../../../core/formats/import/file-text';

describe("other programs' numbers", () => {
  const texts = fc.oneof(
    fc.stringMatching(/^\d{0,11}\.?\d{0,8}$/),
    fc.string({ unit: fc.constantFrom(...'059.-e /:'), maxLength: 6 }),
  );

  it('are the same by the fast path as by the slow', () => {
    const agree = (text) => assert.equal(parseDecimal(text), anyDecimal(text));
    fc.assert(fc.property(texts, agree), { seed: 1, numRuns: 1000 });
  });

  it('are the same after JSON.parse as from their text', () => {
    const agree = (text) => assert.equal(decimalOf(Number(text)), anyDecimal(text));
    const written = fc.stringMatching(/^-?\d{1,6}\.\d{0,6}5?$/);
    fc.assert(fc.property(written, agree), { seed: 1, numRuns: 500 });
  });
});

describe("another tool's text", () => {
  it('has its lines, however many they are and however they end', () => {
    for (const count of [1, 1023, 1024, 1025, 2049]) {
      const lines = Array.from({ length: count }, (_, line) => `${line}`);
      const text = lines.reduce((sofar, line, at) => sofar + ['\n', '\r\n', '\r'][at % 3] + line);
      const content = new FileText(text);
      const read = Array.from({ length: content.lineCount }, (_, line) => content.lineText(line));
      assert.deepEqual(read, lines);
    }
  });
});
