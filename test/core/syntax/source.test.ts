import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Source } from '../../../core/syntax/source';
import { anyChange, anyText, seeded } from '../../support/random-files';

const linesOf = (source) =>
  Array.from({ length: source.lineCount }, (_, line) => source.line(line));

function editedPlainly(text, { range, text: inserted }) {
  const starts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((it) => it.index + it[0].length)];
  const lines = text.split(/\r\n?|\n/);
  const offsetOf = ({ line, character }) =>
    line >= lines.length ? text.length : starts[line] + Math.min(character, lines[line].length);
  const [from, to] = [offsetOf(range.start), offsetOf(range.end)].sort((a, b) => a - b);
  return text.slice(0, from) + inserted + text.slice(to);
}

describe('a source', () => {
  it('follows edits as a plain string does, and says which lines changed', () => {
    const agrees = (first, changes, pageCharacters) => {
      let [text, source] = [first, Source.of(first, pageCharacters)];
      for (const change of changes) {
        const before = source;
        [text, source] = [editedPlainly(text, change), source.edit(change)];
        assert.equal(source.text(), text);
        assert.deepEqual(linesOf(source), text.split(/\r\n?|\n/));
        const { start, removed, added } = source.changedSince(before);
        const changed = linesOf(source).slice(start, start + added);
        assert.deepEqual(linesOf(before).toSpliced(start, removed, ...changed), linesOf(source));
      }
    };
    const changes = fc.array(anyChange, { maxLength: 12 });
    fc.assert(fc.property(anyText, changes, fc.integer({ min: 1, max: 60 }), agrees), seeded(400));
  });

  it('joins a CR and an LF that an edit brings together across pages', () => {
    const at = { line: 1, character: 0 };
    const source = Source.of('aaa\rbbb\rccc\r', 1).edit({
      range: { start: at, end: at },
      text: '\n',
    });
    assert.deepEqual(linesOf(source), ['aaa', 'bbb', 'ccc', '']);
  });

  it('narrows a keystroke down to its line', () => {
    const before = Source.of('rect 0 0 1 1\n'.repeat(5000));
    const at = { line: 2500, character: 5 };
    const after = before.edit({ range: { start: at, end: at }, text: '7' });
    assert.deepEqual(after.changedSince(before), { start: 2500, removed: 1, added: 1 });
  });
});
