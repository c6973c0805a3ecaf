import assert from 'node:assert/strict';
import { completionsAt, hoverAt, inlayHintsIn, PLAIN_TEXT, rename } from '../../../core/ide';
import { applyEdits, atCursor, lines } from '../../support/cursor';

const ROOM = 'field\nlet far = 9\nrect cart 0 0 1 1\nrect bay 5 0 1 1 tag=goal\n';

describe('a route line in the editor', () => {
  it('is completed word by word', () => {
    const labels = (line) => {
      const { document, position } = atCursor(ROOM + line);
      const { items } = completionsAt(document, position, { markup: PLAIN_TEXT });
      return items.map(({ label }) => label).join(' ');
    };
    assert.equal(labels('route ‸'), 'goal cart bay *');
    assert.equal(labels('route cart ‸'), 'to into');
    assert.equal(labels('route cart into ‸'), 'goal cart bay *');
    assert.equal(labels('route cart to bay ‸'), 'within= turn= size= expect=');
    assert.equal(labels('route cart to bay within=1 ‸'), 'turn= size=');
    assert.equal(labels('route cart to bay turn=‸'), 'quarter');
    assert.match(labels('route cart to bay within=(‸'), /^far /);
  });

  it('follows a rename of its words and values', () => {
    const renamed = (line, name) => {
      const { document, position, text } = atCursor(ROOM + line);
      return applyEdits(text, rename(document, position, name).edits)
        .split('\n')
        .slice(1);
    };
    assert.deepEqual(renamed('route ‸cart to bay size=(cart.width)x1', 'to').slice(1), [
      'rect to 0 0 1 1',
      'rect bay 5 0 1 1 tag=goal',
      'route to to bay size=(to.width)x1',
    ]);
    assert.equal(renamed('route cart to bay within=(‸far)', 'most')[0], 'let most = 9');
  });

  it('shows its length as a hint, and in its hover', () => {
    const { document, position } = atCursor(`${ROOM}‸route cart to bay`);
    const hints = inlayHintsIn(document, lines(0, 9), { probeAnswers: true });
    assert.deepEqual(
      hints.map(({ position, label }) => [position.line, label]),
      [[4, 'length 4']],
    );
    assert.match(hoverAt(document, position, PLAIN_TEXT).contents.value, /^Result: length 4\n/);
  });
});
