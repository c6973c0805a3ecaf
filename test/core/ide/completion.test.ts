import assert from 'node:assert/strict';
import { InsertTextFormat } from 'vscode-languageserver-types';
import { RectsDocument } from '../../../core/document/document';
import { completionsAt, PLAIN_TEXT } from '../../../core/ide';
import { puzzleToSolve } from '../../../core/puzzle/check';
import { findingsOf } from '../../support/check';
import { applyEdits, atCursor, TRICKY_NAMES } from '../../support/cursor';

function complete(fixture: string, client = {}) {
  const { document, position } = atCursor(fixture);
  return completionsAt(document, position, { markup: PLAIN_TEXT, hasSnippets: false, ...client });
}

const labels = (fixture: string) =>
  complete(fixture)
    .items.map(({ label }) => label)
    .filter((label) => !label.startsWith('field:'))
    .join(' ');

function accept(fixture: string, label: string) {
  const { textEdit } = complete(fixture).items.find((item) => item.label === label);
  return applyEdits(atCursor(fixture).text, [textEdit]);
}

const layout = 'layer L\nrect a 0 0 1 1 tag=t\nrect "b c" 5 5 1 1\nlayer M\n';
const puzzle = '| A big 1\n| . . 1\nrect r 0 1 1 1\n';

describe('completion', () => {
  const offers = (title: string, cases: Record<string, string>) =>
    it(title, () => {
      for (const [fixture, expected] of Object.entries(cases)) {
        assert.equal(labels(fixture), expected, fixture);
      }
    });

  offers('offers the statements of this kind of field', {
    '‸': 'field rect probe layer collide allow',
    [`${layout}  re‸`]: 'field rect probe layer collide allow',
    [`${puzzle}‸\ntest t`]: 'field rect piece wall fence door goal test',
    [`${puzzle}test t\nfiel‸`]: 'field rect piece wall fence door goal test move expect',
  });

  offers('offers the options that are left, once the numbers are there', {
    'rect a 0 0 1 ‸': '',
    'rect a 0 0 1x1 ‸': 'tag= in= ignore= color=',
    'rect 0 0 1 1 tag=a i‸ color=red': 'tag= in= ignore=',
    [`${puzzle}rect 1 1 1 1 ‸`]: 'color= axis=',
    'field f 10x10 ‸': 'touching= tolerance= gap= slide=',
    'field f gap=1 ‸': '',
    'field f slide=step ‸': 'count= par= axis= cell=',
    'field f ‸\n| A': 'slide= count= par= axis= cell=',
    'probe 0 0 1 1 ‸': 'hits=',
  });

  offers("offers an option's values", {
    'field slide=‸': 'step glide tilt shift',
    'field TOUCHING = o‸': 'ok overlap',
    'field par=‸': '',
    [`${layout}rect z 0 0 1 1 in=‸`]: 'a "b c"',
    [`${layout}rect z 0 0 1 1 tag=new‸`]: 't',
  });

  offers('offers names, tags and layers of this field only', {
    [`${layout}allow ‸\nfield\nrect other 0 0 1 1`]: 'L M t a "b c" *',
    [`${layout}allow a ‸`]: 'L M t a "b c" *',
    [`${layout}allow a a ‸`]: '',
    [`${layout}collide L ‸`]: 'L M',
    [`${layout}layer N‸`]: 'L M',
  });

  offers('offers pieces, directions and sides', {
    [`${puzzle}piece ‸`]: 'A big 1 r',
    [`${puzzle}goal ‸`]: 'A big 1 r * match',
    [`${puzzle}goal A ‸`]: 'at',
    [`${puzzle}move A ‸`]: 'up right down left',
    [`${puzzle}move 0,0 d‸`]: 'up right down left',
    [`${puzzle}expect ‸`]: 'A big 1 r * blocked solved unsolved',
    [`${puzzle}expect blocked big ‸`]: 'up right down left',
    [`field slide=tilt\n${puzzle}move ‸`]: 'up right down left',
    [`${puzzle}fence 0 0 ‸`]: 'top right bottom left',
    [`${puzzle}goal\n| . b‸`]: 'big',
  });

  offers('keeps quiet in comments, new names and numbers', {
    'rect a 0 0 1 1 // ‸': '',
    'field s‸': '',
    'rect do‸': '',
    'rect 0 0 1 1‸': '',
    'oops ‸': '',
  });

  it('replaces the whole word, and no more', () => {
    assert.equal(accept('field slide=g‸li par=1', 'glide'), 'field slide=glide par=1');
    assert.equal(accept('field f to‸=1', 'tolerance='), 'field f tolerance=1');
    assert.equal(accept(`${layout}allow "b‸" a`, '"b c"'), `${layout}allow "b c" a`);
    assert.equal(accept(`${layout}allow "b‸ a`, '"b c"'), `${layout}allow "b c" a`);
    assert.equal(accept('rect 0 0 1 1 color=‸', 'teal'), 'rect 0 0 1 1 color=teal');
  });

  it('asks for the values after an option, where the client can', () => {
    const commands = (client) =>
      complete('field f ‸', client).items.flatMap((it) => (it.command ? it.label : []));
    assert.deepEqual(commands({ suggestCommand: 'suggest' }), ['touching=', 'slide=']);
    assert.deepEqual(commands({}), []);
  });

  it('narrows a long list of names by what is typed', () => {
    const many = Array.from({ length: 5000 }, (_, n) => `rect r${n} ${n} 0 1 1\n`).join('');
    const { isIncomplete, items } = complete(`${many}allow ‸`);
    assert.ok(isIncomplete && items.length < 400);
    assert.equal(labels(`${many}allow R4321‸`), 'r4321 *');
    assert.equal(complete(`${layout}allow ‸`).isIncomplete, false);
  });

  it('inserts a name as its characters', () => {
    for (const name of TRICKY_NAMES) {
      const [item] = complete(`rect "${name}" 0 0 1 1\nallow ‸`, { hasSnippets: true }).items;
      assert.equal(item.textEdit.newText, `"${name}"`);
      assert.notEqual(item.insertTextFormat, InsertTextFormat.Snippet);
      assert.equal(item.label.replace('\u2060', ''), `"${name}"`);
      assert.ok(!item.label.includes('$('));
    }
  });

  describe('snippets', () => {
    const snippets = (fixture, hasSnippets) =>
      complete(fixture, { hasSnippets }).items.filter(({ label }) => label.startsWith('field:'));

    it('expand to a clean layout, and a clean puzzle with a goal for each rule', () => {
      const kinds = snippets('‸', false).map(({ textEdit: { newText } }) => {
        assert.deepEqual(findingsOf(newText), [], newText);
        const [placed] = RectsDocument.parse(newText).fields;
        return placed.kind === 'layout' ? 'layout' : puzzleToSolve(placed.check).rule;
      });
      assert.deepEqual(kinds, ['layout', 'step', 'glide', 'tilt', 'shift']);
    });

    it('have placeholders only for a client that takes them', () => {
      const [rich, plain] = [true, false].map((hasSnippets) => snippets('‸', hasSnippets)[0]);
      assert.equal(rich.insertTextFormat, InsertTextFormat.Snippet);
      assert.match(rich.textEdit.newText, /^field \$\{1:screen\}/);
      assert.match(plain.textEdit.newText, /^field screen 100x100\n[^$]*$/);
    });

    it("use the file's line ends, and need a line of their own", () => {
      assert.doesNotMatch(snippets('\r\n‸', false)[0].textEdit.newText, /[^\r]\n/);
      assert.deepEqual(snippets('f‸ a 0 0 1 1', false), []);
    });
  });
});
