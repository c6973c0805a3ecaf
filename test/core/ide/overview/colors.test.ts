import assert from 'node:assert/strict';
import { RectsDocument } from '../../../../core/document';
import { colorsOf, presentationsOf } from '../../../../core/ide';
import { COLOR_NAMES } from '../../../../core/syntax/colors';
import { lines, withRanges } from '../../../support/cursor';

const colors = (text: string) => colorsOf(RectsDocument.parse(text));
const colorOf = (written: string) => colors(`layer a color=${written}`)[0].color;
const spellings = (color) => presentationsOf(color, lines(0, 0)).map((it) => it.textEdit.newText);

describe('colour swatches', () => {
  it('stand on each color= value', () => {
    const marked = `rect red 0 0 1 1 color=«Red» // color=blue
      layer a color=#0f08
      layer b color = «#0f0»
      rect 5 5 1 1 color=«Red» // color=blue
      rect 0 0 color=«teal»
      field
      | A .
      piece A color=«#11223344»`;
    const text = marked.replace(/[«»]/g, '');
    assert.equal(
      withRanges(
        text,
        colors(text).map(({ range }) => range),
      ),
      marked,
    );
  });

  it('read names and each length of hex', () => {
    assert.deepEqual(colorOf('#f03'), { red: 1, green: 0, blue: 0.2, alpha: 1 });
    assert.deepEqual(colorOf('#FF003333'), { red: 1, green: 0, blue: 0.2, alpha: 0.2 });
    assert.deepEqual(colorOf('blue'), { red: 0, green: 0, blue: 1, alpha: 1 });
    assert.equal(colorOf('transparent').alpha, 0);
  });

  it('offer only spellings that the language reads as the same colour', () => {
    assert.deepEqual(spellings(colorOf('red')), ['#ff0000', '#f00', 'red']);
    assert.deepEqual(spellings(colorOf('#ff000033')), ['#ff000033']);
    for (const color of COLOR_NAMES.map(colorOf)) {
      for (const spelling of spellings(color)) assert.deepEqual(colorOf(spelling), color);
    }
  });

  it('stop at as many as an editor draws', () => {
    assert.equal(colors('rect 0 0 1 1 color=red\n'.repeat(2000)).length, 500);
  });
});
