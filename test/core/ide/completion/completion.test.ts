import assert from 'node:assert/strict';
import { InsertTextFormat } from 'vscode-languageserver-types';
import { RectsDocument } from '../../../../core/document';
import { completionsAt, PLAIN_TEXT } from '../../../../core/ide';
import { puzzleToSolve } from '../../../../core/puzzle/check';
import { diagnosticsOf } from '../../../support/check';
import { applyEdits, atCursor, TRICKY_NAMES } from '../../../support/cursor';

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
    '‸': 'field rect probe let layer collide allow gap grid route',
    [`${layout}  re‸`]: 'field rect probe let layer collide allow gap grid route',
    [`${puzzle}‸\ntest t`]: 'field rect piece wall fence door hole stop exit goal test',
    [`${puzzle}test t\nfiel‸`]:
      'field rect piece wall fence door hole stop exit goal test move expect',
  });

  offers('offers the options that are left, once the numbers are there', {
    'rect a 0 0 1 ‸': '',
    'rect a 0 0 1x1 ‸': 'tag= in= from= repeat= ignore= color=',
    'rect 0 0 1 1 from=a repeat=(n)x2 ‸': 'tag= space= ignore= color=',
    'rect 0 0 1 1 tag=a i‸ color=red': 'tag= in= from= repeat= ignore=',
    [`${puzzle}rect 1 1 1 1 ‸`]: 'color= axis= push=',
    [`${puzzle}exit 0 0 left for=A ‸`]: 'for=',
    'field f 10x10 ‸': 'touching= tolerance= gap= iou= margin= unit= slide= like=',
    'field f gap=1 ‸': 'margin= unit=',
    'field f slide=step ‸': 'count= par= axis= cell= clear= like=',
    'field f ‸\n| A': 'slide= count= par= axis= cell= clear= like=',
    'probe 0 0 1 1 ‸': 'hits=',
  });

  offers("offers an option's values", {
    'field slide=‸': 'step glide tilt shift push',
    'field a\n|A\nfield b\nfield c like=‸\nfield d\n|A': 'a',
    [`${puzzle}exit 0 0 left for=‸`]: 'A big 1 r',
    [`${layout}rect z 0 0 1 1 repeat=2x2\nrect 0 0 1 1 from=‸`]: 'a "b c" z',
    'field TOUCHING = o‸': 'ok overlap',
    'field par=‸': '',
    [`${layout}rect z 0 0 1 1 in=‸`]: 'a "b c"',
    [`${layout}rect z 0 0 1 1 tag=new‸`]: 't',
  });

  offers('offers names, tags and layers of this field only', {
    [`${layout}allow ‸\nfield\nrect other 0 0 1 1`]: 'L M t a "b c" *',
    [`${layout}allow a ‸`]: 'L M t a "b c" *',
    [`${layout}gap a ‸`]: 'L M t a "b c" *',
    [`${layout}allow a a ‸`]: '',
    [`${layout}collide L ‸`]: 'L M t a "b c" *',
    [`${layout}layer N‸`]: 'L M',
  });

  offers('offers pieces, directions and sides', {
    [`${puzzle}piece ‸`]: 'A big 1 r',
    [`${puzzle}goal ‸`]: 'A big 1 r * match',
    [`${puzzle}goal A ‸`]: 'at gone kept',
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

  const computed = 'let w = 9\nfield 50x50\nlet pad = 2\nrect "b c" 5 5 1 1\nrect field 0 0 1 1\n';
  const operands = 'pad w "b c". "field". z. field. min max floor ceil round';
  const measures = 'left top right bottom width height center-x center-y';

  offers('offers values, rectangles and functions in a formula, closed or not', {
    [`${computed}rect z (‸) 0 1 1`]: operands,
    [`${computed}rect z 0 (1 + ‸`]: operands,
    [`${computed}rect z 0 0 1 1 repeat=2x(min(1, p‸))`]: operands,
    [`${computed}let q = ‸`]: operands.replace('z. ', ''),
    [`${computed}let q = 2 * ‸ // note`]: operands.replace('z. ', ''),
    [`let q = ‸\n${computed}`]: 'w min max floor ceil round',
    [`${computed}rect z (pad ‸) 0 1 1`]: '',
    [`${computed}rect z (1.‸) 0 1 1`]: '',
    [`${computed}rect z (pad) ‸`]: '',
  });

  it('offers measures after a dot, with their values', () => {
    for (const owner of ['"b c"', 'field', '"field"']) {
      assert.equal(labels(`${computed}let q = ${owner}.‸`), measures);
    }
    const fixture = `${computed}rect ("b c".r‸) 0 1 1`;
    assert.equal(accept(fixture, 'right'), `${computed}rect ("b c".right) 0 1 1`);
    assert.equal(complete(fixture).items[2].detail, '= 6');
  });

  it('puts a whole name before a longer one', () => {
    const first = (fixture) => {
      const typed = /(\w+)‸/.exec(fixture)[1];
      const left = complete(fixture).items.filter(({ label }) => label.startsWith(typed));
      return left.sort((a, b) => a.sortText.localeCompare(b.sortText))[0].textEdit.newText;
    };
    assert.equal(first('rect doorway 0 0 1 1\nrect door 5 5 1 1\nallow * door‸'), 'door');
    assert.equal(first('let padding = 1\nlet pad = 2\nlet a = pad‸'), 'pad');
  });

  it('knows the statements and options of rules.rects', () => {
    const inRules = (fixture) => {
      const { document, position } = atCursor(fixture, { isRulesFile: true });
      const client = { markup: PLAIN_TEXT, hasSnippets: false, formats: ['tiled', 'coco'] };
      return completionsAt(document, position, client)
        .items.map(({ label }) => label)
        .join(' ');
    };
    assert.equal(inRules('‸'), 'field collide allow gap grid route files skip');
    assert.equal(inRules('files "*.tmx"\n  ‸'), 'field collide allow gap grid route files skip');
    assert.equal(inRules('files "*.csv" iou=0.5 ‸'), 'margin= format= field= columns= boxes=');
    assert.equal(inRules('files "*.json" format=‸'), 'tiled coco');
    assert.equal(inRules('files "a"\n  allow wall door\nfiles "b"\n  skip ‸'), 'wall door *');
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
    assert.deepEqual(commands({ suggestCommand: 'suggest' }), ['touching=', 'slide=', 'like=']);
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
        assert.deepEqual(diagnosticsOf(newText), [], newText);
        const [field] = RectsDocument.parse(newText).fields;
        return field.kind === 'layout' ? 'layout' : puzzleToSolve(field.check).rule;
      });
      assert.deepEqual(kinds, ['layout', 'layout', 'step', 'glide', 'tilt', 'shift', 'push']);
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
