import assert from 'node:assert/strict';
import { accepted, assertRefused, importText, readImportFixture } from '../../../support/importing';

const importRows = (text: string) => importText('rows.txt', text);

describe('importing Rush Hour rows', () => {
  const clean = readImportFixture('boards.txt');
  const [row] = clean.split('\n');

  it('makes a puzzle of each', async () => {
    const { lines, text, document } = await accepted(importRows(clean));
    assert.deepEqual(lines.slice(0, 9), [
      'field row-1 slide=step axis=long par=2',
      '| . . . . . .',
      '| . . . B . .',
      '| A A . B . .',
      '| . . . . . .',
      '| . . . # . .',
      '| . . . . . .',
      'goal A at 4 2',
      'field row-2 slide=step axis=long',
    ]);
    assert.match(text, /^\/\/ positions: 14\n/);
    assert.equal(document.fieldAt(1).name, 'row-2');
  });

  it('puts the goal in the row of A, whatever its length', async () => {
    const { lines } = await accepted(importRows('AAA'.padEnd(36, 'o')));
    assert.equal(lines.at(-1), 'goal A at 3 0');
  });

  it('reads other square sizes', async () => {
    const { lines } = await accepted(
      importRows(`POSITIONS\nooBoAABooooooooo\n${'AA'.padEnd(49, '.')}`),
    );
    assert.deepEqual(lines.slice(1, 6), [
      '| . . B .',
      '| A A B .',
      '| . . . .',
      '| . . . .',
      'goal A at 2 1',
    ]);
    assert.equal(lines.at(-1), 'goal A at 5 0');
    await assertRefused(importRows(`${row}\n${row.slice(0, 28)}`), /cut short/, 2);
  });

  it('reads the same with other separators, line ends and a title', async () => {
    const { text } = await accepted(importRows(clean));
    const variants = [
      `\ufeff${clean.replaceAll('\n', ' \r\n\r\n')}`,
      `moves,board,positions\n${clean.replaceAll(' ', ',')}`,
      `${clean.replaceAll(' ', '\t')}# the end`,
    ];
    for (const variant of variants) assert.equal((await accepted(importRows(variant))).text, text);
  });

  it('names the row and the cause of an error', async () => {
    await assertRefused(importRows(`${row}\n${row.slice(0, 20)}`), /cut short/, 2);
    await assertRefused(importRows(`${row.replace('o', '')}\n${row}`), /Expected MOVES BOARD/, 1);
    await assertRefused(importRows(`${row.replace('o', '?')}\n${row}`), /Expected MOVES BOARD/, 1);
    await assertRefused(
      importRows(`${row.replace('AA', 'A?')}\n${row}`),
      /Expected MOVES BOARD/,
      1,
    );
    await assertRefused(importRows(row.replace('AA', 'CC')), /no vehicle A/, 1);
    await assertRefused(importRows(row.replace('x', 'B')), /Vehicle B is not a straight line/, 1);
    await assertRefused(importRows('AoooooA'.padEnd(36, 'o')), /has to lie across/, 1);
    await assertRefused(
      importText('a.txt', 'Dear diary,\n', {}, { format: 'rush' }),
      /No line is a Rush Hour row/,
    );
  });
});
