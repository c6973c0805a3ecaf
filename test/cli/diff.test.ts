import assert from 'node:assert/strict';
import fc from 'fast-check';
import { unifiedDiff } from '../../cli/diff';
import { fuzz } from '../support/fuzz';

const diffOf = (before, after) => [...unifiedDiff('a', before, after)].join('');

/** Applies a diff as `patch` does with no fuzz, and checks every number in its headers. */
function patched(text: string, diff: string) {
  const old = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const [result, hunks] = [[], diff.split(/^@@ /m).slice(1)];
  let at = 0;
  for (const hunk of hunks) {
    const [header, ...lines] = hunk.match(/[^\n]*\n(?:\\ .*\n)?/g);
    const [oldStart, oldCount, newStart, newCount] = header.match(/\d+/g).map(Number);
    const start = oldCount === 0 ? oldStart : oldStart - 1;
    assert.ok(start >= at);
    result.push(...old.slice(at, start));
    assert.equal(result.length, newCount === 0 ? newStart : newStart - 1);
    const resultStart = result.length;
    at = start;
    for (const line of lines.map((it) => it.replace(/\n\\ .*\n/, ''))) {
      if (line[0] !== '+') assert.equal(old[at++], line.slice(1));
      if (line[0] !== '-') result.push(line.slice(1));
    }
    assert.deepEqual([at - start, result.length - resultStart], [oldCount, newCount]);
  }
  return [...result, ...old.slice(at)].join('');
}

describe('a unified diff', () => {
  it('shows three lines around each change', () => {
    const lines = [...'abcdefghijklmnop'].map((it) => `${it}\n`).join('');
    assert.equal(
      diffOf(lines, lines.replace('b\n', '').replace('p\n', 'P')),
      '--- a\n+++ a\n@@ -1,5 +1,4 @@\n a\n-b\n c\n d\n e\n' +
        '@@ -13,4 +12,4 @@\n m\n n\n o\n-p\n+P\n\\ No newline at end of file\n',
    );
  });

  it('turns any text into any other', async () => {
    const line = fc.constantFrom('a\n', 'b\n', 'c\r\n', '\n', 'd');
    const edit = fc.oneof(
      { arbitrary: line.map((it) => [it, it]), weight: 6 },
      fc.tuple(line, fc.constant('')),
      fc.tuple(fc.constant(''), line),
    );
    await fuzz(300, fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
      const [before, after] = [0, 1].map((side) => edits.map((it) => it[side]).join(''));
      assert.equal(patched(before, diffOf(before, after)), after);
    });
  });
});
