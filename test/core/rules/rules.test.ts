import assert from 'node:assert/strict';
import { allowEdit, includeEdit, Rules, RuleUsage } from '../../../core/rules';
import { mergeRules } from '../../../core/scene';
import { Source } from '../../../core/syntax';
import { documentOf, diagnosticsOf, importText } from '../../support/importing';

const ONE = 1_000_000;
const MAP = `<map><objectgroup name="walls">
<object id="18" x="0" y="0" width="10" height="10"/>
<object id="19" type="event" x="5" y="0" width="10" height="10"/>
<object id="20" name="coin" x="40" y="0" width="4" height="4"/>
<object id="21" name="coin" x="42" y="0" width="4" height="4"/>
</objectgroup><objectgroup name="spawns">
<object id="22" name="hero" x="0" y="8" width="2" height="4"/>
<object id="23" name="ghost" x="0" y="13" width="2" height="4"/>
</objectgroup></map>`;

/** As from the webview, where rules arrive as JSON. */
const withRules = (rules: string, path = 'a.tmx', text = MAP) =>
  importText(path, text, {}, JSON.parse(JSON.stringify(Rules.parse(rules).forFile(path))));
const shown = (diagnostics) =>
  diagnostics.map(
    ({ line, start, code, message }) => `${line + 1}:${start + 1} ${code}: ${message}`,
  );
const applied = (text, edit) => Source.of(text).edit(edit).text();

describe('the sections of rules.rects', () => {
  it('name files by their globs, but never a .rects file', () => {
    const rules = Rules.parse('files "maps/**/*.tmx"\nfiles "./data/*"\nfiles "*.{csv,tsv}"');
    const named = ['maps/a.tmx', 'maps/deep/er/a.tmx', 'data/a', 'a.tsv'];
    const others = ['a.tmx', 'maps/a.tmj', 'data/a.rects', 'data/deep/a', 'deep/a.csv'];
    assert.deepEqual(
      [...named, ...others].filter((path) => rules.forFile(path)),
      named,
    );
  });

  it('add up their statements, and a later option or a flag replaces an earlier', () => {
    const rules = Rules.parse(
      `files "*.csv" gap=2 margin=1 field=shot
      allow a *
      files "b.csv" iou=0.5 field=-
      skip b`,
    ).forFile('b.csv');
    assert.deepEqual(rules, {
      iou: ONE / 2,
      margin: ONE,
      fieldColumn: '-',
      statements: [
        { kind: 'allow', selectors: ['a', null] },
        { kind: 'skip', selectors: ['b'] },
      ],
    });
    const flagged = mergeRules(rules, { tolerance: 0, margin: undefined });
    assert.deepEqual([flagged.iou, flagged.tolerance, flagged.margin], [undefined, 0, ONE]);
  });

  it('end at a field line, whose errors are not theirs', () => {
    const rules = Rules.parse('files "*.tmx"\nfield a\nallow x y\nrect oops');
    assert.deepEqual([rules.forFile('a.tmx').statements, rules.errors], [[], []]);
  });

  it('have an error at each value that can never work', () => {
    const text = `files "../*.tmx"
files "*" format=tiles
files "*" columns="a b c d" boxes=panels
files "*"
  gap a b (1 + 1)
  allow a`;
    assert.deepEqual(
      shown(Rules.parse(text).errors).map((it) => it.split(' ')[0]),
      ['1:7', '2:18', '3:19', '3:35', '5:11', '6:9'],
    );
  });
});

describe('the rules for a file', () => {
  const linesWith = async (...statements) =>
    (await diagnosticsOf(withRules(['files "*.tmx"', ...statements].join('\n')))).map((it) =>
      parseInt(it),
    );

  it('allow by id, class, layer, and by a name with all its repeats', async () => {
    assert.deepEqual(await linesWith(), [2, 3, 4, 5]);
    assert.deepEqual(await linesWith('allow "id 18" "id 19"'), [4, 5]);
    assert.deepEqual(await linesWith('allow event *', 'allow "id 20" "id 21"'), []);
    assert.deepEqual(await linesWith('allow coin coin'), [2, 3]);
    assert.deepEqual(await linesWith('allow walls walls', 'allow absent absent'), []);
  });

  it('compare layers, ask for gaps and skip', async () => {
    assert.deepEqual(await linesWith('skip event', 'skip coin', 'collide walls spawns'), [2, 7]);
    assert.deepEqual(await linesWith('skip walls', 'gap hero ghost 2'), [7, 8]);
  });

  it('keep a margin, and skip a row with no area', async () => {
    const table = 'image,image_width,image_height,x,y,w,h\na,9,9,0,1,2,2\na,9,9,5,5,0,1';
    const found = await diagnosticsOf(
      withRules('files "*" margin=1\nskip "row 3"', 't.csv', table),
    );
    assert.deepEqual(
      found.map((it) => it.split(': ')[0]),
      ['2:1 out-of-bounds'],
    );
  });
});

describe('a rule that is for nothing', () => {
  const text = `files "*.tmx"
  allow coin "id 18"
  allow gold gold
  collide walls event
files "maps"`;

  it('is a glob that matches no file, or a word that matches nothing in any', async () => {
    const usage = new RuleUsage(Rules.parse(text));
    usage.add('a.tmx', (await documentOf(withRules(text))).matchedSelectors);
    usage.add('b.tmx', (await documentOf(withRules(text, 'b.tmx', '<map/>'))).matchedSelectors);
    assert.deepEqual(shown(usage.diagnostics()), [
      '3:9 unused-rule: None of these files has a name, id, tag or layer gold.',
      '5:7 unused-rule: No file matches this glob. For the files in a folder, add /*.',
    ]);
  });

  it('is not assumed while one of its files cannot be read', () => {
    const usage = new RuleUsage(Rules.parse(text));
    usage.add('a.tmx', undefined);
    assert.equal(usage.diagnostics().length, 1);
  });
});

describe('the edits to rules.rects', () => {
  it('add a files line after a blank one', () => {
    assert.equal(applied('', includeEdit('', 'files "maps/*.tmx"')), 'files "maps/*.tmx"\n');
    for (const text of [
      '// mine\r\n// too',
      '// mine\r\n// too\r\n',
      '// mine\r\n// too\r\n\r\n',
    ]) {
      assert.equal(
        applied(text, includeEdit(text, 'files "*.csv"')),
        '// mine\r\n// too\r\n\r\nfiles "*.csv"\r\n',
      );
    }
  });

  it('allow a pair in its own file only, and use that section again', async () => {
    const text = 'files "*.tmx"\n';
    const once = applied(text, allowEdit(text, 'a.tmx', [['id 18', 'id 19']]));
    assert.equal(once, 'files "*.tmx"\n\nfiles "a.tmx"\n  allow "id 18" "id 19"\n');
    const document = await documentOf(withRules(once));
    const more = `${once}\n// Later\nfiles "b.tmx"`;
    const twice = applied(
      more,
      allowEdit(more, 'a.tmx', [
        [2, 3].map((n) => document.fields[0].layout.scene.objects.selectorOf(n)),
      ]),
    );
    assert.equal(twice, more.replace('"id 19"', '"id 19"\n  allow "id 20" "id 21"'));
    assert.deepEqual(await diagnosticsOf(withRules(twice)), []);
    assert.equal((await diagnosticsOf(withRules(twice, 'b.tmx'))).length, 4);
  });

  it('get a name only if no other image has it too', async () => {
    const table = 'image,name,x,y,w,h\na,cup,0,0,1,1\na,jug,0,0,1,1\nb,cup,0,0,1,1';
    const document = await documentOf(importText('t.csv', table));
    assert.deepEqual(
      [
        document.fields[0].layout.scene.objects.selectorOf(0),
        document.fields[0].layout.scene.objects.selectorOf(1),
      ],
      [undefined, 'jug'],
    );
  });

  it('match a path that looks like a glob', () => {
    for (const path of ['old (2)/[a].tmx', '!a/{b,c}+.tmx', '.hidden/a b/部屋.tmx', 'a/labels']) {
      assert.ok(Rules.parse(applied('', allowEdit('', path, [['a', 'b']]))).forFile(path), path);
    }
  });
});
