import assert from 'node:assert/strict';
import { errorsOf, RectsDocument } from '../../../core/document';
import { ONE } from '../../../core/geometry';
import { Rules } from '../../../core/rules';
import { resolveRules } from '../../../core/scene';
import { formatText, parseLine } from '../../../core/syntax';

const LINES = `
  allow 0 1
  collide a *
  collide a b when=covered
  gap 0 b 2
  grid a 32
  grid 7 1.5x2
`;
const fieldOf = (text) => RectsDocument.parse(text).fields[0];
const messagesOf = (text, settings?) =>
  errorsOf(RectsDocument.parse(text, settings)).map(({ message }) => message);

describe('rule lines', () => {
  it('are read alike in a layout and in a files section', () => {
    const { rules } = fieldOf(`field margin=-1${LINES}`).layout.scene;
    const [section] = Rules.parse(`files "*.tmx" margin=-1${LINES}`).sections;
    assert.deepEqual(resolveRules(section.rules), rules);
    assert.deepEqual(
      [rules.margin, rules.allows, rules.collisions, rules.covers],
      [-ONE, [['0', '1']], [['a', null]], [['a', 'b']]],
    );
    assert.deepEqual(
      rules.grids.map(({ selectors, width, height }) => [selectors[0], width / ONE, height / ONE]),
      [
        ['a', 32, 32],
        ['7', 1.5, 2],
      ],
    );
  });

  it('tell a margin of 0 from none', () => {
    const hasMargin = (header) => fieldOf(header).layout.scene.rules.hasMargin;
    assert.deepEqual([hasMargin('field margin=0'), hasMargin('field')], [true, false]);
  });

  it('take formulas in a layout, and not in a files section', () => {
    const [grid] = fieldOf('field\nlet s = 4\ngrid * (s)x(s / 2)').layout.scene.rules.grids;
    assert.deepEqual([grid.width, grid.height], [4 * ONE, 2 * ONE]);
    assert.deepEqual(messagesOf('field\ngrid * (1 - 1)'), [
      "A grid's cell must be above 0, and this formula comes to 0.",
    ]);
    assert.deepEqual(messagesOf('let s = 4\nfiles "*"\ngap a b (s)', { isRulesFile: true }), [
      'A files section takes plain numbers, not formulas.',
    ]);
  });

  it('do not take a size for two words', () => {
    assert.equal(parseLine('allow 1x2').kind, 'broken');
  });

  it('are formatted', () => {
    assert.equal(
      formatText('field\ngrid  a 1x2\ncollide  a b when = covered\n'),
      'field\n  grid a 1x2\n  collide a b when=covered\n',
    );
  });
});
