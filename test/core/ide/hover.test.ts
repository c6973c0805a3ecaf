import assert from 'node:assert/strict';
import { hoverAt, MARKDOWN, PLAIN_TEXT } from '../../../core/ide';
import { atCursor, TRICKY_NAMES, withRanges } from '../../support/cursor';

function hover(fixture: string, markup = PLAIN_TEXT) {
  const { document, position, text, marked } = atCursor(fixture);
  const found = hoverAt(document, position, markup);
  if (marked !== text) assert.equal(withRanges(text, [found.range]), marked);
  return found?.contents.value.split('\n\n');
}

describe('hover', () => {
  it("gives a rectangle's number, edges, layer and partners", () => {
    const fixture = `field first
      field plan gap=2
        layer ground
        rect room 0 0 50 50
        rect 0 0 10 10 in=room
        rect «do‸or» 8 2 4.5 6 in=room tag=wood tag=exit
        rect lamp 13 2 1 1 in=room`;
    assert.deepEqual(hover(fixture), [
      'Rectangle #2, door: 4.5×6 at 8,2',
      'Edges: left 8, top 2, right 12.5, bottom 8',
      'On layer ground. Belongs in room. Tagged wood and exit.',
      'Overlaps #1.',
      'Too close to lamp.',
    ]);
  });

  it('describes a rectangle from its numbers, its keyword if it has no name, and its uses', () => {
    assert.equal(hover('rect a 0 0 «1‸0»x5')[0], 'Rectangle #0, a: 10×5 at 0,0');
    assert.equal(hover('«re‸ct» 0 0 1 1')[0], 'Rectangle #0: 1×1 at 0,0');
    assert.match(hover('rect 1 1 1 1 in=«‸a»\nrect a 0 0 3 3')[0], /^Rectangle #1, a/);
    assert.match(hover('rect a 0 0 1 1\nrect a‸ 5 5 1 1')[0], /^Rectangle #1, a/);
    assert.deepEqual(hover('rect a‸ 0 0'), ['Rectangle #0, a']);
  });

  it('names a few partners of a pile', () => {
    const pile = (count) => hover(`rect a‸ 0 0 1 1\n${'rect 0 0 1 1\n'.repeat(count)}`).at(-1);
    assert.equal(pile(0), 'No overlap is reported for it.');
    assert.equal(pile(7), 'Overlaps #1, #2, #3, #4, #5 and 2 more.');
    assert.equal(pile(500), 'Overlaps #1, #2, #3, #4, #5 and many more.');
  });

  it("gives a probe's answer", () => {
    assert.deepEqual(hover('rect a 0 0 5 5\nrect 6 0 1 1\nprobe p‸ 4 0 2 2'), [
      'Probe p: 2×2 at 4,0',
      'Edges: left 4, top 0, right 6, bottom 2',
      'Overlaps a.',
      'Touches #1.',
    ]);
  });

  it('says all that an allow word matches', () => {
    assert.deepEqual(hover('rect a 0 0 1 1 tag=x\nlayer x\nallow x‸ *'), [
      'Tag x has 1 rectangle: a.',
      'Layer x is empty.',
    ]);
  });

  it("gives a cell's index, X and Y, and four neighbours", () => {
    const board = ['12341', '23412', '34«‸1»23', '41234', '12341'].map((row) => `|${row}`);
    assert.deepEqual(hover(`field slide=shift\n${board.join('\n')}`), [
      'Cell 12: X 2, Y 2',
      'Neighbours: top 7, right 13, bottom 17, left 11',
      '7 pieces of one cell are 1.',
    ]);
    assert.deepEqual(hover('| . # .\n| . ‸A .\nfence 1 1 right\ndoor 0 1 right\npiece A axis=y'), [
      'Cell 4: X 1, Y 1',
      'Neighbours: top wall, right fence, bottom edge, left door',
      'Piece A is 1×1, starts at 1,1 and slides up and down.',
    ]);
    assert.match(hover('| A .\ngoal\n| ? ‸*').join(), /^Cell 1: X 1, Y 0.*Any piece/);
  });

  it('describes fields, pieces and tests', () => {
    const puzzle = 'field p\n| A A .\ntest t\nmove A right';
    const over = (word) => hover(puzzle.replace(word, `${word}‸`))[0];
    assert.equal(over('field p'), 'Field 0, p: a 3×1 step puzzle with 1 piece.');
    assert.equal(over('test t'), 'Test t passes after 1 slide.');
    assert.match(over('move A'), /^Piece A is 2×1/);
    assert.equal(hover('field f‸')[0], 'Field 0, f: a layout of 0 rectangles.');
  });

  it('explains keywords and options with a sentence and an example, on broken lines too', () => {
    assert.deepEqual(hover('«FEN‸CE» 1', MARKDOWN), [
      '`fence X Y SIDE`',
      'A thin wall on one side of a cell.',
      '```rects\nfence 1 2 right\n```',
    ]);
    assert.match(hover('rect 0 0 «i‸n» = ')[0], /belongs inside/);
    assert.match(hover('field slide=«‸Glide»')[1], /^glide: One piece steps until/);
    assert.match(hover('| A\ngoal «mat‸ch» 3')[0], /goal match N/);
    assert.match(hover('«‸|» A')[0], /^A row of a picture/);
  });

  it('says nothing of comments, spaces and unknown words', () => {
    for (const fixture of ['// re‸ct', 'rect  ‸  a 0 0 1 1', 'oo‸ps', 'allow ‸a b', '‸']) {
      assert.equal(hover(fixture), undefined, fixture);
    }
  });

  it('keeps a name inside a code span', () => {
    const titles = TRICKY_NAMES.map((name) => hover(`rect ‸"${name}" 0 0 1 1`, MARKDOWN)[0]);
    assert.deepEqual(
      titles.map((title) => /^Rectangle #0, (.*): 1×1/.exec(title)[1]),
      [
        '`"<img src=x onerror=alert(1)>"`',
        '`"[x](command:y)"`',
        '`"$(zap)"`',
        '``` "`a` ``b``" ```',
        '`"${1} $0"`',
      ],
    );
    assert.match(hover('rect ‸"a\\n\\n# b" 0 0 1 1', MARKDOWN)[0], /`"a\\n\\n# b"`/);
  });
});
