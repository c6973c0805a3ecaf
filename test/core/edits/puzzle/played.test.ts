import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument, type DocumentPuzzle } from '../../../../core/document';
import { planPuzzleEdit, saveAsTest, useAsStart } from '../../../../core/edits/puzzle';
import { legalSlides, pictureRows, Replay, type Slide } from '../../../../core/puzzle';
import { seeded } from '../../../support/random-files';
import { sampleTexts } from '../../../support/samples';
import { applied } from './applied';

const puzzleOf = (document: RectsDocument) => document.fields[0] as DocumentPuzzle;

/** The first field of a text, after the `move` lines. */
function played(text: string, moves: string, scrambled = 0) {
  const document = RectsDocument.parse(text);
  const field = puzzleOf(document);
  const own = document.source.text().split(/\nfield/)[0];
  const { slides } = puzzleOf(RectsDocument.parse(`${own}\ntest moves\n${moves}`)).check.tests.at(
    -1,
  )!;
  const replay = new Replay(field.check.puzzle!);
  for (const slide of slides) replay.play(slide);
  const test = planPuzzleEdit(document, field, saveAsTest({ title: 'my game', slides, scrambled }));
  const start = planPuzzleEdit(document, field, useAsStart(replay.position));
  return {
    test,
    start,
    withTest: () => applied(document, test).source.text(),
    withStart: () => applied(document, start).source.text(),
  };
}

describe('Save as test', () => {
  it("writes the moves and the picture, above the next field's comment", () => {
    const next = '\n// The next level\nfield two\n| B .\n';
    const game = played(`field one\n  | A .\n  goal A at 1 0 // there\n${next}`, 'move A right');
    const test = '  test "my game"\n    move A right 1\n    expect\n    | . A\n    expect solved\n';
    assert.equal(game.withTest(), `field one\n  | A .\n  goal A at 1 0 // there\n\n${test}${next}`);
  });

  it("sets a scramble apart from the player's own moves", () => {
    assert.match(
      played('| A . .', 'move A right 2\nmove A left', 1).withTest(),
      /The scramble\n +move A right 2\n +\/\/ The moves that count\n +move A left 1\n/,
    );
  });

  it('keeps to the line ends and the indentation of the file, and finds a new name', () => {
    const text = 'field\r\n\t| 1 . 1\r\n\ttest "my game"\r\n\ttest "my game (2)"';
    const added =
      '\r\n\r\n\ttest "my game (3)"\r\n\t\tmove 0 0 right 1\r\n\t\texpect\r\n\t\t| . 1 1';
    assert.equal(played(text, 'move 0 0 right').withTest(), text + added);
  });

  it('refuses a puzzle with an error, and a picture whose rows would be too long', () => {
    assert.match(played('| A .\ngoal B at 0 0', '').test['refusal'], /has an error/);
    const wide = `field 512x2 slide=step\nrect ${'long'.repeat(10)} 0 0 512 1`;
    assert.match(played(wide, 'move 0 0 down').test['refusal'], /cannot be written.*too long/);
  });
});

describe('Use as start', () => {
  it('rewrites a picture, and keeps its comments, bars and way of writing', () => {
    const cases = [
      ['  | A . # | // top\r\n  | . . . |\r\n', '  | . . # | // top\r\n  | A . . |\r\n'],
      ['|A.#\n|...', '|..#\n|A..'],
      ['| "a b" . // top\n| .     .', '| .     . // top\n| "a b" .'],
      ['| 12  .\n|  .  3', '|  .  .\n| 12  3'],
      ['| "ab"\n| .', '| .\n| "ab"'],
    ];
    for (const [before, after] of cases)
      assert.equal(played(before, 'move 0 0 down').withStart(), after);
  });

  it('moves rect lines, and leaves them and wall lines out of the picture', () => {
    const text = '| A . . .\n| . . . .\nwall 3 0\nrect car  0,1 2x1 axis=x // red\nrect 3 1 1 1\n';
    assert.equal(
      played(text, 'move car right\nmove A down').withStart(),
      '| . . . .\n| A . . .\nwall 3 0\nrect car  1,1 2x1 axis=x // red\nrect 3 1 1 1\n',
    );
  });

  it('leaves out a piece that is gone, with the lines about it', () => {
    const text = '| A . B\nhole 1 0\npiece A color=red // mine\ngoal A gone\ngoal B gone';
    assert.equal(
      played(text, 'move A right').withStart(),
      '| . . B\nhole 1 0\n// mine\ngoal B gone',
    );
  });

  it('names the tests that it would break, and has nothing to write for the start itself', () => {
    const text =
      '| A . .\ntest far\nmove A right 2\ntest near\nmove A right\ntest red\nmove A left 2\n';
    assert.deepEqual(
      played(text, 'move A right').start['brokenTests'].map(({ name }) => name),
      ['far'],
    );
    assert.deepEqual(played(text, 'move A right\nmove A left').start['edits'], []);
  });
});

describe('writing a game into a sample', () => {
  const samples = sampleTexts
    .map((text) => RectsDocument.parse(text))
    .filter((document) => document.fields[0].kind === 'puzzle');

  it('gives a test that passes, and a start that is the position reached', () => {
    const rolls = fc.array(fc.noBias(fc.nat()), { maxLength: 20 });
    const property = fc.property(fc.constantFrom(...samples), rolls, (document, rolls) => {
      const field = puzzleOf(document);
      const puzzle = field.check.puzzle!;
      const replay = new Replay(puzzle);
      const slides: Slide[] = [];
      for (const roll of rolls) {
        const legal = [...legalSlides(puzzle, replay.position)];
        if (legal.length === 0) break;
        slides.push(legal[roll % legal.length]);
        replay.play(slides.at(-1)!);
      }

      const { tests } = puzzleOf(
        applied(
          document,
          planPuzzleEdit(document, field, saveAsTest({ title: 't', slides, scrambled: 0 })),
        ),
      ).check;
      assert.equal(tests.length, field.check.tests.length + 1);
      assert.deepEqual(
        [tests.at(-1)!.result, tests.at(-1)!.slides],
        [{ outcome: 'passed' }, slides],
      );
      const moved = puzzleOf(
        applied(document, planPuzzleEdit(document, field, useAsStart(replay.position))),
      ).check.puzzle!;
      assert.deepEqual(pictureRows(moved, moved.start), pictureRows(puzzle, replay.position));
    });
    fc.assert(property, seeded(20));
  });
});
