import assert from 'node:assert/strict';
import { signatureHelpAt } from '../../../../core/ide';
import { atCursor } from '../../../support/cursor';

function help(fixture: string, labelOffsets = true) {
  const { document, position } = atCursor(fixture);
  return signatureHelpAt(document, position, labelOffsets);
}

function shown(fixture: string) {
  const found = help(fixture);
  if (!found) return undefined;
  const { label, parameters } = found.signatures[found.activeSignature];
  const [start, end] = parameters[found.activeParameter].label;
  return `${label.slice(0, start)}«${label.slice(start, end)}»${label.slice(end)}`;
}

describe('signature help', () => {
  for (const [fixture, expected] of Object.entries({
    'rect ‸': 'rect [«NAME»] LEFT TOP WIDTH HEIGHT',
    'rect "a b" ‸': 'rect [NAME] «LEFT» TOP WIDTH HEIGHT',
    'rect -‸': 'rect [NAME] «LEFT» TOP WIDTH HEIGHT',
    'rect 1,‸': 'rect [NAME] LEFT «TOP» WIDTH HEIGHT',
    'rect a 1 2 3‸0x40 tag=t': 'rect [NAME] LEFT TOP «WIDTH» HEIGHT',
    'probe 1 2 30x4‸0': 'probe [NAME] LEFT TOP WIDTH «HEIGHT»',
    'field f 10 ‸': 'field [NAME] [WIDTH «HEIGHT»]',
    'wall 1 1 ‸': 'wall X Y [«WIDTH» HEIGHT]',
    'goal A at 1 ‸': 'goal PIECE at X «Y»',
    'goal match ‸': 'goal match «N»',
    'move A up ‸': 'move PIECE DIRECTION [«CELLS»]',
    'move 1 2‸': 'move X «Y» DIRECTION [CELLS]',
    'field slide=glide\nmove A ‸': 'move PIECE «DIRECTION»',
    'field slide=tilt\nexpect blocked ‸': 'expect blocked «DIRECTION»',
    'rect a (b.right + ‸) 0 1 1': 'rect [NAME] «LEFT» TOP WIDTH HEIGHT',
    'rect a (1, 2) (b + ‸': 'rect [NAME] LEFT «TOP» WIDTH HEIGHT',
    'rect a (min(1, (2 + ‸))) 0 1 1': 'min(A, «B», …)',
    'let a = max(1, 2, floor(3), ‸': 'max(A, B, «…»)',
    'let a = max(1, floor(‸))': 'floor(«N»)',
    'let a = 1 + ‸': 'let NAME = «FORMULA»',
    'gap a b ‸': 'gap A B «N»',
    'exit 0 0 left ‸': 'exit X Y SIDE [«LENGTH»]',
    'files ‸': 'files «GLOB»',
    'rec‸t 1': undefined,
    'rect 1 2 3 4 ‸': undefined,
    'field f sl‸ide=step': undefined,
    'field slide=step ‸': undefined,
    'rect 1 // ‸': undefined,
  })) {
    it(`${JSON.stringify(fixture)} shows ${expected ?? 'nothing'}`, () => {
      assert.equal(shown(fixture), expected);
    });
  }

  it('names the parameters for a client that takes no offsets', () => {
    const labels = help('door ‸', false).signatures[0].parameters.map(({ label }) => label);
    assert.deepEqual(labels, ['X', 'Y', 'SIDE']);
  });
});
