import assert from 'node:assert/strict';
import { describeBoard, describeGoals } from '../../../../client/webview/puzzle/goal-descriptions';
import { Player } from '../../../../client/webview/puzzle/player';
import { describeReplayStop } from '../../../../client/webview/puzzle/descriptions';
import { BOTTOM, LEFT, RIGHT } from '../../../../core/puzzle';
import { playing, settled } from '../../../support/player-host';
import { firstPuzzleOf } from '../../../support/puzzles';

const corner = 'field\n| A . .\n| # # .\n| B . .\ngoal A at 2 2\n';
const trap = 'field\n| . A . .\ndoor 1 0 left\ngoal A at 3 0\n';
const step = (direction, cells) => ({ rule: 'step', piece: 0, direction, cells }) as const;

/** Leaves A at 2 1. */
async function afterTwoMoves(text = corner, overrides = {}) {
  const opened = playing(text, overrides);
  opened.player.play(step(RIGHT, 2), step(BOTTOM, 1));
  await settled();
  return opened;
}

describe('the player', () => {
  it('counts as the field says, beside the fewest moves', async () => {
    for (const [count, ...score] of [
      ['slides', 2, 2, 1],
      ['cells', 3, 4, 1],
      ['pieces', 1, 1, 0],
    ]) {
      const { game, hints } = (await afterTwoMoves(corner.replace('field', `field count=${count}`)))
        .player;
      assert.deepEqual([game.moves, hints.fewest.moves, hints.fromHere.moves], score);
    }
  });

  it('hints from the position reached, and plays the hint when asked again', async () => {
    const { player } = await afterTwoMoves();
    player.hints.askHint();
    assert.equal(player.message?.text, 'Hint: A down 1. 1 move from here.');
    player.hints.askHint();
    assert.equal(player.describeWin(), 'Solved in 3 moves! It can be done in 2.');
  });

  it('says when a move is a dead end, and when the whole puzzle is one', async () => {
    const { player, host, press } = playing(trap);
    await press('Left');
    assert.match(host.announced, /^This is a dead end/);
    host.type(trap.replace('. A . .', 'A . . .'));
    player.hints.askHint();
    await settled();
    assert.match(host.announced, /^This puzzle cannot be solved/);
  });

  it('gives nothing away without hints, but still knows the fewest moves', async () => {
    const { player, press } = playing(trap, { hasHints: false });
    player.hints.askHint();
    player.hints.showSolution('here');
    await settled();
    assert.deepEqual([player.hints.hint, player.playback], [undefined, undefined]);
    await press('Left');
    assert.deepEqual(
      [player.message, player.hints.deadEnd, player.hints.fewest.moves],
      [undefined, undefined, 1],
    );
  });

  it('calls a position unknown at the limit, and searches further until cancelled', async () => {
    let search: AbortSignal | undefined;
    const solve = async ({ thorough }, signal) =>
      thorough ? new Promise(() => (search = signal)) : { outcome: 'limit', atLeast: 7 };
    const { player, host } = playing(corner, { solve });
    player.hints.askHint();
    await settled();
    assert.match(host.announced, /^Unknown: the solver stopped at its limit.* at least 7 moves/);
    player.message!.actions![0].run();
    assert.match(host.announced, /^Searching further/);
    player.message!.actions![0].run();
    assert.equal(search?.aborted, true);
  });

  it("shows a test's blocked slides in their turn", () => {
    const { player, host, moves } = playing(
      `${corner}test shut\nexpect blocked A down\nmove A right\n`,
    );
    player.watch(
      { ...host.check.tests[0], title: 'Test', ending: { tone: 'success', text: 'Passed.' } },
      0,
    );
    player.redo();
    assert.match(host.announced, /^As the test expects, A cannot move down: the wall at 0 1/);
    player.redo();
    assert.deepEqual([moves(), host.announced], [['A right 1'], 'Passed.']);
  });

  it('counts from a scramble, which one undo takes back', async () => {
    const { player, moves } = await afterTwoMoves();
    const before = player.game.state.position.slice();
    player.scramble();
    assert.deepEqual([moves().at(-1), player.game.moves], ['Scramble', 0]);
    player.undo();
    assert.deepEqual(player.game.state.position, before);
  });

  it('announces a scramble into a dead end, and leaves it out of the name of a saved test', async () => {
    const { player, host, writer } = playing('field\n| . A\ndoor 1 0 left\ngoal A at 1 0\n');
    player.scramble();
    await settled();
    assert.match(host.announced, /^The scramble has led to a dead end/);
    await writer.saveAsTest();
    assert.match(
      host.text,
      /"after 0 moves from a scramble"\n +\/\/ The scramble\n +move A left 1\n +expect\n/,
    );
  });

  it('replays the moves after an edit as far as they are legal, and loses none', async () => {
    const { player, host, moves } = await afterTwoMoves();
    host.type(corner.replace('# # .', '# # C'));
    assert.match(host.announced, /stops before slide 2 \(A down 1\): C is in the way\.$/);
    assert.deepEqual(moves(), ['A right 2']);
    host.type(corner);
    assert.deepEqual(
      [moves(), describeReplayStop(player.game)],
      [['A right 2', 'A down 1'], undefined],
    );
  });

  it('saves the game with its undone moves', async () => {
    const { player, host } = await afterTwoMoves();
    player.undo();
    const { game } = new Player(host.check, host, () => {});
    assert.deepEqual([game.turns.length, game.made], [2, 1]);
  });

  it('asks before a new start changes a level that shares the board', async () => {
    const text =
      'field a\n| A B\nexit 0 0 left for=A\ngoal B at 0 0\nfield b like=a\n| A .\ngoal A gone\n';
    const { host, writer, press } = playing(text);
    await press('+Left');
    writer.useAsStart();
    assert.equal(host.announced, 'From this start, 1 level on this board would change too: b.');
  });

  it('ends a game at its win, even within one drag, but lets an author play on', () => {
    for (const endsAtWin of [true, false]) {
      const { player, moves } = playing(corner, { endsAtWin });
      player.play(step(RIGHT, 2), step(BOTTOM, 2), step(LEFT, 1));
      assert.deepEqual([moves().length, player.isWon], endsAtWin ? [2, true] : [3, false]);
      if (!endsAtWin) continue;
      assert.deepEqual(
        [player.play(step(LEFT, 1)), player.lengthen(step(LEFT, 1)), moves().length],
        [false, false, 2],
      );
      player.undo();
      assert.equal(player.play(step(LEFT, 1)), true);
    }
  });
});

describe('playing by keys', () => {
  const shift = 'field slide=shift\n| 1 2 3 4\n| 4 4 4 4\n| 3 3 3 3\n';
  for (const [title, text, keys, expected] of [
    [
      'shifts with a cursor that goes round with its cell',
      shift,
      '+Left +Left +Down',
      ['Row 0 left 2', 'Column 2 down 1'],
    ],
    [
      'counts no move for a whole turn, and goes as far as a digit says',
      shift,
      'Enter Right Right Right Right 3 Left',
      ['Row 0 left 3'],
    ],
    [
      'glides the piece that is picked up',
      'field slide=glide\n| A . . #\n| . . . .\n| . . . B',
      'n Space Left Escape Up Up +Down',
      ['B left', 'A down'],
    ],
    [
      'needs only the arrows for a tilt',
      'field slide=tilt\n| 1 2 .\n| . . .',
      'Right Down',
      ['Tilt right', 'Tilt down'],
    ],
    [
      'makes each push a turn of its own',
      'field slide=push count=pushes\n| P 1 . .\npiece P push=1',
      'Right Right Right',
      ['P right 1', 'P right 1'],
    ],
  ] as const) {
    it(title, async () => {
      const { press, moves } = playing(text);
      await press(keys);
      assert.deepEqual(moves(), expected);
    });
  }
});

describe("a goal in the player's terms", () => {
  const crates = 'field slide=push;| P 1 1 . .;piece P push=1';
  for (const [text, expected] of [
    ['| A A .;goal A at 1 0', 'Move A to its dashed outline.'],
    ['| A B .;goal A at 1 0;goal B at 2 0', 'Move A and B to their dashed outlines.'],
    [
      '| 1 1 2 2 .;hole 4 0;goal 1 gone;goal 2 kept',
      'Drop every red piece (1) into a hole, and keep every blue piece (2) on the board.',
    ],
    ['| A B;exit 0 0 left;goal A gone;goal B gone', 'Get A and B out through an exit.'],
    ['| A . B;hole 1 0;exit 0 0 left for=B;goal A gone', 'Drop A into a hole.'],
    [
      '| 1 .;hole 1 0;exit 0 0 left;piece 1 color=teal;goal 1 gone',
      'Get the teal piece (1) off the board.',
    ],
    [
      'field clear=2;| 1 . 1;goal * gone',
      'Make every piece disappear. A line of 2 or more of one colour disappears.',
    ],
    [`${crates};goal 1 at 3 0;goal 1 at 4 0`, 'Push a crate onto every marked cell.'],
    ['| 12 12 .;goal 12 at 2 0', 'Cover the marked cell with a piece marked 12.'],
    ['| 2 1 .;goal;| 1 2 .', 'Move the pieces to the cells that are marked for them.'],
    ['| 1 .;hole 1 0;piece 1 color=seagreen;goal 1 gone', 'Drop the green piece (1) into a hole.'],
    ['| A .;goal * at 1 0', 'Cover the marked cell with any piece.'],
    ['| A .;goal;| . ?', 'Move every piece off the marked cell.'],
    ['| 1 . 1;goal match 2', 'Line up 2 pieces of one colour.'],
    ['| A .', 'There is no goal.'],
  ]) {
    it(expected, () =>
      assert.equal(describeGoals(firstPuzzleOf(text.replaceAll(';', '\n')).check), expected),
    );
  }

  it('gives a screen reader the places too', () => {
    assert.match(describeBoard(firstPuzzleOf(corner).check), /outline\. Marked: A at 2 2\.$/);
  });
});
