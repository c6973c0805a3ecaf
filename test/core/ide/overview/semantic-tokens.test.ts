import assert from 'node:assert/strict';
import { RectsDocument } from '../../../../core/document';
import { semanticTokensIn } from '../../../../core/ide';
import { applyEdits, decodeTokens, lines } from '../../../support/cursor';

const tokens = (text: string, range = lines(0, 999)) =>
  decodeTokens(semanticTokensIn(RectsDocument.parse(text), range));

/** The text with each token replaced by its colour's number. */
const colored = (text: string, range?) =>
  applyEdits(
    text,
    tokens(text, range).map(({ range, type }) => ({ range, newText: `<${type}>` })),
  );

describe('semantic tokens', () => {
  it('give a piece one colour wherever it is named', () => {
    assert.equal(
      colored('rect A 0 0 1 1\nfield A\n|AAB.\ntest A\nmove B right\nexpect\n| A A . "B"'),
      'rect A 0 0 1 1\nfield A\n|<0><0><1>.\ntest A\nmove <1> right\nexpect\n| <0> <0> . <1>',
    );
  });

  it('give a code the same colour in every field', () => {
    assert.equal(colored('| 1 2 3 4\nfield\n| 4 1'), '| <0> <1> <2> <3>\nfield\n| <3> <0>');
  });

  it('give a piece the hue that it has on the board, and keep others off it', () => {
    assert.equal(colored('|B.A\npiece A color=red'), '|<1>.<0>\npiece <0> color=red');
  });

  it('give pieces that touch different colours, when there are more pieces than colours', () => {
    const [above, below] = colored('|ABCDEFG\n|HIJKLMN')
      .split('\n')
      .map((row) => row.match(/\d/g));
    assert.equal(new Set(above).size, 7);
    below.forEach((color, x) => assert.ok(color !== above[x] && color !== below[x - 1]));
  });

  it('keep to the lines that are asked for, in the same colours', () => {
    assert.equal(colored('|A.\n|B.\n|C.', lines(1, 1)), '|A.\n|<1>.\n|C.');
  });

  it('are limited on a very large board', () => {
    const { length } = tokens(`| ${'12'.repeat(200)}\n`.repeat(60));
    assert.ok(length >= 20_000 && length < 21_000);
  });
});
