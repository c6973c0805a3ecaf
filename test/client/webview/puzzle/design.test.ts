import assert from 'node:assert/strict';
import { describeInChromium } from '../../../support/chromium';
import { eventually } from '../../../support/eventually';
import { openPuzzle, RED } from '../../../support/player';
import { accessibilityViolations } from '../../../support/preview';

const empty = 'field slide=glide\n| . . . .\n| . . . .\n| . . . .\n';

describeInChromium('Design mode', (newPage) => {
  async function design(text: string) {
    const { board, preview } = await openPuzzle(await newPage(), text);
    if (text.includes('goal')) await board.button('Design').click();
    /** A `;` stands for a line end. */
    const writes = (lines: string) =>
      eventually(() => assert.equal((board.text = preview.text).replaceAll('\n', ';'), lines), 15);
    const judges = (verdict: string) => board.page.getByRole('status').getByText(verdict).waitFor();
    return { board, preview, writes, judges };
  }

  it('starts from an empty file, with one board for two clicks', async () => {
    const { board, preview, judges } = await design('');
    await board.button('Design a puzzle').evaluate((it) => [it.click(), it.click()]);
    await judges('No pieces yet');
    assert.equal(preview.version, 2);
    assert.deepEqual(await accessibilityViolations(board.page), []);
  });

  it('paints every thing by mouse, each as one edit, and the verdict follows', async () => {
    const { board, preview, writes, judges } = await design(empty);
    const paint = async (tool: string, ...spots: [number, number][]) => {
      await board.button(tool).click();
      await board.drag(...spots);
    };
    await paint('Wall', [0, 2], [1, 2]);
    await paint('Hole', [3, 2]);
    await paint('Stop', [2, 0]);
    await paint('Fence', [0.45, 1]);
    await paint('Door', [2, 1.4]);
    await paint('Exit', [0, -0.7], [1, -0.7]);
    await paint('Tile', [0, 0]);
    await judges('No goal yet');
    await paint('Goal', [0, 0], [3, 2]);
    await writes(
      'field slide=glide;| 1 . . .;| . . . .;| # # . .;hole 3 2;stop 2 0;fence 0 1 right;door 2 1 bottom;exit 0 0 top 2;goal 1 gone;',
    );
    assert.equal(preview.version, 9);
    await judges('Solvable in 1 move');
    await board.press('Control+z');
    await judges('No goal yet');
    await board.says(/^Undid an edit to the file/);
  });

  it('moves and resizes a piece and the board, shows that first, and says what it refuses', async () => {
    const { board, preview, writes } = await design('| A . .\n| . . #\ngoal A at 0 0\n');
    await board.hold([0, 0], [1, 0]);
    await eventually(
      async () => assert.match(await board.colorAt([1, 0.28]), /^#[a-d].[34].[45]/),
      15,
    );
    await board.press('Escape');
    await board.page.mouse.up();
    await board.drag([0, 0], [2, 1]);
    await board.says(/^The wall at 2 1 is in the way\.$/);
    assert.equal(preview.version, 1);

    await board.drag([0, 0], [1, 0]);
    await writes('| . A .;| . . #;goal A at 0 0;');
    await board.drag([1, 0.42], [1, 1.42]);
    await writes('| . A .;| . A #;goal A at 0 0;');
    await board.page.getByLabel('Axis').selectOption('x');
    await board.drag([2.8, 1.8], [3.8, 1.8]);
    await writes('| . A . .;| . A # .;piece A axis=x;goal A at 0 0;');
  });

  it('does all of that by keys, however fast they come, and announces it', async () => {
    const { board, preview, writes } = await design(empty);
    await board.canvas.evaluate((canvas) => {
      const keys =
        'b +Right Enter Down w Enter f +Right g Up Enter Right Enter v Left Left +Down +Left';
      for (const word of keys.split(' ')) {
        const key = word.replace('+', '').replace(/^(Up|Down|Left|Right)$/, 'Arrow$1');
        const shiftKey = word.startsWith('+');
        canvas.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, bubbles: true }));
      }
    });
    await writes('field slide=glide;| A . . .;| . # . .;| . . . .;fence 1 1 right;goal A at 1 0;');
    await board.canvas.press('Enter');
    await board.press('ArrowDown', 'ArrowRight');
    assert.match((await preview.announcement())!, /^Wall at 1 1\. The wall .* way/);
    await board.press('ArrowDown', 'Enter');
    assert.equal(await preview.announcement(), 'Moved A to 1 2.');
    await board.press('Delete');
    await board.page.getByLabel('Width').fill('2');
    await board.press('Enter');
    await writes('field slide=glide;| . .;| . #;| . .;');
  });

  it('adds up quick steps of its size, takes back one that is refused, and returns the keys', async () => {
    const { board, writes } = await design('| . A\ngoal A at 0 0\n');
    const width = board.page.getByLabel('Width');
    await width.evaluate((box: HTMLInputElement) => {
      for (let step = 0; step < 3; step++) {
        box.stepUp();
        box.dispatchEvent(new Event('change'));
      }
    });
    await writes('| . A . . .;goal A at 0 0;');
    await width.fill('1');
    await board.press('Enter');
    await eventually(async () => assert.equal(await width.inputValue(), '5'), 15);
    await board.press('Control+z');
    await writes('| . A . .;goal A at 0 0;');
    await eventually(async () => assert.equal(await width.inputValue(), '4'), 15);
  });

  it('makes the start the hardest, for rect pieces too, and plays it', async () => {
    const text =
      'field 4x1 slide=step count=cells par=1\nrect red 2 0 1 1 // mine\ngoal red at 3 0\n';
    const { board, writes, judges } = await design(text);
    await board.button('Make it hardest').dblclick();
    await writes(
      'field 4x1 slide=step count=cells par=3;rect red 0 0 1 1 // mine;goal red at 3 0;',
    );
    await judges('Solvable in 3 moves');
    await board.button('Make it hardest').click();
    await board.says(/^This is the hardest of its 4 positions already/);
    await board.button('Play').click();
    await board.showsColors([[0, 0]], [RED]);
    await board.press('ArrowRight');
    await board.showsScore(1, 3, 2);
  });

  it('is kept over a reload, and gives way to a code lens', async () => {
    const { board, preview, judges } = await design('| A .\ngoal A at 1 0\n');
    await preview.reload();
    await judges('Solvable in 1 move');
    await preview.send({ type: 'order', action: 'showSolution', field: 0 });
    await board.says(/^Solved/);
    await board.button('Design').click();
    await judges('Solvable in 1 move');
  });
});
