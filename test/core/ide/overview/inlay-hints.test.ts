import assert from 'node:assert/strict';
import { RectsDocument } from '../../../../core/document';
import { inlayHintsIn } from '../../../../core/ide';
import { applyEdits, lines } from '../../../support/cursor';

const hints = (text: string, range = lines(0, 1e6), settings = {}) =>
  inlayHintsIn(RectsDocument.parse(text), range, {
    rectangleNumbers: true,
    probeAnswers: true,
    computedValues: true,
    ...settings,
  });

const shown = (text: string, range?, settings?) =>
  applyEdits(
    text,
    hints(text, range, settings).map(({ position, label, paddingLeft, paddingRight }) => ({
      range: { start: position, end: position },
      newText: `${paddingLeft ? ' ' : ''}«${label}»${paddingRight ? ' ' : ''}`,
    })),
  ).split('\n');

describe('inlay hints', () => {
  const text =
    'rect a 0 0 5 5\nrect 6 0 1 1\nprobe 4 0 2 2 hits=1 // p\nfield\nrect b\nprobe 0 0 1 1';

  it('number the rectangles of each layout, and answer its probes', () => {
    assert.deepEqual(shown(text), [
      'rect a 0 0 5 5 «#0»',
      'rect 6 0 1 1 «#1»',
      'probe 4 0 2 2 hits=1 // p «overlaps #0, touches #1»',
      'field',
      'rect b',
      'probe 0 0 1 1 «overlaps nothing»',
    ]);
  });

  it('give the numbers of a computed line as they would be typed', () => {
    const marked = [
      'let w = -3',
      'let wide = w * -20 «= 60»',
      'field (wide)x40 gap=(1 / 3) «= 60x40 gap=0.333333»',
      'rect bay 5 5 (wide / 6) 9 repeat=(1 + 1)x1 space=1 «#0–1» «= 5 5 10 9 repeat=2x1»',
      'rect (bay.right - 1) 0 1 1 from=bay «#2–3» «= 9 0 1 1»',
      'rect (nothing) 0 1 1',
    ];
    assert.deepEqual(shown(marked.join('\n').replace(/ «.*»/g, '')), marked);
  });

  it('can each be turned off', () => {
    const labels = (settings) => hints(text, undefined, settings).map(({ label }) => label[0]);
    assert.deepEqual(labels({ rectangleNumbers: false }), ['o', 'o']);
    assert.deepEqual(labels({ probeAnswers: false }), ['#', '#']);
    assert.deepEqual(hints('let a = 1 + 1', undefined, { computedValues: false }), []);
  });

  it('keep to the lines that are asked for', () => {
    const pile = `field\n${'rect 0 0 1 1\n'.repeat(5000)}probe 0 0 1 1`;
    const labels = (range) => hints(pile, range).map(({ label }) => label);
    assert.deepEqual(labels(lines(10, 11)), ['#9', '#10']);
    assert.deepEqual(labels(lines(5001, 5001)), ['overlaps 5,000 rectangles']);
    assert.equal(labels(lines(0, 1e6)).length, 2000);
  });

  it('give the names in a tooltip of plain text', () => {
    const [answer] = hints('rect "[x](command:y)" 0 0 1 1\nprobe 0 0 1 1', lines(1, 1));
    assert.equal(answer.tooltip, 'It overlaps 1 rectangle: #0 "[x](command:y)".');
  });
});
