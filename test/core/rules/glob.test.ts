import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Glob, GlobIndex, literalGlob } from '../../../core/rules/glob';
import { fuzz } from '../../support/fuzz';

const matches = (glob, path) => new Glob(glob).matches(path);

/** Pieces of one name in a glob, each with the regular expression that it means. */
const VISIBLE = '(?!(?<![^/])\\.)';
const PIECES = {
  a: 'a',
  b: 'b',
  '.b': '\\.b',
  '(': '\\(',
  'a*': 'a[^/]*',
  '*b': `${VISIBLE}[^/]*b`,
  '?': `${VISIBLE}[^/]`,
  '[ab]': `${VISIBLE}[ab]`,
  '[!a]': `${VISIBLE}[^a/]`,
  '{a,b{a,b}}': '(?:a|b(?:a|b))',
};
const segment = fc.oneof(
  fc.constant({ glob: '**/', regex: '(?:[^./][^/]*/)*' }),
  fc.array(fc.constantFrom(...Object.keys(PIECES)), { minLength: 1, maxLength: 2 }).map((it) => ({
    glob: `${it.join('')}/`,
    regex: `${it.map((piece) => PIECES[piece]).join('')}/`,
  })),
);
const globs = fc.array(segment, { maxLength: 3 }).map((parts) => ({
  glob: `${parts.map((it) => it.glob).join('')}*`,
  regex: new RegExp(`^${parts.map((it) => it.regex).join('')}[^./][^/]*$`),
}));
const paths = fc
  .array(fc.constantFrom('a', 'b', 'ab', 'ba', 'bb', '.b', '(', 'a.b'), {
    minLength: 1,
    maxLength: 4,
  })
  .map((names) => names.join('/'));

describe('a glob', () => {
  it('matches what its regular expression does, alone and in an index', async () => {
    let matched = 0;
    await fuzz(150, fc.tuple(fc.array(globs), fc.array(paths)), ([patterns, files]) => {
      const parsed = patterns.map(({ glob }) => new Glob(glob));
      const index = new GlobIndex(parsed);
      for (const path of files) {
        const expected = patterns.flatMap(({ regex }, at) => (regex.test(path) ? at : []));
        assert.deepEqual(index.matching(path), expected);
        matched += expected.length;
        const folders = [...path.matchAll(/\//g)].map((it) => path.slice(0, it.index));
        for (const at of expected) assert.ok(folders.every((it) => parsed[at].mayMatchIn(it)));
      }
    });
    assert.ok(matched > 100);
  });

  it('takes parentheses and bars literally, and ignores letter case and Unicode form', () => {
    assert.ok(matches('maps (old)/*.tmx', 'maps (old)/a.tmx'));
    assert.ok(!matches('maps (old)/*.tmx', 'maps old/a.tmx'));
    assert.ok(matches('*(1).csv', 'a(1).csv') && matches('a|b', 'a|b') && !matches('a|b', 'a'));
    assert.ok(matches('*.csv', 'B.CSV'));
    assert.ok(matches('caf\u00e9/*', 'cafe\u0301/a') && matches('cafe\u0301/?', 'caf\u00e9/😀'));
  });

  it('crosses folders with ** at its end and inside braces', () => {
    assert.ok(matches('maps/**', 'maps/a/b.tmx') && !matches('maps/**', 'maps/.a/b.tmx'));
    assert.ok(matches('{a/**,b}/*.csv', 'a/x/y/c.csv') && !matches('a**/c', 'a/b/c'));
  });

  it('matches a name with brackets, escaped or not', () => {
    for (const name of ['level[1].tmx', '{a}.tmx', 'a[.tmx']) assert.ok(matches(name, name), name);
    assert.ok(matches(literalGlob('[a]{b,c}*?\\'), '[a]{b,c}*?\\'));
    assert.ok(!matches(literalGlob('[a]*'), 'ab'));
  });

  it('knows the folders in which nothing can match', () => {
    const glob = new Glob('maps/*/*.tmx');
    const entered = ['maps', 'maps/a', 'maps/a/b', 'art'].filter((it) => glob.mayMatchIn(it));
    assert.deepEqual(entered, ['maps', 'maps/a']);
  });

  it('answers for patterns that would make a regular expression backtrack forever', () => {
    const name = 'a'.repeat(200);
    assert.ok(!matches(`${'*a'.repeat(50)}*.csv`, name));
    assert.ok(!matches(`${'{a,aa,*}'.repeat(60)}b`, name));
    assert.ok(!matches(`${'**/a/'.repeat(40)}b`, 'a/'.repeat(100)));
    assert.ok(!matches(`${'{a,'.repeat(5000)}b${'}'.repeat(5000)}`, name));
  });
});
