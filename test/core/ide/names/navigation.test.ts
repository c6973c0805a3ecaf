import assert from 'node:assert/strict';
import { DocumentHighlightKind } from 'vscode-languageserver-types';
import { definitionsAt, highlightsAt, referencesAt } from '../../../../core/ide';
import { atCursor, withRanges } from '../../../support/cursor';

const checker = (find) => (fixture: string) => {
  const { document, position, text, marked } = atCursor(fixture);
  assert.equal(withRanges(text, find(document, position)), marked);
};

describe('go to definition', () => {
  const check = checker(definitionsAt);

  it('finds the first declaration in the field, above or below', () => {
    check('rect a 0 0 9 9\nfield\nrect 1 1 1 1 in=‸a\nrect «"a"» 0 0 9 9\nrect a 0 0 1 1');
    check('collide L‸ M\nlayer «L»\nlayer M\nlayer L');
  });

  it('finds a value, a rectangle in a formula, and a shared board', () => {
    check('let «w» = 1\nfield\nlet w = 2\nfield (‸w)x9');
    check('let w = 1\nfield\nrect (‸w) 0 1 1\nlet «w» = 2');
    check('let a = 1\nrect «a» 0 0 1 1 repeat=2x1\nrect ("‸a[1]".left) 0 1 1');
    check('field «a»\n| A .\nfield like=‸a');
    check('| «A» .\nexit 1 0 right for=‸A');
  });

  it('finds each kind of thing that an allow word matches', () => {
    check('layer «x»\nrect «x» 0 0 1 1 tag=«x»\nrect 0 0 1 1 tag=x\nallow ‸x *');
  });

  it('finds a piece in the start picture or on its rect line', () => {
    check('goal\n| A ‸A .\ngoal A at 0 0\n| . «A» A');
    check('field 3x3 slide=step\ngoal car‸ at 1 1\nrect «car» 0 0 2 1');
  });

  it('finds nothing for an unknown name or a keyword', () => {
    check('rect 0 0 1 1 in=‸a');
    check('re‸ct a 0 0 1 1');
  });
});

describe('references', () => {
  const check = checker((document, position) => referencesAt(document, position, true));

  it('tell rectangles, tags, layers and probes of one name apart', () => {
    check('layer x\nrect «‸x» 0 0 9 9 tag=x\nrect 1 1 1 1 in=«x»\nallow «x» «x»\nprobe x 0 0 1 1');
    check('layer x\nrect x 0 0 9 9 tag=«‸x»\nrect 1 1 1 1 tag=«x» in=x\nallow «x» *');
    check('layer «‸x»\nrect x 0 0 9 9\ncollide «x» «x» // x\nfield x\nlayer x');
  });

  it('include pictures, goals and tests', () => {
    check(`|«A»«‸A»B.
      piece «A» axis=x
      goal «A» at 1 0
      test A
        move «A» right
        expect blocked «A» up
        expect «A» at 1 0
        expect
        | ? «A» «"A"» AA`);
    check('| «1» 11 "1" «1»\nmove 1 0 left\ngoal «‸1» at 1 1');
  });

  it('include the name on a broken line, and nothing that belongs in the other kind of field', () => {
    check('rect «a» 0 0\nrect 0 0 1 in=«‸a»\nmove a up');
  });

  it('can leave out the declaration', () => {
    checker((document, position) => referencesAt(document, position, false))(
      'rect ‸a 0 0 1 1\nallow «a» *',
    );
  });
});

describe('highlights', () => {
  const highlights = (fixture) => {
    const { document, position } = atCursor(fixture);
    return highlightsAt(document, position);
  };

  it('tell declarations from uses', () => {
    const kinds = highlights('rect a 0 0 1 1\nallow a‸ *').map(({ kind }) => kind);
    assert.deepEqual(kinds, [DocumentHighlightKind.Write, DocumentHighlightKind.Read]);
  });

  it('stay around the cursor in a long field and on a large board', () => {
    for (const line of ['rect 0 0 1 1 tag=t', `| ${'1'.repeat(200)}`]) {
      const half = `${line}\n`.repeat(line.startsWith('|') ? 10 : 1000);
      const { position } = atCursor(`${half}${line}‸\n`);
      const found = highlights(`${half}${line}‸\n${half}`);
      assert.ok(found.length > 100 && found.length <= 1000);
      assert.ok(found.some(({ range }) => range.end.line === position.line));
    }
  });
});
