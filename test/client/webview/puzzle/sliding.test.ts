import assert from 'node:assert/strict';
import { describeInChromium } from '../../../support/chromium';
import { BLUE, GREEN, openPuzzle, RED, YELLOW } from '../../../support/player';

const shift = 'field slide=shift\n| 1 2 3 4\n| 4 4 4 4\n| 3 3 3 3\n';
const corner = 'field\n| A . .\n| # # .\n| B . .\ngoal A at 2 2\n';
const ice = 'field slide=glide\n| A . . #\n| . . . .\n| . . . B\ngoal A at 2 2\n';
const tilt = 'field slide=tilt\n| 1 2 . .\n| . . . #\ngoal 1 at 2 1\n';
const topRow = [0, 1, 2, 3].map((x): [number, number] => [x, 0]);

const shiftBoard = (side: number) => {
  const row = (y) => Array.from({ length: side }, (_, x) => 1 + ((x + y) % 4)).join('');
  return `field slide=shift\n${Array.from({ length: side }, (_, y) => `| ${row(y)}\n`).join('')}`;
};

describeInChromium('sliding pieces', (newPage) => {
  const open = async (text, options?) => openPuzzle(await newPage(options), text);

  describe('by mouse', () => {
    it('carries a whole run round its ends, and snaps it to the nearest cell', async () => {
      const { board } = await open(shift);
      await board.showsColors(topRow, [RED, BLUE, YELLOW, GREEN]);
      await board.hold([0, 0], [1.4, 0.1]);
      await board.showsColors(
        [
          [0.4, 0],
          [1.4, 0],
          [2.4, 0],
          [3.4, 0],
        ],
        [GREEN, RED, BLUE, YELLOW],
      );
      await board.showsScore(0);
      await board.page.mouse.up();
      await board.showsColors(topRow, [GREEN, RED, BLUE, YELLOW]);
      await board.drag([1, 2], [1, 0.4]);
      await board.showsMoves('Row 0 right 1', 'Column 1 up 2');
    });

    it('counts no move for a run that comes back, turns right round, or is let go by Escape', async () => {
      const { board } = await open(shift);
      await board.drag([0, 0], [2, 0], [0.3, 0]);
      await board.drag([0, 0], [4, 0]);
      await board.hold([0, 0], [2, 0]);
      await board.press('Escape');
      await board.page.mouse.up();
      await board.showsColors(topRow, [RED, BLUE, YELLOW, GREEN]);
      await board.showsMoves();
    });

    it('turns only the run between walls, and not a run of one cell', async () => {
      const { board } = await open('field slide=shift cell=90\n| 1 2 # 4\n');
      await board.drag([0, 0], [1, 0]);
      await board.showsColors(
        [
          [0, 0],
          [1, 0],
          [3, 0],
        ],
        [BLUE, RED, GREEN],
      );
      await board.drag([3, 0], [2, 0]);
      await board.says(/cannot move left: the wall at 2 0 is in the way/);
    });

    it('leads a piece round corners, until another stops it', async () => {
      const { board } = await open(corner);
      await board.hold([0, 0], [0.8, 0]);
      await board.showsColors([[0.8, 0]], [RED]);
      await board.page.mouse.up();
      await board.drag([1, 0], [3, 0], [3, 2], [-1, 2]);
      await board.showsMoves('A right 1', 'A right 1', 'A down 2', 'A left 1');
    });

    it('shows and says what blocks a piece', async () => {
      const { board, preview } = await open(corner);
      await board.drag([0, 0], [0, 1]);
      await board.says(/^A cannot move down: the wall at 0 1 is in the way\.$/);
      assert.match((await preview.announcement())!, /the wall at 0 1/);
      assert.equal(await board.colorAt([0, 0.5]), '#f14c4c');
      await board.showsMoves();
    });

    it('says what a piece runs into, while it is held and after it has slid', async () => {
      const { board } = await open('| A . B\n');
      await board.hold([0, 0], [2, 0]);
      await board.says(/^A cannot move right: B is in the way\.$/);
      await board.page.mouse.up();
      await board.showsMoves('A right 1');
      await board.says(/B is in the way/);
    });

    it('slides a tile into the gap at a click', async () => {
      const { board } = await open('| 1 2\n| 3 .\n');
      await board.drag([0, 0]);
      await board.drag([1, 0]);
      await board.showsMoves('2 down 1');
    });

    it('glides and tilts once for each swipe', async () => {
      const glide = (await open(ice)).board;
      await glide.drag([0, 0], [0.6, 0], [0.6, 2]);
      await glide.drag([2, 0], [2, 0.6]);
      await glide.showsMoves('A right', 'A down');
      await glide.says(/^Solved in 2 moves: the fewest possible!$/);

      const { board } = await open(tilt);
      await board.drag([2, 1], [1, 1]);
      await board.says(/No piece can move left/);
      await board.drag([2, 1], [3, 1]);
      await board.showsColors(
        [
          [2, 0],
          [3, 0],
        ],
        [RED, BLUE],
      );
    });

    it('drops a drag when an edit changes the board under it', async () => {
      const { board, preview } = await open(corner);
      await board.hold([0, 0], [2, 0]);
      await preview.type({ text: corner.replace('A . .', 'B # A').replace('B . .', '. . .') });
      await board.page.mouse.up();
      await preview.settled();
      await board.showsMoves();
    });
  });

  describe('by touch', () => {
    for (const [text, move] of [
      [shift, 'Row 0 right 2'],
      [corner, 'A right 2'],
      [ice, 'A right'],
      [tilt, 'Tilt right'],
    ]) {
      it(`plays ${move}`, async () => {
        const { board } = await open(text, { hasTouch: true });
        await board.dragByFinger([0, 0], [1, 0], [2, 0]);
        await board.showsMoves(move);
      });
    }
  });

  describe('by keyboard', () => {
    async function tabTo(text) {
      const opened = await open(text);
      const isOnBoard = () =>
        opened.board.page.evaluate('document.activeElement.matches("canvas")');
      while (!(await isOnBoard())) await opened.board.press('Tab');
      return opened;
    }

    it('makes one slide of steps in a row, and says each result', async () => {
      const { board, preview } = await tabTo(corner);
      await board.press('ArrowDown');
      assert.equal(await preview.announcement(), 'Wall at 0 1.');
      await board.press('n');
      assert.equal(await preview.announcement(), 'B at 0 2.');
      await board.press('n', 'Enter', 'ArrowRight', 'ArrowRight');
      assert.equal(await preview.announcement(), 'A right 2. 1 move.');
      await board.press('ArrowRight');
      assert.match((await preview.announcement())!, /the right edge is in the way/);
      await board.press('ArrowDown', 'ArrowDown');
      assert.equal(
        await preview.announcement(),
        'A down 2. Solved in 2 moves: the fewest possible!',
      );
      await board.press('Control+z');
      assert.equal(await preview.announcement(), 'Undid A down 2. 1 move.');
    });
  });

  describe('with mechanics', () => {
    const crates =
      'field slide=push count=pushes\n| P 1 . . .\n| . . # . .\npiece P push=1\ngoal 1 at 4 0\n';

    it('walks to a cell that is tapped, and pushes at a tap or a drag from anywhere', async () => {
      const { board } = await open(crates);
      await board.drag([1, 1]);
      await board.showsMoves('P down 1', 'P right 1');
      await board.drag([0, 0]);
      await board.drag([1, 0]);
      await board.showsColors([[2, 0]], [RED]);
      await board.drag([2, 1], [4, 1]);
      await board.says(/^Solved in 3 moves/);
    });

    for (const [text, news] of [
      ['field slide=tilt\n| 1 . .\nhole 1 0\n', '1 fell into a hole'],
      ['field slide=glide\n| 1 . .\nexit 2 0 right\n', '1 left the board'],
      ['field slide=tilt clear=2\n| 1 . 1\n', '2 pieces were cleared'],
    ]) {
      it(`says "${news}", shows it for a moment, and brings it back on undo`, async () => {
        const { board, preview } = await open(text);
        const spots = [0, 1, 2].map((x): [number, number] => [x, 0.28]);
        const isShown = async () =>
          (await Promise.all(spots.map((it) => board.colorAt(it)))).includes(RED);
        await board.page.evaluate('window.now = performance.now(); performance.now = () => now');
        await board.canvas.press('ArrowRight');
        assert.match((await preview.announcement())!, new RegExp(`right\\. ${news}\\. 1 move`));
        assert.ok(await isShown());
        await board.page.evaluate('now += 700');
        await preview.settled();
        assert.ok(!(await isShown()));
        await board.press('z');
        await board.page.evaluate('now += 700');
        await board.showsColors([[0, 0]], [RED]);
      });
    }
  });

  describe('animation', () => {
    /** Stops the clock, so that the picture stays as it is just after the key. */
    async function firstFrame(reducedMotion) {
      const { board } = await open('field slide=glide\n| A . . . . . .\ngoal A at 6 0\n', {
        reducedMotion,
      });
      await board.page.evaluate('performance.now = ((now) => () => now)(performance.now())');
      await board.canvas.press('ArrowRight');
      await board.showsMoves('A right');
      return board;
    }

    it('starts where the piece stood', async () => {
      await (await firstFrame('no-preference')).showsColors([[0, 0]], [RED]);
    });

    it('is left out for reduced motion', async () => {
      await (await firstFrame('reduce')).showsColors([[6, 0]], [RED]);
    });
  });

  describe('on a large board', () => {
    it('paints only the cells near a dragged run', async () => {
      const { board, preview } = await open(shiftBoard(100), {
        viewport: { width: 1200, height: 1000 },
      });
      await board.hold([99, 9], [97, 9]);
      await preview.settled();
      await board.page.evaluate(`
        window.shapes = 0;
        for (const name of ['fill', 'drawImage']) {
          const { prototype } = CanvasRenderingContext2D;
          const paint = prototype[name];
          prototype[name] = function (...all) { shapes++; paint.apply(this, all); };
        }`);
      const { x, y } = await board.pointOf([96, 9]);
      await board.page.mouse.move(x, y);
      await preview.settled();
      const shapes = await board.page.evaluate<number>('shapes');
      assert.ok(shapes >= 100 && shapes < 1000, `${shapes} shapes`);
      await board.page.mouse.up();
      await board.showsMoves('Row 9 left 3');
    });

    it('plays, scrambles and undoes at the limit of 512 cells a side', async () => {
      const { board } = await open(shiftBoard(512));
      await board.canvas.press('Shift+ArrowRight');
      await board.button('Scramble').click();
      await board.showsMoves('Row 0 right 1', 'Scramble');
      await board.button('Undo').click();
      await board.showsScore(1);
    });
  });
});
