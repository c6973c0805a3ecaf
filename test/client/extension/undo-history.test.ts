import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  UndoHistory,
  type Author,
  type Replacement,
} from '../../../client/extension/preview/undo-history';
import { seeded } from '../../support/random-files';

/** A text that reports its changes as an editor does: the last in the text first. */
class Text {
  private readonly history: UndoHistory;

  constructor(public now: string) {
    this.history = new UndoHistory(now);
  }

  change(author: Author, ...replacements: Replacement[]) {
    const lastFirst = replacements.toReversed();
    for (const { offset, length, text } of lastFirst) {
      this.now = this.now.slice(0, offset) + text + this.now.slice(offset + length);
    }
    this.history.record(lastFirst, this.now, author);
    return this;
  }

  type(offset: number, keys: string) {
    [...keys].forEach((text, at) =>
      this.change('typing', { offset: offset + at, length: 0, text }),
    );
    return this;
  }

  /** The text after each step, until there is none left. */
  all(direction: 'undo' | 'redo') {
    const texts: string[] = [];
    for (let step; (step = this.history.next(direction));) {
      texts.push(this.change(direction, ...step).now);
    }
    return texts;
  }
}

const put = (offset: number, length: number, text: string) => ({ offset, length, text });

describe("the preview's undo history", () => {
  it('takes back each edit of the preview, and each run of typing within a line', () => {
    const text = new Text('a 1 1').change('preview', put(2, 1, '20'), put(4, 1, '30'));
    text
      .change('preview', put(2, 2, '21'))
      .type(7, ' in\nb')
      .type(0, '//');
    const steps = ['a 21 30 in\nb', 'a 21 30 in\n', 'a 21 30 in', 'a 21 30', 'a 20 30', 'a 1 1'];
    assert.deepEqual(text.all('undo'), steps);
    assert.equal(text.all('redo').at(-1), '//a 21 30 in\nb');
  });

  it("follows the text editor's own undo, also of the preview's undo", () => {
    const text = new Text('1').change('preview', put(0, 1, '2')).change('preview', put(0, 1, '3'));
    assert.deepEqual(text.change('undo', put(0, 1, '2')).all('undo'), ['1']);
    assert.deepEqual(text.change('undo', put(0, 1, '2')).all('redo'), ['3']);
  });

  it('makes no step of what was typed and rubbed out', () => {
    const text = new Text('1').change('preview', put(0, 1, '2')).type(1, 'x');
    assert.deepEqual(text.change('typing', put(1, 1, '')).all('undo'), ['1']);
  });

  it('forgets its steps when the line ends change', () => {
    const text = new Text('a\nb').change('preview', put(2, 1, 'c'));
    text.now = 'a\r\nc';
    assert.deepEqual(text.change('typing').all('undo'), []);
  });

  it('leads back to the first text and on to the last, only through texts that there were', () => {
    const piece = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 2 });
    const replacements = fc.array(fc.tuple(fc.nat(3), fc.nat(2), piece), {
      minLength: 1,
      maxLength: 2,
    });
    const changes = fc.array(fc.tuple(fc.constantFrom<Author>('preview', 'typing'), replacements));
    const check = (all) => {
      const text = new Text('abba');
      const seen = [text.now];
      for (const [author, wishes] of all) {
        let end = 0;
        const fitted = wishes.map(([skip, length, added]) => {
          const offset = Math.min(end + skip, text.now.length);
          end = Math.min(offset + length, text.now.length);
          return put(offset, end - offset, added);
        });
        seen.push(text.change(author, ...fitted).now);
      }
      assert.ok(text.all('undo').every((it) => seen.includes(it)));
      assert.equal(text.now, seen[0]);
      assert.ok(text.all('redo').every((it) => seen.includes(it)));
      assert.equal(text.now, seen.at(-1));
    };
    fc.assert(fc.property(changes, check), seeded(500));
  });
});
