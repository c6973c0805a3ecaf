import assert from 'node:assert/strict';
import * as library from '../../library';
import * as formats from '../../library/formats';
import { blocksOf, runExample } from '../support/manual';

describe("the manual's examples of the library", () => {
  const blocks = ['README.md', 'docs/reference/library.md'].flatMap((page) => blocksOf(page, 'js'));
  for (const { where, text } of blocks.filter((it) => !it.text.includes('@playwright/test'))) {
    it(`print what their comments say at ${where}`, async () => {
      const printed = [];
      const console = { log: (value) => printed.push(value) };
      await runExample(text, { console, rects: library, 'rects/formats': formats });
      const comments = text.match(/(?<=console\.log.*; \/\/ ).*/g) ?? [];
      assert.deepEqual(printed, new Function(`return [${comments.join()}]`)());
    });
  }
});
