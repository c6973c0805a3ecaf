import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../../../core/document';
import { prepareRename, rename } from '../../../../core/ide';
import { mentionsOn } from '../../../../core/ide/names/mentions';
import { readName } from '../../../../core/scene/names';
import { diagnosticsOf } from '../../../support/check';
import { applyEdits, atCursor, TRICKY_NAMES, withRanges } from '../../../support/cursor';
import { computedText, layoutText, seeded } from '../../../support/random-files';

/** The new text, or the refusal. */
function renamed(fixture: string, name: string) {
  const { document, position, text } = atCursor(fixture);
  const result = rename(document, position, name);
  return (
    result.refusal ?? [applyEdits(text, result.edits), result.notice].filter(Boolean).join('\n⚠ ')
  );
}

describe('rename', () => {
  it('starts from the name under the cursor', () => {
    const { document, position, text, marked } = atCursor('rect «"a ‸b"» 0 0 1 1');
    assert.equal(withRanges(text, [prepareRename(document, position)]), marked);
    assert.match(prepareRename(document, { line: 0, character: 1 }).refusal, /no name here/);
  });

  it('says where the name is part of a word that a formula does not know', () => {
    assert.equal(
      renamed('let ‸pad = 4\nlet pad-2 = 1\nrect (pad-1) 0 1 1\nrect (pad-2) 0 1 1', 'q'),
      'let q = 4\nlet pad-2 = 1\nrect (pad-1) 0 1 1\nrect (pad-2) 0 1 1\n' +
        '⚠ pad was left as it is on line 3, which cannot be read.',
    );
    assert.match(renamed('rect ‸a 0 0 1 1\nrect (a.x) 0 1 1', 'b'), /left as it is on line 2/);
  });

  it('renames a rectangle, tag, layer or field within its field', () => {
    const text =
      'field a\nlayer a\nrect a 0 0 9 9 tag=a\nrect 1 1 1 1 in=a\ncollide a a // a\nfield\nlayer a';
    const changes = (before) => {
      const after = renamed(text.replace(before, `${before}‸`), 'b').split('\n');
      return after.filter((line, at) => line !== text.split('\n')[at]);
    };
    assert.deepEqual(changes('field a'), ['field b']);
    assert.deepEqual(changes('layer a'), ['layer b', 'collide b b // a']);
    assert.deepEqual(changes('in=a'), ['rect b 0 0 9 9 tag=a', 'rect 1 1 1 1 in=b']);
    assert.deepEqual(changes('tag=a'), ['rect a 0 0 9 9 tag=b']);
  });

  it('quotes where needed, and only there', () => {
    const written = (name) => /^layer (.*)$/.exec(renamed('layer ‸"old one"', name))[1];
    assert.equal(written(' two words '), '"two words"');
    assert.equal(written('"two words"'), '"two words"');
    assert.equal(written('"plain"'), 'plain');
    assert.equal(written('12'), '"12"');
    assert.equal(written('*'), '"*"');
    assert.equal(written('6" nail'), '"6\\" nail"');
    for (const name of TRICKY_NAMES) assert.equal(readName(written(name)), name);
  });

  it('renames a piece in every picture, in place if it fits', () => {
    assert.equal(
      renamed('|AA‸B\n|.  .  B|\ngoal\n| B ? ?\n| ? ? ?\nmove B up', 'C'),
      '|AAC\n|.  .  C|\ngoal\n| C ? ?\n| ? ? ?\nmove C up',
    );
  });

  it('respaces a picture for a longer, shorter or wider name', () => {
    const long = '| big big B // top\n| .   .   B\ngoal big at 0 1';
    assert.equal(renamed('| ‸AAB // top\n| ..B\ngoal A at 0 1', 'big'), long);
    assert.equal(
      renamed(`${long}`.replace('big', '‸big'), 'A'),
      '| A A B // top\n| . . B\ngoal A at 0 1',
    );
    assert.equal(renamed('| . ‸A |\n| B . |', '曹'), '| . 曹 |\n| B .  |');
  });

  it('quotes a long name that is alone in its row', () => {
    assert.equal(renamed('| ‸A\n| .\nmove A down', 'big'), '| "big"\n| .\nmove big down');
  });

  it('changes a colour code only into another', () => {
    assert.equal(renamed('|‸121\ngoal 1 at 0 0', '3'), '|323\ngoal 3 at 0 0');
    assert.match(renamed('|‸121', 'A'), /only become another code/);
  });

  it('renames all that an allow word matches, from that word', () => {
    const text = 'rect a 0 0 1 1\nrect 0 0 1 1 tag=a\nallow a *';
    assert.equal(renamed(text.replace('allow ', 'allow ‸'), 'z'), text.replace(/\ba\b/g, 'z'));
    assert.equal(
      renamed(text.replace('rect ', 'rect ‸'), 'z'),
      'The allow on line 3 also matches the tag a. Rename it there to rename both.',
    );
  });

  /** Each `@` is the name, before and after. */
  const renames = (fixture: string, from: string, to: string) =>
    assert.equal(
      renamed(fixture.replaceAll('@', from), to),
      fixture.replace('‸', '').replaceAll('@', to),
    );

  it('follows a value to every field that does not hide it', () => {
    const hiding = 'field\nlet w = 1\nrect w (w) 0 1 1';
    renames(
      `let ‸@ = 2\nlet v = @*@\nfield (@)x9 gap=(@)\nrect w (w.width) 0 (@) 1\n${hiding}`,
      'w',
      'z',
    );
    renames('let w = 2\nfield\nlet @ = 1\nrect (‸@) 0 1 1\nfield (w) 9', 'w', 'z');
    renames('let ‸@ = 2\nrect (min(@, 3)) 0 1 1', 'min', 'z');
  });

  it('follows a rectangle into formulas, and into the names of its copies', () => {
    renames(
      'rect ‸@ 0 0 1 1 repeat=2x1\nrect (@.right + "@[1]".top) 0 1 1 from="@[0]"\ngap @ * 1',
      'a',
      'zed',
    );
    const text = 'rect ‸a 0 0 1 1\nlet v = a.left';
    assert.equal(renamed(text, 'field'), 'rect field 0 0 1 1\nlet v = "field".left');
    assert.equal(renamed(text, 'b c'), 'rect "b c" 0 0 1 1\nlet v = "b c".left');
    renames('rect ‸@ 0 0 1 1\nlet a.left = 1\nlet v = a.left + @.top', 'a', 'z');
  });

  it('follows like=, for=, and a piece whose line a later puzzle takes', () => {
    renames('field ‸@\n| A .\nfield b like=@', 'a', 'z');
    renames(
      'field a\n| ‸@ .\nexit 1 0 right for=@\ngoal @ gone\nfield b like=a\n| . @\nfield\n| A .',
      'A',
      'Z',
    );
    renames('field a\n| ‸@ .\nfield b like=a\n| . A', 'A', 'Z');
  });

  it('renames on broken lines too, and says where it cannot tell', () => {
    renames(
      'rect ‸@ 0 0 9 9\nallow @\nalow @ @\nrect b 0 0 in=@\nrect (@.left + 0 1 1\nrect c @.top 0 1 1',
      'a',
      'z',
    );
    renames('| ‸@ .\n| @ !\ngoal @ at 1\nmove @ sideways', 'A', 'Z');
    assert.equal(
      renamed('rect ‸a 0 0 1 1\nallow b c a // a', 'z'),
      'rect z 0 0 1 1\nallow b c a // a\n⚠ a was left as it is on line 2, which cannot be read.',
    );
  });

  it('renames only one of two that have the same name', () => {
    renames('rect ‸@ 0 0 9 9\nrect a 20 0 1 1\nrect 1 1 1 1 in=@', 'a', 'z');
    renames('rect a 0 0 9 9\nrect ‸@ 20 0 1 1\nrect 1 1 1 1 in=a', 'a', 'z');
    renames('let a = 1\nlet ‸@ = 2\nlet b = a', 'a', 'z');
    assert.match(
      renamed('rect a 0 0 9 9\nrect ‸a 20 0 1 1\nallow a *', 'z'),
      /⚠ The allow on line 3 now matches only/,
    );
  });

  for (const [fixture, name, refusal] of [
    ['let ‸a = 1\nfield\nlet b = a', 'b', 'The value on line 3 is already called b.'],
    ['let b = 1\nfield\nlet ‸a = b', 'b', 'b is already used on line 3.'],
    ['let ‸a = 1', 'desk.left', 'A value called desk.left would hide that measure.'],
    ['rect ‸a 0 0 1 1\nrect b 2 2 1 1', 'b', 'The rectangle on line 2 is already called b.'],
    ['field ‸a\nfield b', 'b', 'The field on line 2 is already called b.'],
    ['| ‸A B', 'B', 'The piece on line 1 is already called B.'],
    [
      'rect ‸a 0 0 1 1\nrect 0 0 1 1 tag=t\nallow t t',
      't',
      'The name t would change what the allow on line 3 matches.',
    ],
    [
      'rect ‸a 0 0 1 1\nlayer L\nallow a *',
      'L',
      'The name L would change what the allow on line 3 matches.',
    ],
    ['rect ‸a 0 0 1 1\nrect 0 0 1 1 in=b', 'b', 'b is already used on line 2.'],
    ['rect 0 0 1 1 in=‸b', 'c', 'This field has no rectangle called b.'],
    ['rect ‸a 0 0 1 1', ' ', 'A name cannot be empty.'],
    [
      `| ‸${'A'.repeat(500)}`,
      'x'.repeat(30),
      'That name would take line 1 past the limit of 10,000 characters.',
    ],
  ]) {
    it(`refuses: ${refusal}`, () => assert.equal(renamed(fixture, name), refusal));
  }

  it('lets a rectangle take the name of a tag that no allow uses', () => {
    assert.equal(renamed('rect ‸a 0 0 1 1 tag=t', 't'), 'rect t 0 0 1 1 tag=t');
  });
});

describe('rename keeps the diagnostics', () => {
  const piece = fc.constantFrom('A', 'B', 'x', '曹', '1', '2');
  const picture = (cell, width: number) =>
    fc.array(
      fc
        .tuple(
          fc.array(cell, { minLength: width, maxLength: width }),
          fc.constantFrom('', ' '),
          fc.constantFrom('', '|'),
        )
        .map(([cells, gap, end]) => `|${cells.join(gap)}${end}`),
      { minLength: 2, maxLength: 2 },
    );
  const puzzleText = fc.integer({ min: 1, max: 4 }).chain((width) =>
    fc
      .tuple(
        fc.constantFrom('field p', 'field p slide=shift', 'field slide=glide'),
        picture(fc.oneof(piece, fc.constant('.')), width),
        piece.map((it) => `piece ${it} color=red\ngoal ${it} at 0 0\ntest t`),
        piece.map((it) => `expect blocked ${it} up\nmove ${it} down\nexpect`),
        picture(fc.oneof(piece, fc.constant('?')), width),
      )
      .map((parts) => parts.flat().join('\n')),
  );
  const newName = fc.constantFrom(
    ...['z', 'zed', '部', 'é', 'a', 't', 'L', 'A', '7', '12', 'x', '*', '|', '// no', '3x4'],
    ...['at', 'left', 'blocked', 'match', 'solved', 'in', 'two words', ...TRICKY_NAMES],
  );

  /** Messages hold names, and a respaced line moves its diagnostics along. */
  const essence = (text) =>
    diagnosticsOf(text)
      .filter(({ code }) => code !== 'duplicate-name')
      .map(({ line, code, related }) => [line, code, related?.map((it) => it.line)]);

  for (const [title, texts] of Object.entries({
    layouts: layoutText,
    formulas: computedText,
    puzzles: puzzleText,
  })) {
    it(`of ${title}`, () => {
      let renames = 0;
      const holds = (text, pick, name) => {
        const document = RectsDocument.parse(text);
        const names = text
          .split('\n')
          .flatMap((_, line) => mentionsOn(document, line))
          .map(({ line, start }) => ({ line, character: start }));
        if (names.length === 0) return;
        const { edits = [], notice } = rename(document, names[pick % names.length], name);
        if (notice || edits.length === 0) return;
        renames++;
        assert.deepEqual(essence(applyEdits(text, edits)), essence(text));
      };
      fc.assert(fc.property(texts, fc.nat(), newName, holds), seeded(50));
      assert.ok(renames > 10, `only ${renames} were not refused`);
    });
  }
});
