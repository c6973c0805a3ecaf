import assert from 'node:assert/strict';
import fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { RectsDocument } from '../../../../core/document';
import { quickFixesIn } from '../../../../core/ide';
import { diagnosticsOf } from '../../../support/check';
import { anyText, computedText, layoutText, seeded } from '../../../support/random-files';

function fixesOn(text, line, verdict?) {
  const start = { line, character: 0 };
  return quickFixesIn(RectsDocument.parse(text), { start, end: start }, () => verdict).map(
    (fix) => ({
      ...fix,
      text: TextDocument.applyEdits(TextDocument.create('', '', 0, text), [...fix.edits]),
    }),
  );
}

/** Asserts the titles of a line's fixes, in order, and the text that each leaves. */
function offers(text, line, expected, verdict?) {
  assert.deepEqual(
    fixesOn(text, line, verdict).map((it) => [it.title, it.text]),
    Object.entries(expected),
  );
}

describe('quick fixes', () => {
  it('move, trim or allow an overlap, and keep spacing and comments', () => {
    const text = (door) => `rect wall 0 0 10 10\r\n  rect door  ${door} // east`;
    offers(text('8 2  4 6'), 1, {
      'Move door to the nearest free place (2 right)': text('10 2  4 6'),
      'Trim door to fit (2×6 at 10,2)': text('10 2  2 6'),
      'Allow door to overlap wall': `${text('8 2  4 6')}\r\n  allow door wall`,
    });
  });

  it('nest what lies inside, naming rectangles where needed', () => {
    offers('field 9 9\nrect 0 0 9 9\nrect 1 1 2 2 // key\n', 2, {
      'Nest #1 in #0 (in=rect0)': 'field 9 9\nrect rect0 0 0 9 9\nrect 1 1 2 2 in=rect0 // key\n',
      'Allow #1 to overlap #0':
        'field 9 9\nrect rect0 0 0 9 9\nrect rect1 1 1 2 2 // key\nallow rect1 rect0\n',
    });
  });

  it('move all copies of a line as one, and keep each in the field', () => {
    const text = (at) => `field 22 20\nrect a 0 0 10 10\nrect b ${at} 4 5 repeat=3x1`;
    assert.equal(fixesOn(text('8 0'), 2)[0].text, text('10 0'));
    const narrow = (at) => text(at).replace('22', '21');
    assert.equal(fixesOn(narrow('8 0'), 2)[0].text, narrow('8 10'));
  });

  it('count on what follows by a formula to give way, where it does', () => {
    const text = (at, left) =>
      `field 50 50\nrect w 0 0 10 10\nrect a ${at} 5 5\nrect b ${left} 0 5 5`;
    assert.equal(fixesOn(text('8 0', '(a.right)'), 2)[0].text, text('10 0', '(a.right)'));
    const slow = '(a.left / 2 + 9)';
    assert.equal(fixesOn(text('8 0', slow), 2)[0].text, text('10 5', slow));
  });

  it('do not trim a later copy by moving the first', () => {
    offers('field 60 30\nrect card 4 0 20 30 repeat=3x1 space=1', 1, {});
  });

  it('put brackets around formulas that have none, if their names are known', () => {
    const above = 'let pad = 4\nrect a 0 0 1 1\n';
    for (const [typed, corrected] of [
      ['rect b pad 9 pad*2 5 // pad', 'rect b (pad) 9 (pad*2) 5 // pad'],
      ['rect b a.right + 2 * pad 9 5 5', 'rect b (a.right + 2 * pad) 9 5 5'],
      ['rect b 9 9 1 1 repeat=2x1 space=pad', 'rect b 9 9 1 1 repeat=2x1 space=(pad)'],
      ['probe 9 9 max(pad, 2) 1', 'probe 9 9 (max(pad, 2)) 1'],
      ['gap a * pad', 'gap a * (pad)'],
      ['rect b 9 9 1 red'],
      ['rect front pad 9 9 1 1'],
    ]) {
      offers(
        above + typed,
        2,
        corrected ? { 'Put round brackets around each formula': above + corrected } : {},
      );
    }
  });

  it("know other tools' words for measures", () => {
    const text = (measure) => `rect a 0 0 1 1\nrect b (a.${measure}) 9 1 1`;
    offers(text('x'), 1, { 'Change to a.left': text('left') });
  });

  it('move children along, past other neighbours, and keep the gap', () => {
    const text = (x) =>
      `field 30 4 gap=1\nrect a 0 0 5 4\nrect b ${x} 0 4 4\nrect c ${x + 1} 1 1 1 in=b\nrect d 9 0 2 4`;
    assert.equal(fixesOn(text(3), 2)[0].text, text(12));
  });

  it('land a round step away where touching counts', () => {
    assert.match(
      fixesOn('field touching=overlap\nrect 0 0 5 9\nrect 5 0 1.5 9', 2)[0].title,
      /\(0.1 right\)/,
    );
  });

  it('offer no allow that would cover other rectangles too', () => {
    const titles = fixesOn('rect a 0 0 2 2\nrect b 1 1 2 2\nrect 9 9 1 1 tag=a', 1).map(
      (it) => it.title,
    );
    assert.deepEqual(
      titles.map((it) => it.split(' ')[0]),
      ['Move', 'Trim'],
    );
  });

  it("offer no move that would fail a probe's hits=", () => {
    const titles = fixesOn('rect a 0 0 9 9\nrect b 8 0 4 4\nprobe 12 0 1 1 hits=0', 1).map(
      (it) => it.title,
    );
    assert.deepEqual(
      titles.map((it) => it.split(' ')[0]),
      ['Trim', 'Allow'],
    );
  });

  it('bring a rectangle inside the bounds', () => {
    offers('field 10 10\nrect a -1 8 3 3', 1, {
      'Move a inside the bounds (1 right and 1 up)': 'field 10 10\nrect a 0 7 3 3',
      'Trim a to fit (2×2 at 0,8)': 'field 10 10\nrect a 0 8 2 2',
    });
  });

  it('correct a misspelt word', () => {
    offers('rcet a 0 0 1', 0, { 'Change to rect': 'rect a 0 0 1' });
    offers('field slide=gilde', 0, { 'Change to glide': 'field slide=glide' });
    offers('layer "a b"\nallow "a c" *', 1, { 'Change to "a b"': 'layer "a b"\nallow "a b" *' });
    offers('| "a b" .\ngoal "a c" at 1 0', 1, {
      'Change to "a b"': '| "a b" .\ngoal "a b" at 1 0',
    });
  });

  it('keep all that was typed', () => {
    for (const [typed, corrected] of Object.entries({
      'rectdesk 0 15 2 1': 'rect desk 0 15 2 1',
      'rect0 15 2 1': 'rect 0 15 2 1',
      field8x5: 'field 8x5',
      layertop: 'layer top',
      'rect(10, 0, 2, 2)': 'rect 10 0 2 2',
      'Rect(10, 0, 2, 2); // a': 'rect 10 0 2 2 // a',
      'rect desk (10, 0, 2, 2)': 'rect desk 10 0 2 2',
      'player 50 50 5 5': 'rect player 50 50 5 5',
      'aisle = 3': 'let aisle = 3',
      'rect(10, 0, 2)': undefined,
      'rect 0 0 1 1 color=red5': undefined,
    })) {
      assert.deepEqual(
        fixesOn(typed, 0).map(({ text }) => text),
        corrected ? [corrected] : [],
        typed,
      );
    }
    assert.equal(
      fixesOn('| A . .\ntest t\nmove A right2', 2)[0].text,
      '| A . .\ntest t\nmove A right 2',
    );
  });

  it('make no new error', () => {
    offers('rect desk 0 0 9 9 in=dsek', 0, {});
    offers('let width = widht + 1', 0, {});
    offers('rect a 0 0 1 1 axs=x', 0, {});
    offers('rect a 0 0 1 1\nwal 1 1', 1, {});
  });

  it('correct a name in a formula', () => {
    const text = (formula) => `let pad = 1\nfield\nrect desk 0 0 1 1\nrect (${formula}) 5 1 1`;
    for (const [typed, corrected] of Object.entries({
      'pda + 1': 'pad + 1',
      'dsek.right': 'desk.right',
      'desk.rigth': 'desk.right',
      'pad-1': 'pad - 1',
      'flor(pad)': 'floor(pad)',
    })) {
      assert.equal(fixesOn(text(typed), 3)[0]?.text, text(corrected));
    }
  });

  it('rename the second of two names, and keep what its rules match', () => {
    const two = (name) => `rect chair 0 0 9 9\nrect ${name} 1 1 1 1`;
    const titles = fixesOn(two('chair'), 1).map(({ title }) => title);
    assert.ok(!titles.some((it) => it.startsWith('Nest')), titles.join());
    assert.equal(fixesOn(two('chair'), 1).at(-1).text, two('chair2'));
    offers(`${two('chair')}\nallow chair chair`, 1, {
      'Rename this one to chair2, with tag=chair for its rules': `${two('chair2')} tag=chair\nallow chair chair`,
    });
    offers('field a\nfield a2\nfield a', 2, {
      'Rename this one to a3': 'field a\nfield a2\nfield a3',
    });
    offers('let a = 1\nlet a = 2\nfield', 1, {
      'Rename this one to a2': 'let a = 1\nlet a2 = 2\nfield',
    });
  });

  it('trim a child that is larger than its parent, or grow the parent', () => {
    offers('rect p 2 2 4 4\nrect c 0 0 9 9 in=p', 1, {
      'Trim c to fit (4×4 at 2,2)': 'rect p 2 2 4 4\nrect c 2 2 4 4 in=p',
      'Grow p to hold c (9×9 at 0,0)': 'rect p 0 0 9 9\nrect c 0 0 9 9 in=p',
    });
    const grown = fixesOn('rect p 2 2 4 4\nrect c -1 0 9 1 from=p\nrect d 1 2 1 1 from=p', 1).at(
      -1,
    );
    assert.equal(grown.text, 'rect p 1 2 9 4\nrect c 0 0 9 1 from=p\nrect d 2 2 1 1 from=p');
  });

  it('keep formulas, and allow all the copies of a line at once', () => {
    const text = (left) => `rect wall 0 0 5 9\nrect desk (wall.right${left}) 0 2 1 repeat=1x3`;
    const fixes = fixesOn(text(' - 1'), 1);
    assert.equal(fixes[0].text, text(''));
    assert.equal(fixes.at(-1).text, `${text(' - 1')}\nallow desk wall`);
  });

  it('make a gap line between layers count', () => {
    const text = (added) => `layer a\nrect r 0 0 1 1\nlayer b\nrect 5 5 1 1\n${added}gap r b 1`;
    assert.equal(fixesOn(text(''), 4)[0].text, text('collide a b\n'));
  });

  it('never add an error, in any text', () => {
    const errorsIn = (text) => diagnosticsOf(text).filter(({ severity }) => severity === 'error');
    // Some keywords get two letters swapped.
    const texts = fc
      .oneof(computedText, anyText)
      .map((text) => text.replace(/(?<=^\w)(\w)(\w)(?=.*[2468]$)/gm, '$2$1'));
    let count = 0;
    const holds = (text) => {
      const errors = errorsIn(text);
      for (const { line } of errors.slice(0, 4)) {
        for (const fix of fixesOn(text, line)) {
          count++;
          assert.ok(errorsIn(fix.text).length <= errors.length, fix.title);
        }
      }
    };
    fc.assert(fc.property(texts, holds), seeded(15));
    assert.ok(count > 5, `only ${count} fixes`);
  });

  it('make a negative size positive, but not a zero one', () => {
    offers('rect a 10 0.5 -4x-1 tag=t', 0, {
      'Make the size positive': 'rect a 6 -0.5 4x1 tag=t',
    });
    offers('rect a 10 0 -4 0', 0, {});
  });

  it('turn a # comment into //', () => {
    offers('## title\nfield', 0, { 'Start the comment with //': '// title\nfield' });
    offers('rect 0 0 1 1 # a=b', 0, { 'Start the comment with //': 'rect 0 0 1 1 // a=b' });
  });

  it('turn pasted initialisers into rect lines', () => {
    offers('  {76, 3, 17, 31}, // first\n  [1,2,3,4], { 5, 6, 7, 8 };', 0, {
      'Turn these 2 lines into rect lines':
        '  rect 76 3 17 31 // first\n  rect 1 2 3 4\n  rect 5 6 7 8',
      'Turn this into a rect line': '  rect 76 3 17 31 // first\n  [1,2,3,4], { 5, 6, 7, 8 };',
    });
  });

  it('set par=', () => {
    const verdict = { outcome: 'solved', moves: 1, solution: [] };
    const text = (par) => `field p${par} // easy\n| A .\ngoal A at 1 0`;
    offers(text(''), 0, { 'Set par=1': text(' par=1') }, verdict);
    offers(text(' par=5'), 0, { 'Set par=1': text(' par=1') }, verdict);
    offers(text(' par=1'), 0, {}, verdict);
  });

  it('remove an unused allow', () => {
    offers('rect a 0 0 1 1\nallow a *\n', 1, { 'Remove this allow': 'rect a 0 0 1 1\n' });
  });

  it('each remove their diagnostic, and for a warning make no new one @long', () => {
    const pairsOf = (text) => {
      const pairs = [];
      RectsDocument.parse(text).fields[0].layout.forEachPair({
        visit: (...it) => pairs.push(it.join()) > 0,
      });
      return pairs;
    };
    // By rectangle and not by line, since a fix may add lines.
    const keysOf = (text) => {
      const { origins } = RectsDocument.parse(text).fields[0];
      return diagnosticsOf(text).map(({ code, line }) => `${code} ${origins.numberAt(line)}`);
    };
    const kinds = new Set();
    const holds = (text, nth) => {
      const all = diagnosticsOf(text);
      // Hints are rare, so they get more than their share.
      const hint = nth % 2 ? all.find(({ severity }) => severity === 'hint') : undefined;
      const line = (hint ?? all[nth % all.length])?.line ?? 0;
      const [keys, pairs] = [keysOf(text), pairsOf(text)];
      for (const fix of fixesOn(text, line)) {
        kinds.add(fix.title.split(' ')[0]);
        const key =
          keys[
            diagnosticsOf(text).findIndex(
              (it) => it.line === line && it.code === fix.diagnostic.code,
            )
          ];
        const after = keysOf(fix.text);
        const count = (all, one) => all.filter((it) => it === one).length;
        if (fix.diagnostic.severity !== 'warning') {
          const messages = (it) => diagnosticsOf(it).map(({ message }) => message);
          // Of two equal allow lines, or an unknown word used twice, one is corrected at a time.
          assert.ok(
            count(messages(fix.text), fix.diagnostic.message) <
              count(messages(text), fix.diagnostic.message),
            fix.title,
          );
          continue;
        }
        assert.equal(count(after, key), 0, fix.title);
        assert.deepEqual(
          after.filter((it) => count(after, it) > count(keys, it)),
          [],
          fix.title,
        );
        assert.deepEqual(
          pairsOf(fix.text).filter((it) => !pairs.includes(it)),
          [],
          fix.title,
        );
      }
    };
    fc.assert(fc.property(layoutText, fc.noBias(fc.nat(20)), holds), seeded(40));
    for (const kind of ['Move', 'Trim', 'Nest', 'Allow', 'Remove'])
      assert.ok(kinds.has(kind), kind);
  });
});
