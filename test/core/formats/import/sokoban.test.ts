import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { TextDraft } from '../../../../core/formats/import/drafts/text-draft';
import { FileText } from '../../../../core/formats/import/file-text';
import { importSokoban, isSokobanText } from '../../../../core/formats/import/puzzles/sokoban';
import { diagnosticsOf } from '../../../support/check';
import { describeWithSharedData, sharedData } from '../../../support/shared-data';

function imported(text: string) {
  const draft = new TextDraft();
  importSokoban(new FileText(text), draft);
  assert.deepEqual(draft.diagnosticsIn(new FileText(text)), []);
  return draft.lines;
}
const statements = (text: string) => imported(text).filter((it) => it && !it.startsWith('//'));
const titles = (...lines: string[]) =>
  statements(lines.join('\n')).flatMap((it) => /^field (.*) slide/.exec(it)?.[1] ?? []);

function assertRefused(text: string, message: RegExp, line?: number) {
  const content = new FileText(text);
  const draft = new TextDraft();
  let error;
  try {
    importSokoban(content, draft);
    [error] = draft.diagnosticsIn(content);
  } catch (thrown) {
    error = { message: thrown.message, line: thrown.span && content.placeOf(thrown.span).line };
  }
  assert.match(error.message, message);
  assert.equal(error.line, line && line - 1);
}

const ROWS = ['  ####', '###  #', '#+$ *#', '######'];
const LEVEL = ROWS.join('\n');

describe('importing Sokoban levels', () => {
  it('makes a pushing puzzle, with walls where the floor is outside', () =>
    assert.deepEqual(imported(`; By A. Author\n\n; first\n${LEVEL}\nAuthor: B\n`), [
      '// By A. Author',
      '// Author: B',
      'field first slide=push count=pushes',
      '| # # # # # #',
      '| # # # . . #',
      '| # P 1 . 1 #',
      '| # # # # # #',
      'piece P push=1',
      'goal 1 at 1 2',
      'goal 1 at 4 2',
    ]));

  const variants = {
    'dashes for floor': LEVEL.replaceAll(' ', '-'),
    'underscores for floor': LEVEL.replaceAll(' ', '_'),
    'no-break spaces': LEVEL.replaceAll(' ', '\u00a0'),
    'a margin, and spaces at the ends': ROWS.map((row) => `   ${row}  `).join('\r\n'),
    letters: LEVEL.replace('+', 'P').replace('$', 'b').replace('*', 'B'),
    'run lengths': '2-4#|3#2-#|#+$-*#|3(2#)|',
    'run lengths on several lines': '2-4#|3#2-#|\n#+$-*#\n6#',
    'a comment beside a row': LEVEL.replace('\n', ' ; top\n'),
    'a ruled heading': `########\n\n${LEVEL}`,
    'a solution': `${LEVEL}\n\nSolution\nurrdL`,
    'a board in a comment': `${LEVEL}\nComment:\n###\n#@#\n###\nComment-End:`,
  };
  for (const [name, text] of Object.entries(variants)) {
    it(`reads the same with ${name}`, () => {
      assert.deepEqual(statements(text), statements(LEVEL));
      assert.ok(isSokobanText(text) || name === 'letters');
    });
  }

  it('takes each title from where its file keeps them', () => {
    assert.deepEqual(titles('; 1', '', LEVEL, '', '; 2', "'Duh!'", '', LEVEL), ['"1"', '"Duh!"']);
    assert.deepEqual(titles('Title: set', '', LEVEL, 'Title: a', '', LEVEL, 'Title: b'), [
      'a',
      'b',
    ]);
    assert.deepEqual(titles(LEVEL, '', 'Title: a', '', LEVEL, '', 'Title: b'), ['a', 'b']);
    assert.deepEqual(titles('Title: a', '', LEVEL, '', 'Title: b', '', LEVEL), ['a', 'b']);
    assert.deepEqual(titles('; a', LEVEL, '; b', LEVEL, '; b', LEVEL), ['a', 'b', 'b-2']);
    assert.deepEqual(titles('One', LEVEL, '', '# 2', LEVEL, '', LEVEL), ['One', '"2"', 'level-3']);
  });

  it("gives no level the title of another, of the file, or a solution's steps", () => {
    assert.deepEqual(titles(LEVEL, '; 1', '', LEVEL, '; 2'), ['"1"', '"2"']);
    assert.deepEqual(titles('; Set', '', LEVEL, '', '; 1', '', LEVEL, '', '; 2'), ['"1"', '"2"']);
    assert.deepEqual(titles('; 1', LEVEL, '; 2', LEVEL, '; 2001, by me'), ['"1"', '"2"']);
    const set = ['Title: Set', '', '; a', LEVEL, '', '; b', LEVEL];
    assert.deepEqual(titles(...set), ['a', 'b']);
    assert.equal(imported(set.join('\n'))[0], '// Title: Set');
    assert.deepEqual(titles('Title: a', '', LEVEL), ['a']);
    assert.deepEqual(titles('Dull', LEVEL, '', 'Solution', 'uRR', '', LEVEL), ['Dull', 'level-2']);
  });

  it('names the level and the cause of an error', () => {
    const second = (level: string) => `${LEVEL}\n\n; two\n${level}`;
    assertRefused(second(LEVEL.replace('+', '.')), /Level "two" has 0 players/, 7);
    assertRefused(second(LEVEL.replace('$', '@')), /has 2 players/, 7);
    assertRefused(second(LEVEL.replace('$', ' ')), /has 1 box and 2 targets/, 7);
    assertRefused(second(ROWS.slice(0, 3).join('\n')), /not closed by walls/, 9);
    assertRefused(second(LEVEL.replace('$', 'x')), /"x" is not a cell/, 9);
    assertRefused(second(LEVEL.replace('$ ', '$\t')), /Write floor as spaces/, 9);
    assertRefused('3#|#2(@$.#', /brackets/, 1);
    assertRefused('999(999(999#))', /at most 512 cells/, 1);
    assertRefused('600#|#@$.#', /600x2/, 1);
    assertRefused('Dear diary,', /no Sokoban level/);
  });
});

describeWithSharedData('Microban', () => {
  it('imports as it is, with its credit', () => {
    const lines = imported(readFileSync(sharedData('puzzles/microban.xsb'), 'utf8'));
    const fields = lines.filter((line) => line.startsWith('field'));
    assert.equal(fields.length, 155);
    assert.match(fields[43], /^field "Duh!" /);
    assert.match(lines[0], /David W. Skinner/);
    assert.deepEqual(diagnosticsOf(lines.join('\n')), []);
  });
});
