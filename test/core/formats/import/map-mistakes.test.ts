import assert from 'node:assert/strict';
import { bulkSafety, fixAll } from '../../../../core/fixes';
import { Rules } from '../../../../core/rules';
import { assertRefused, diagnosticsOf, documentOf, importText } from '../../../support/importing';

const tiles = (name) =>
  `<layer name="${name}" width="3" height="1"><data encoding="csv">0,0,1</data></layer>`;
const map = (layers, objects: string[]) =>
  `<map width="3" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8"/>
${layers}
<objectgroup name="things">
${objects.join('\n')}
</objectgroup></map>`;
const read = (text, rules = '') =>
  importText('a.tmx', text, {}, Rules.parse(`files "*.tmx"\n${rules}`).forFile('a.tmx'));

describe('a layer that a collide rule nearly names', () => {
  const hero = '<object type="hero" x="20" y="4"/>';
  const problems = (layers, rules = '') =>
    diagnosticsOf(read(map(layers, [hero]), `collide hero Walls\n${rules}`));

  it('is unchecked in another letter case, with a stray space, or in a group of that name', async () => {
    for (const layers of [tiles('walls'), tiles('Walls '), '<objectgroup name="WALLS"/>']) {
      assert.match((await problems(layers)).join(), /^2:\d+ unchecked: .* letter case and spaces/);
    }
    const [grouped] = await problems(`<group name="Walls">${tiles('inner')}</group>`);
    assert.match(grouped, /unchecked: .* the layer inner: a rule must name the layer itself/);
  });

  it('is left alone if it is skipped, or if the word means something else in the map', async () => {
    assert.deepEqual(await problems(tiles('walls'), 'skip walls'), []);
    assert.deepEqual(await problems(tiles('Hero')), []);
    assert.deepEqual(await problems(tiles('walls') + '<objectgroup name="Walls"/>'), []);
  });
});

describe('a rule that can do nothing with the tiles that it names', () => {
  const text = map(tiles('Walls'), ['<object type="hero" x="12" y="4"/>', '<object type="bat"/>']);
  const problems = async (rules) => (await diagnosticsOf(read(text, rules))).join('\n');

  it('is unchecked', async () => {
    assert.match(await problems('collide Walls hero when=covered'), /unchecked: .* objects first/);
    assert.match(await problems('collide hero Walls\ngrid Walls 8'), /unchecked: The grid rule/);
    assert.match(await problems('collide bat Walls\ngap Walls hero 6'), /Add: collide hero Walls$/);
  });

  it('works once a collide rule pairs the two, by any of their words', async () => {
    for (const word of ['hero', 'things', '*']) {
      assert.match(
        await problems(`collide ${word} Walls\ngap hero Walls 6`),
        /^\S+ too-close: .*$/,
      );
    }
  });
});

describe('a pile of shapes', function () {
  this.timeout(30_000);
  const many = (object) =>
    map(
      '',
      Array.from({ length: 2100 }, (_, at) => object(at)),
    );
  const fan = many((at) => `<object type="ray"><polyline points="0,0 ${at + 1},9"/></object>`);

  it('is refused if only the bounding boxes meet, unless the rules leave it out @long', async () => {
    await assertRefused(read(fan), /^Too many shapes around this one/, 4);
    assert.deepEqual(await diagnosticsOf(read(fan, 'allow ray ray')), []);
  });

  it('is checked if the shapes overlap', async () => {
    const document = await documentOf(read(many((at) => `<object name="p${at}"/>`)));
    assert.ok(document.fields[0].layout.hasPartner(2099));
  });
});

describe('the count of fixable warnings', () => {
  it('leaves out a snap that could not work, or that would cause an overlap', async () => {
    const objects = [
      '<object type="warp" x="1" width="8" height="8"/>',
      '<object type="warp" x="10" width="5" height="8"/>',
      '<object type="rock" x="15" width="1" height="1"/>',
      '<object type="warp" x="41" width="9" height="9"><ellipse/></object>',
      '<object type="warp" x="17" y="1"/>',
    ];
    const document = await documentOf(read(map('', objects), 'grid warp 8'));
    const fixes = [...document.diagnostics()].map((it) => bulkSafety(document, it));
    assert.deepEqual(fixes, ['unsafe', undefined, undefined, 'unsafe']);
    assert.equal(fixAll(document, { unsafe: true }).fixed, 2);
  });
});
