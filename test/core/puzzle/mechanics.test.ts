import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import {
  isSamePuzzle,
  hashOfPuzzle,
  movementKeysOf,
  stateOf,
  traceOf,
  traitsOf,
} from '../../../core/puzzle';
import { codesOf, diagnosticsOf } from '../../support/check';
import { movesIn } from '../../support/puzzles';

const lastCheck = (text) => RectsDocument.parse(text).fields.at(-1).check;
const puzzleOf = (text) => lastCheck(text).puzzle;
const failureOf = (text) => diagnosticsOf(text).find((it) => it.code === 'test-failed')?.message;

describe('a mistaken mechanic', () => {
  const errors = {
    'field\n| A B B .\nhole 0 0 2 1': /^2 overlap A starts over a hole/,
    'field\n| A . #\nhole 1 0 2 1': /^3 overlap This hole is on the wall at 2 0/,
    'field slide=tilt\n| A . #\nstop 2 0': /^3 overlap This stop is on the wall/,
    'field slide=tilt\n| A .\nstop 1 0 1 2': /^3 out-of-bounds This stop extends past/,
    'field\n| A .\nstop 1 0': /^3 wrong-rule .*no stops. They need slide=glide or tilt/,
    'field slide=shift\n| A .\nhole 1 0': /^3 wrong-rule .*no holes/,
    'field slide=shift\n| A .\nexit 1 0 right': /^3 wrong-rule .*no exits/,
    'field slide=push\n| A .\npiece A push=1\nexit 1 0 right': /^4 wrong-rule .*no exits/,
    'field\n| A .\npiece A push=1': /^3 wrong-rule .*It needs slide=push/,
    'field 2x1 slide=tilt\nrect 0 0 1 1 push=0': /^2 wrong-rule .*It needs slide=push/,
    'field count=pushes\n| A .': /^1 wrong-rule .*slides, cells or pieces/,
    'field count=pieces clear=2\n| A .': /^1 wrong-rule .*Use count=slides or cells/,
    'field slide=push count=pushes clear=2\n| A .\npiece A push=0': /^1 wrong-rule .*count=pushes/,
    'field clear=3\n| 1 .\ngoal match 2\ngoal match 3': /^4 wrong-rule .*removes every match of 3/,
    'field\n| A .\nexit 0 0 right': /^3 out-of-bounds .*must be on the board.s edge/,
    'field\n| A .\nexit 1 0 top 2': /^3 out-of-bounds .*extends past/,
    'field\n| A .\nexit 1 0 right for=A for=7': /^3 unknown-name .*code 7/,
    'field\n| A .\ngoal B gone': /^3 unknown-name .*name B/,
    'field slide=push\n| A .': /^1 stuck .*piece A push=1/,
    'field\n| 1 2\n| 0 3': /^3 stuck .*as 0 is a piece\. Write an empty cell as a dot/,
    'field\n| 1 _': /^2 stuck .*as _ is a piece\. Write an empty cell as a dot/,
  };
  for (const [text, expected] of Object.entries(errors)) {
    it(`gets one diagnostic in ${JSON.stringify(text)}`, () => {
      const found = diagnosticsOf(text).map((it) => `${it.line + 1} ${it.code} ${it.message}`);
      assert.equal(found.length, 1, found.join('\n'));
      assert.match(found[0], expected);
    });
  }
});

describe('a test of a mechanic', () => {
  const floor =
    'field\n| A . . 1\n| B . . 1\nhole 1 0\nexit 0 1 left for=A\nexit 3 0 right\ntest t\n';
  const pushing =
    'field slide=push\n| P 1 1 .\n| A 2 # .\npiece P push=1\npiece A push=3\ntest t\n';
  const failures = [
    [floor, 'move A right 2', 'A cannot move right 2: it falls into the hole at 1 0 after 1 cell.'],
    [floor, 'move A right\nmove A left', 'A cannot move left: it is gone.'],
    [floor, 'move B left', 'B cannot move left: the exit at the left of 0 1 does not accept it.'],
    [floor, 'move A right\nexpect A at 1 0', 'Expected A at 1 0, but it is gone.'],
    [floor, 'move 3 0 right\nexpect 1 gone', 'Expected every 1 to be gone, but one is at 3 1.'],
    [floor, 'move A right\nexpect * kept', 'Expected every piece to be kept, but A is gone.'],
    [pushing, 'move P right', 'P cannot move right: it would have to push more than 1 piece.'],
    [pushing, 'move A right', 'A cannot move right: the wall at 2 1 is in the way of 2.'],
    [pushing, 'move 2 up', '2 cannot move up: it moves only when it is pushed.'],
    [
      'field slide=shift clear=2\n| A A .\n| . . .\n| . B .\ntest t\n',
      'move B up 3\nexpect A gone\nmove 0 0 right\nexpect B gone',
      'Expected B to be gone, but it is at 1 2.',
    ],
  ];
  for (const [board, lines, message] of failures) {
    it(`says: ${message}`, () => assert.equal(failureOf(board + lines), message));
  }

  it('clears in a shift of a billion cells, at the cost of a few turns', () => {
    const test = 'test t\nmove 0 0 right 1000000000\nexpect 1 gone\nexpect 2 at 2 0';
    assert.deepEqual(codesOf(`field slide=shift count=cells clear=2\n| 1 2 1\n${test}`), []);
  });

  it('counts only the steps that push, and lists the slides that were blocked', () => {
    const { puzzle, tests } = lastCheck(
      'field slide=push count=pushes\n| P . 1 . .\npiece P push=1\ntest t\nmove P right 3\nexpect blocked P right',
    );
    assert.equal(movesIn(puzzle, tests[0].slides), 2);
    assert.equal(movesIn({ ...puzzle, count: 'cells' }, tests[0].slides), 3);
    assert.deepEqual(tests[0].blocked, [
      { after: 1, slide: { rule: 'push', piece: 0, direction: 1, cells: 1 } },
    ]);
  });
});

describe('the trace of a tilt', () => {
  it('says when each piece moves and goes', () => {
    const puzzle = puzzleOf('field slide=tilt\n| A . . .\n| B . . .\nhole 2 0\nexit 3 1 right');
    assert.deepEqual(traceOf(stateOf(puzzle, puzzle.start), { rule: 'tilt', direction: 1 }), [
      { kind: 'move', piece: 0, anchor: 0, at: 0, cells: 2 },
      { kind: 'move', piece: 1, anchor: 4, at: 0, cells: 3 },
      { kind: 'fall', piece: 0, anchor: 2, at: 2 },
      { kind: 'leave', piece: 1, anchor: 7, at: 3 },
    ]);
  });
});

describe('a shared board', () => {
  const floor = 'fence 0 1 right\ndoor 1 0 bottom\nhole 3 1\nstop 2 1\nexit 3 0 right for=A\n';
  const base = `field base slide=glide axis=x cell=9 par=1\n| A B # .\n| . . . .\n${floor}piece A axis=y color=red\ngoal A at 0 1\n`;
  const picture = '| . . . A\n| . . . .\n';

  it('gives the same puzzle as writing all of it out, through any number of fields', () => {
    const own = `field slide=tilt axis=x\n| . # # A\n| . . . .\n${floor}piece A axis=both`;
    const text = `${base}field b like=base slide=tilt\n${picture}piece A axis=both\nfield like=b\n${picture}wall 1 0`;
    const { puzzle, par, cellSize, sources, diagnostics } = lastCheck(text);
    assert.deepEqual(puzzle, puzzleOf(own));
    assert.deepEqual([par, cellSize, sources[0].color, diagnostics], [undefined, 9, 'red', []]);
  });

  it('needs no picture, and lets nobody through an exit for a piece that is not here', () =>
    assert.deepEqual(
      codesOf(
        `${base}field like=base\nrect C 3 0 1 1\nrect 1 0 1 1\ntest t\nexpect blocked C right`,
      ),
      [],
    ));

  const errors = {
    'like=bsae\n| A .': /^unknown-name .*Did you mean base/,
    'like=later\nrect 0 0 1 1\nfield later\n| A .': /^unknown-name No puzzle above/,
    'like=base\n| A .': /^bad-size This board is 2x1, but base is 4x2/,
    'like=base slide=step\n| . . . A\n| . . . .': /^wrong-rule base has stops/,
    'like=base\n| . . A .\n| . . . .': /^overlap A overlaps a wall of base at 2 0/,
    'like=base\n| . . . .\n| C C . .':
      /^overlap The shared fence at the right of 0 1 runs through C/,
    'like=base\n| C . . .\n| . . . #': /^overlap A hole of base is on the wall at 3 1/,
    'like=base\n| . . . .\n| . . . C': /^overlap C starts over a hole/,
  };
  for (const [text, expected] of Object.entries(errors)) {
    it(`gets one error for ${JSON.stringify(text)}`, () => {
      const found = diagnosticsOf(`${base}field ${text}`).map((it) => `${it.code} ${it.message}`);
      assert.equal(found.length, 1, found.join('\n'));
      assert.match(found[0], expected);
    });
  }

  it('names each thing that the new rule lacks', () => {
    const pusher = 'field a slide=push count=pushes\n| P .\npiece P push=1\n';
    const found = diagnosticsOf(`${pusher}field like=a slide=step\n| P .`).map((it) => it.message);
    assert.match(found.join('\n'), /a has count=pushes.\na has push=/);
  });

  it('follows every edit to the earlier puzzle, as a fresh parse does', () => {
    const lines = `${base}field like=base\n${picture}test t\nmove A down`.split('\n');
    const before = RectsDocument.parse(lines.join('\n'));
    const edits = [
      [0, 'field other'],
      [5, 'hole 9 9'],
      [5, ''],
      [9, 'goal A at 0 0'],
    ];
    const summaries = edits.map(([line, text]) => {
      const range = { start: { line, character: 0 }, end: { line, character: 99 } };
      const [edited, fresh] = [
        before.edit([{ range, text }]),
        RectsDocument.parse(lines.with(line, text).join('\n')),
      ].map(({ fields: [, { check }] }) => [check.diagnostics, check.puzzle]);
      assert.deepEqual(edited, fresh);
      return edited[0].map((it) => it.code).join();
    });
    assert.deepEqual(summaries, ['unknown-name', 'unknown-name', '', '']);
  });
});

describe('what a puzzle declares', () => {
  const traitsIn = (text) =>
    Object.entries(traitsOf(puzzleOf(text))).flatMap(([name, has]) => (has ? name : []));

  it('is only what its rule and all its mechanics vouch for', () => {
    assert.deepEqual(traitsIn('| A . .'), [
      'reversible',
      'onePiece',
      'keepsPieces',
      'stepwise',
      'symmetric',
    ]);
    assert.deepEqual(traitsIn('| A . .\ndoor 0 0 right'), ['onePiece', 'keepsPieces', 'stepwise']);
    assert.deepEqual(traitsIn('| A . .\nhole 1 0'), ['onePiece', 'stepwise', 'symmetric']);
    assert.deepEqual(traitsIn('| A . .\nexit 0 0 left\nexit 2 0 right for=A'), [
      'onePiece',
      'stepwise',
    ]);
    assert.deepEqual(traitsIn('field slide=shift clear=2\n| A . .\ngoal A at 0 0'), ['stepwise']);
  });

  it('tells pieces apart by the exits that they can use', () => {
    const [a, b, c, d] = movementKeysOf(
      puzzleOf('| A B C D\nexit 0 0 left for=A for=B\nexit 3 0 right for=C\nexit 3 0 right'),
    );
    assert.deepEqual([a === b, b === c, c === d], [true, false, true]);
  });
});

describe('the key of a puzzle', () => {
  const plain = 'field slide=glide\n| A . .\n';

  it('changes with all that matters to play', () => {
    const lines = ['', 'wall 2 0', 'fence 0 0 right', 'door 0 0 right', 'hole 1 0', 'stop 1 0'];
    lines.push(
      'exit 2 0 right',
      'exit 2 0 right for=A',
      'piece A axis=x',
      'goal A gone',
      'goal * gone',
    );
    const texts = [
      ...lines.map((it) => plain + it),
      plain.replace('\n', ' clear=2\n'),
      plain.replace('A .', '. A'),
    ];
    const keys = [...texts.map(puzzleOf), { ...puzzleOf(plain), later: 1 }].map(hashOfPuzzle);
    assert.equal(new Set(keys).size, keys.length);
  });

  it('ignores tests, colours and names of fields, and survives the trip to a worker', () => {
    const other = puzzleOf(`field x par=1 slide=glide\n| A . .\npiece A color=red\ntest t`);
    assert.ok(isSamePuzzle(puzzleOf(plain), structuredClone(other)));
  });
});
