import assert from 'node:assert/strict';
import { puzzlePicture } from '../../../core/formats/export/svg/puzzle-picture';
import { firstPuzzleOf } from '../../support/puzzles';

function pictureOf(text: string) {
  const picture = puzzlePicture(firstPuzzleOf(text));
  return { ...picture, markup: [...picture.markup].join('\n') };
}

describe("a puzzle's SVG", () => {
  it('shows holes, stops and exits, with room for those and the names that may pass', () => {
    const { markup, width, summary } = pictureOf(
      'field slide=tilt clear=3\n| "<a>" . . .\nhole 1 0 2 1\nstop 3 0\nexit 3 0 right for="<a>"\ngoal * gone',
    );
    assert.equal(/class="holes" d="([^"]*)"/.exec(markup)![1].match(/M/g)!.length, 1);
    assert.match(markup, /class="stop" transform="translate\(3 0\)"/);
    assert.match(markup, /class="exit">.*d="M3.97 .*>&#60;a&#62;<\/text>/);
    assert.ok(width > 4.9 * 40);
    assert.equal(summary, '4 × 1 · 1 piece · slide=tilt · clear=3 · all gone');
  });

  it('tells a pusher from a crate by its shape', () => {
    const { markup } = pictureOf('field slide=push\n| P 1\npiece P push=1');
    assert.match(markup, /translate\(0 0\)"><circle .*\n.*translate\(1 0\)"><path /);
  });
});
