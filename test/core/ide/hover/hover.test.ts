import assert from 'node:assert/strict';
import { hoverAt, MARKDOWN, PLAIN_TEXT } from '../../../../core/ide';
import { atCursor, TRICKY_NAMES, withRanges } from '../../../support/cursor';

function hover(fixture: string, markup = PLAIN_TEXT) {
  const { document, position, text, marked } = atCursor(fixture);
  const found = hoverAt(document, position, markup);
  if (marked !== text) assert.equal(withRanges(text, [found.range]), marked);
  return found?.contents.value.split('\n\n');
}

describe('hover', () => {
  it("shows a rectangle's number, edges, layer and partners", () => {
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

  it("shows a probe's answer", () => {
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

  it("shows a cell's index, X and Y, and four neighbours", () => {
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

  it('shows the results of values, measures and parts of a formula', () => {
    const text = [
      'let pad = 2',
      'field 100x50',
      'let wide = pad * 10',
      'rect room 10 10 (wide) 20',
      'rect desk (max(pad, 1) + 0.5) (room.bottom - 4) 3 3 from=room',
    ].join('\n');
    const over = (marked) => hover(text.replace(marked.replace(/[‸«»]/g, ''), marked));
    assert.deepEqual(over('(«‸wide»)'), [
      'Value wide = 20',
      'pad * 10',
      'It holds for this field.',
    ]);
    assert.deepEqual(over('let p‸ad'), ['Value pad = 2', 'It holds for the whole file.']);
    assert.deepEqual(over('«m‸ax(pad, 1)»'), [
      'max(pad, 1) = 2',
      'The greatest of two or more numbers.',
    ]);
    assert.deepEqual(over(') ‸+ 0.5'), ['max(pad, 1) + 0.5 = 2.5']);
    assert.match(over('«room.bot‸tom»').join('|'), /^room.bottom = 20\|.*top left of room/);
    assert.equal(over('«ro‸om».bottom')[0], 'Rectangle #0, room: 20×20 at 10,10');
    assert.equal(hover('let ‸a = 1 / 0')[0], 'Value a cannot be computed, because of an error.');
  });

  it('describes a repeated line, and one copy', () => {
    const text = 'rect bay 0 0 2 2 repeat=3x1 space=1\nallow "bay[2]" *';
    assert.deepEqual(hover(text.replace('bay', '‸bay')).slice(0, 2), [
      'Rectangles #0 to #2, bay: 3 copies of 2×2',
      'Edges of all: left 0, top 0, right 8, bottom 2',
    ]);
    assert.equal(hover(text.replace('[', '‸['))[0], 'Rectangle #2, bay[2]: 2×2 at 6,0');
  });

  it('knows holes, exits, pushing and shared boards', () => {
    assert.deepEqual(hover('| A ‸.\nhole 1 0\nexit 1 0 right for=A\nexit 1 0 top').slice(1), [
      'Neighbours: top exit, right exit for A, bottom edge, left 0',
      'Empty.',
      'A hole: a piece that is wholly over holes is gone.',
    ]);
    const cellar = 'field a slide=push\n| P B .\npiece P push=1\ngoal B gone\nfield like=a';
    assert.match(hover(cellar.replace('piece ', 'piece ‸'))[0], /can push 1 other piece/);
    assert.match(hover(cellar.replace('goal ', 'goal ‸'))[0], /only when it is pushed/);
    assert.match(hover(`${cellar}‸`)[0], /^Field 0, a: a 3×1 push puzzle/);
    assert.equal(hover(cellar.replace('gone', 'go‸ne'))[0], 'goal PIECE gone');
  });

  it('explains the lines of rules.rects', () => {
    const inRules = (fixture) => {
      const { document, position } = atCursor(fixture, { isRulesFile: true });
      return hoverAt(document, position, PLAIN_TEXT).contents.value;
    };
    assert.match(inRules('fi‸les "*.csv"'), /^files GLOB/);
    assert.match(inRules('files "*.csv" fie‸ld=page'), /which image/);
    assert.match(inRules('files "*.csv"\n  sk‸ip a'), /^skip WORD/);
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
