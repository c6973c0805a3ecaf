import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument, type DocumentPuzzle } from '../../../../core/document';
import * as edits from '../../../../core/edits/puzzle';
import { BOTTOM, cellsIn, GONE, LEFT, pictureRows, RIGHT, TOP } from '../../../../core/puzzle';
import { seeded } from '../../../support/random-files';
import { applied } from './applied';

const { areaAt: at } = edits;
const lastPuzzleOf = (document: RectsDocument) => document.fields.at(-1) as DocumentPuzzle;

/** The text after a change to its last field, or the reason that there is none. */
function after(text: string, change: edits.PuzzleChange) {
  const document = RectsDocument.parse(text);
  const plan = edits.planPuzzleEdit(document, lastPuzzleOf(document), change);
  return 'refusal' in plan ? plan.refusal : applied(document, plan).source.text();
}

/** A `;` stands for a line end. */
function gives(...cases: [text: string, change: edits.PuzzleChange, result: string | RegExp][]) {
  for (const [text, change, result] of cases) {
    const got = after(text.replaceAll(';', '\n'), change).replaceAll('\n', ';');
    if (typeof result === 'string') assert.equal(got, result);
    else assert.match(got, result);
  }
}

describe('designing a puzzle', () => {
  it('paints walls in the picture, round its pieces, and touches no other cell', () => {
    gives(
      [
        '|  A  . . // top;| . . .',
        edits.paintFloor('wall', at(0, 0, 2, 1)),
        '|  A  # . // top;| . . .',
      ],
      ['|A#.|', edits.paintFloor('wall', at(1, 0)), '|A..|'],
      [
        'field 3x1 slide=step',
        edits.paintFloor('wall', at(1, 0, 2, 1)),
        'field 3x1 slide=step;  wall 1 0 2 1',
      ],
      ['| A .', edits.paintFloor('wall', at(0, 0)), /cannot go on a piece/],
    );
  });

  it('paints holes and stops as lines, and cuts the lines that it paints over', () => {
    gives(
      [
        ' | A # .; goal A gone',
        edits.paintFloor('hole', at(1, 0, 2, 1)),
        ' | A . .; hole 1 0 2 1; goal A gone',
      ],
      [
        '| . . .;hole 0 0 3 1 // pit',
        edits.paintFloor('hole', at(1, 0)),
        '| . . .;hole 0 0 // pit;hole 2 0',
      ],
      [
        'field slide=tilt;| . .;hole 1 0',
        edits.paintFloor('stop', at(1, 0)),
        'field slide=tilt;| . .;stop 1 0',
      ],
      ['| . .', edits.paintFloor('stop', at(1, 0)), /slide=/],
      ['| A .', edits.paintFloor('hole', at(0, 0)), /^A .*hole/],
    );
  });

  it('puts fences and doors, turns a door round, and finds one from either side', () => {
    const rightOfFirst = { area: at(0, 0), side: RIGHT } as const;
    gives(
      [
        '| . .;| . .',
        edits.paintBarrier('fence', { area: at(0, 0, 1, 2), side: RIGHT }),
        '| . .;| . .;fence 0 0 right;fence 0 1 right',
      ],
      ['| . .;fence 1 0 left', edits.paintBarrier('fence', rightOfFirst), '| . .'],
      ['| . .;door 1 0 left', edits.paintBarrier('door', rightOfFirst), '| . .;door 0 0 right'],
      ['| . .;door 0 0 right // in', edits.paintBarrier('door', rightOfFirst), '| . .;// in'],
      ['| A A', edits.paintBarrier('fence', rightOfFirst), /runs through A/],
    );
  });

  it('opens and closes exits', () => {
    const text = '| A . .;exit 0 0 up 3 for=A';
    gives(
      [
        '| A . .',
        edits.paintExit({ area: at(1, 0, 2, 1), side: TOP }, 'A'),
        '| A . .;exit 1 0 top 2 for=A',
      ],
      [
        text,
        edits.paintExit({ area: at(1, 0), side: TOP }, 'A'),
        '| A . .;exit 0 0 up for=A;exit 2 0 up for=A',
      ],
      [text, edits.paintExit({ area: at(1, 0), side: RIGHT }), /edge/],
    );
  });

  it('adds, moves, resizes and extends pieces, in a picture or on rect lines', () => {
    const rects = 'field 4x2 slide=step;  rect A  0,0 2x1 axis=x // car';
    gives(
      ['| A . .', edits.addBlock(at(1, 0, 2, 1)), '| A B B'],
      [
        'field slide=push;| . .',
        edits.addBlock(at(0, 0), 1),
        'field slide=push;| P .;piece P push=1',
      ],
      ['|.#.', edits.addTiles(at(0, 0, 3, 1), 12), '|12  # 12'],
      ['| A .;| . .', edits.extendBlock(0, at(0, 0, 1, 2)), '| A .;| A .'],
      ['| A A . B', edits.movePiece(1, 1, 0), '| . A A B'],
      ['| A A . B', edits.movePiece(1, 2, 0), 'B at 3 0 is in the way.'],
      ['| A A . B', edits.movePiece(0, -1, 0), /must start on the board/],
      ['| A A . B', edits.resizePiece(0, at(1, 0, 2, 1)), '| . A A B'],
      [rects, edits.movePiece(0, 0, 1), rects.replace('0,0', '0,1')],
      [rects, edits.resizePiece(0, at(0, 0, 3, 1)), rects.replace('2x1', '3x1')],
      [rects, edits.addBlock(at(3, 0, 1, 2)), `${rects};  rect B 3 0 1 2`],
      [rects, edits.setPieceOption(0, 'axis', undefined), rects.replace(' axis=x', '')],
      [
        '| A .;piece A color=red',
        edits.setPieceOption(0, 'axis', 'y'),
        '| A .;piece A color=red axis=y',
      ],
    );
  });

  it('sets goals, in lines or in the picture of the goal', () => {
    gives(
      [
        '| A . .;goal A at 1,0 // here',
        edits.setPieceGoal(0, 2, 0),
        '| A . .;goal A at 2,0 // here',
      ],
      [
        '| A . .;hole 2 0;goal A at 1 0',
        edits.setPieceGoal(0, 2, 0),
        '| A . .;hole 2 0;goal A gone',
      ],
      [
        '| 1 1 . .;goal 1 at 2 0',
        edits.setPieceGoal(0, 3, 0),
        '| 1 1 . .;goal 1 at 2 0;goal 1 at 3 0',
      ],
      ['| A . .;goal;| ? A ?', edits.setPieceGoal(0, 2, 0), '| A . .;goal;| ? ? A'],
      ['| 1 .', edits.toggleGoal(1, 1), '| 1 .;goal 1 at 1 0'],
      ['| A A . .;goal A at 2 0', edits.toggleGoal(3, undefined), '| A A . .'],
      ['| A .;goal A gone', edits.setGoneOrKept(0, 'kept'), '| A .;goal A kept'],
    );
  });

  it('erases one thing at a click, and a piece with the lines about it', () => {
    const text = 'field slide=tilt;| A B;piece A color=red;stop 0 0;fence 0 0 right;goal A at 1 0';
    gives(
      [text, edits.erase(at(0, 0)), 'field slide=tilt;| . B;stop 0 0;fence 0 0 right'],
      [text, edits.erase(at(1, 0), LEFT), text.replace(';fence 0 0 right', '')],
      [text, edits.erase(at(0, 0, 2, 1)), 'field slide=tilt;| . .'],
      [
        'field a;| # .;field like=a;| . A',
        edits.erase(at(0, 0)),
        /^That comes from the shared board a/,
      ],
    );
  });

  it('removes a lost piece from the exits that name it, and never opens one to all', () => {
    const text = '| A B;exit 0 0 top for=A for=B // both;exit 1 0 top for=B';
    gives(
      [text, edits.erase(at(1, 0)), '| A .;exit 0 0 top for=A // both'],
      [
        text,
        edits.useAsStart(Int32Array.of(GONE, 1)),
        '| . B;exit 0 0 top for=B // both;exit 1 0 top for=B',
      ],
    );
  });

  it('gives the real reason for a refusal, and not an error in a test', () => {
    gives([
      '| A .;test t;move Z left;fence 0 0 right',
      edits.resizePiece(0, at(0, 0, 2, 1)),
      /^This fence runs through A/,
    ]);
  });

  it('moves goals, and keeps them apart from walls, holes and each other', () => {
    const text = '| 1 . . .;goal 1 at 1 0';
    gives(
      [text, edits.moveGoal(1, 2, 0), '| 1 . . .;goal 1 at 3 0'],
      ['| A A . .;goal;| ? A A ?', edits.moveGoal(2, 1, 0), '| A A . .;goal;| ? ? A A'],
      ['| 1 1 . .;goal;| 1 ? 1 ?', edits.moveGoal(2, 1, 0), '| 1 1 . .;goal;| 1 ? ? 1'],
      [text, edits.moveGoal(1, 3, 0), /must be on the board/],
      [`${text};goal 1 at 2 0`, edits.moveGoal(1, 1, 0), /Another goal/],
      [`${text};wall 2 0`, edits.moveGoal(1, 1, 0), /on a wall/],
      [`${text};hole 2 0`, edits.toggleGoal(2, 1), /on a hole/],
      [text, edits.paintFloor('wall', at(1, 0)), /^A wall cannot go on a goal/],
      [text, edits.paintFloor('hole', at(1, 0, 2, 1)), /^A hole cannot go on a goal/],
      [text, edits.paintFloor('wall', at(0, 0, 4, 1)), '| 1 . # #;goal 1 at 1 0'],
      ['| A A . .;goal A at 2 0', edits.paintFloor('hole', at(2, 0)), /hole 2 0/],
    );
  });

  it('refuses to change what a level inherits, and says where it is written', () => {
    const base = 'field a slide=glide;| # . . .;hole 1 0;fence 2 0 right;exit 3 0 right';
    const level = `${base};field like=a;| # . A .`;
    const changes = [
      edits.paintFloor('wall', at(0, 0)),
      edits.paintFloor('hole', at(1, 0)),
      edits.paintFloor('stop', at(1, 0)),
      edits.erase(at(0, 0)),
      edits.erase(at(3, 0)),
      edits.paintBarrier('fence', { area: at(3, 0), side: LEFT }),
      edits.paintExit({ area: at(3, 0), side: RIGHT }),
      edits.resizeBoard({ width: 5, height: 1 }),
    ];
    for (const change of changes) gives([level, change, /comes from the shared board a\./]);
    gives(
      [level, edits.paintFloor('wall', at(3, 0)), `${base};field like=a;| # . A #`],
      [
        'field a slide=push;| P .;piece P push=1;field like=a;| . P',
        edits.setPieceOption(1, 'push', undefined),
        /shared board a/,
      ],
    );
  });

  it('refuses an edit that would put an error in a level that shares the board', () => {
    const document = RectsDocument.parse(
      'field a\n| . .\nfield b like=a\n| . .\nfield c like=b\n| A .',
    );
    const plan = (change) =>
      edits.planPuzzleEdit(document, document.fields[0] as DocumentPuzzle, change);
    assert.match(
      plan(edits.paintFloor('wall', at(0, 0))).refusal,
      /^That would break c: A overlaps a wall/,
    );
    assert.match(plan(edits.resizeBoard({ width: 3, height: 1 })).refusal, /^That would break b/);
    assert.deepEqual(
      plan(edits.paintFloor('wall', at(1, 0))).changedLevels.map(edits.titleOfLevel),
      ['b', 'c'],
    );
    assert.deepEqual(plan(edits.addBlock(at(0, 0))).changedLevels, []);
  });

  it('resizes the board with all its pictures, and takes exits along', () => {
    gives(
      [
        'field 2x1;  | A . | // top;exit 1 0 right;goal;  | ? A',
        edits.resizeBoard({ width: 3, height: 2 }),
        'field 3x2;  | A . . | // top;  | . . . |;exit 2 0 right;goal;  | ? A ?;  | ? ? ?',
      ],
      [
        '| A . .;| . . .;hole 1 0 2 2;door 1 0 right',
        edits.resizeBoard({ width: 2, height: 1 }),
        '| A .;hole 1 0',
      ],
      ['| . A', edits.resizeBoard({ width: 1, height: 1 }), /^A would be off the board/],
      ['| A .;goal A at 1 0', edits.resizeBoard({ width: 1, height: 1 }), /off the board/],
    );
  });

  it('sets the rule, and starts a board below what a file has', () => {
    gives(
      ['field a // mine;| A .', edits.setRule('tilt'), 'field a slide=tilt // mine;| A .'],
      ['// mine;| A .', edits.setRule('tilt'), '// mine;field slide=tilt;| A .'],
    );
    const document = RectsDocument.parse('// mine');
    const started = applied(document, { edits: edits.startBoard(document) });
    assert.match(started.source.text(), /^\/\/ mine\nfield level slide=step\n/);
    assert.ok(lastPuzzleOf(started).check.isValid);
  });

  it('keeps a puzzle valid and its comments whole through any gestures, which do what they say', () => {
    const start =
      'field slide=tilt // one\r\n  | A A . .\r\n  | . . 1 . // two\r\n  | . . . .\r\n  rect car 0 2 2 1 // three\r\n  hole 3 0 1 2 // four\r\n  goal 1 gone // five';
    const small = fc.noBias(fc.nat(3));
    const gesture = fc.tuple(fc.noBias(fc.nat(11)), small, small, small, small);
    let made = 0;
    const property = fc.property(
      fc.array(gesture, { minLength: 10, maxLength: 10 }),
      (gestures) => {
        let document = RectsDocument.parse(start);
        for (const [kind, a, b, c, d] of gestures) {
          const before = lastPuzzleOf(document).check.puzzle!;
          const { width, height } = before.board;
          const [x, y] = [a % width, b % height];
          const [area, cell] = [
            at(x, y, 1 + (c % (width - x)), 1 + (d % (height - y))),
            y * width + x,
          ];
          const range = { area: at(x, y), side: [TOP, RIGHT, BOTTOM, LEFT][c] } as edits.SideRange;
          const floor = (['wall', 'hole', 'stop'] as const).at(kind);
          const change = [
            edits.paintFloor(floor ?? 'wall', area),
            edits.paintBarrier(d < 2 ? 'fence' : 'door', range),
            edits.paintExit(range),
            edits.addBlock(area),
            edits.addTiles(area, 10 * d),
            edits.movePiece(cell, c - 1, d - 1),
            edits.setPieceGoal(cell, c - 1, d - 1),
            edits.erase(area),
            edits.resizeBoard({ width: 3 + c, height: 2 + d }),
            edits.resizePiece(cell, area),
          ][Math.max(kind - 2, 0)];
          const plan = edits.planPuzzleEdit(document, lastPuzzleOf(document), change);
          if ('refusal' in plan) continue;
          made++;
          const text = applied(document, plan).source.text();
          document = RectsDocument.parse(text);
          const { puzzle, isValid } = lastPuzzleOf(document).check;
          assert.ok(isValid, text);
          assert.deepEqual(text.match(/\/\/ \w+/g), start.match(/\/\/ \w+/g));
          assert.doesNotMatch(text, /[^\r]\n/);
          if (!floor) continue;
          const painted = new Set(cellsIn(before.board, area));
          const wanted = plan.summary.startsWith('Added') ? floor : undefined;
          before.board.walls.forEach((_, it) => {
            const [was, is] = [before, puzzle!].map(({ board }) => edits.floorAt(board, it));
            if (!painted.has(it)) assert.equal(is, was);
            else if (floor !== 'wall' || is) assert.equal(is, wanted);
          });
          const pieces = (it) => pictureRows(it, it.start).join().replace(/[#. ]/g, '');
          assert.equal(pieces(puzzle), pieces(before));
        }
      },
    );
    fc.assert(property, seeded(25));
    assert.ok(made > 60, `only ${made} edits`);
  });
});
