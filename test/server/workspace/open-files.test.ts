import assert from 'node:assert/strict';
import { applyEdits } from '../../support/cursor';
import { at, change } from '../../support/lsp-client';
import { boxAt, mapOf, startWorkspace, tilesetOf, uriOf } from '../../support/lsp-workspace';

const MAP = 'maps/cave.tmx';
const RULES = 'files "maps/*.tmx"\n';
const overlapping = mapOf(boxAt(0), boxAt(8));
const BOTH = ['4 overlap', '5 overlap'];

describe('an open map, atlas or label file', () => {
  let client;
  afterEach(async () => assert.deepEqual([client.loggedErrors, await client.stop()], [[], 0]));

  async function open(more = {}, name = MAP) {
    client = await startWorkspace({ 'rules.rects': RULES, [MAP]: overlapping, ...more });
    await client.openFile(name);
  }
  const type = (...changes) => client.edit(changes, uriOf(MAP));
  const fixesOn = (line: number, name = MAP) =>
    client.ask(
      'codeAction',
      { range: { start: at(line, 0), end: at(line, 0) }, context: { diagnostics: [] } },
      uriOf(name),
    );

  it('has its diagnostics at its own lines as it is typed, and none once it is closed', async () => {
    await open();
    const [first] = await client.shows(MAP, ...BOTH);
    assert.match(first.message, /^id 1 overlaps id 2 /);
    assert.equal(first.relatedInformation[0].location.range.start.line, 4);

    await type(change('1', at(4, 20)));
    await client.shows(MAP);
    await type({ text: overlapping.replace('x="8"', 'x="eight"') });
    await client.shows(MAP, '5 syntax');
    await client.close(uriOf(MAP));
    await client.shows(MAP);
  });

  it('follows its rules, saved or not, and the nearest of them', async () => {
    await open();
    await client.shows(MAP, ...BOTH);
    await client.open(`${RULES}allow "id 1" "id 2"`, uriOf('rules.rects'));
    await client.shows(MAP);
    await client.close(uriOf('rules.rects'));
    await client.shows(MAP, ...BOTH);

    await client.save('maps/rules.rects', 'files "*.tmx" tolerance=2');
    await client.shows(MAP);
    await client.save('maps/rules.rects');
    await client.shows(MAP, ...BOTH);
  });

  it('follows its tileset, which it reads once for many keystrokes', async () => {
    await open({ [MAP]: mapOf('gid="1" x="0" y="0"', 'gid="1" x="8" y="0"') });
    const [missing] = await client.shows(MAP, '4 syntax');
    assert.match(missing.message, /tiles\.tsx.*There is no such file/);
    await client.save('tiles.tsx', tilesetOf(16));
    await client.shows(MAP, ...BOTH);

    const { length } = client.reads;
    await type(change('\n', at(3, 0)));
    await client.shows(MAP, '5 overlap', '6 overlap');
    assert.equal(client.reads.length, length);
    await client.save('tiles.tsx', tilesetOf(8));
    await client.shows(MAP);
  });

  it('is refused, as by the command, while what is saved is not UTF-8', async () => {
    const accented = overlapping.replace('things', 'café');
    client = await startWorkspace({
      'rules.rects': RULES,
      [MAP]: Buffer.from(accented, 'latin1'),
    });
    await client.openFile(MAP, accented.replace('é', '\ufffd'));
    assert.match((await client.shows(MAP, '1 syntax'))[0].message, /^It is not UTF-8 text/);
    await client.save(MAP, overlapping);
    await client.shows(MAP, ...BOTH);
  });

  it('loses its diagnostics while it is renamed or deleted from outside', async () => {
    await open();
    await client.shows(MAP, ...BOTH);
    await client.move('maps', 'old');
    await client.shows(MAP);
    await client.move('old', 'maps');
    await client.shows(MAP, ...BOTH);
    await client.save(MAP);
    await client.shows(MAP);
    await type(change('\n', at(3, 0)));
    await client.shows(MAP, '5 overlap', '6 overlap');
  });

  it('is left alone if no rule matches it, and gets no feature of .rects files', async () => {
    await open({ 'notes.txt': 'rect   oops' }, 'notes.txt');
    await client.openFile(MAP);
    const published = [];
    client.events.on('published', ({ uri }) => published.push(uri));
    await client.edit([change('!', at(0, 0))], uriOf('notes.txt'));
    assert.equal(await client.ask('hover', { position: at(0, 2) }, uriOf('notes.txt')), null);
    assert.equal(await client.ask('formatting', { options: {} }, uriOf(MAP)), null);
    await client.shows(MAP, ...BOTH);
    assert.ok(!published.includes(uriOf('notes.txt')));
  });

  it('has the verdicts of its puzzles at their rows', async () => {
    const levels = '; one\n#####\n#@$.#\n#####\n\n; two\n#####\n#$@.#\n#####\n';
    await open({ 'rules.rects': 'files "*.xsb"', 'levels.xsb': levels }, 'levels.xsb');
    await client.shows('levels.xsb', '7 unsolvable');
  });

  it('describes the object under the pointer', async () => {
    await open();
    const [, { range }] = await client.shows(MAP, ...BOTH);
    const { contents } = await client.ask('hover', { position: range.start }, uriOf(MAP));
    assert.match(contents.value, /^Rectangle #1, `id 2`: 10×10 at 8,0[^]*Overlaps `id 1`/);
    assert.equal(await client.ask('hover', { position: at(5, 3) }, uriOf(MAP)), null);
  });

  it('calls a point a point, and does not deny its overlap with a tile', async () => {
    const map = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" tilewidth="8" tileheight="8"/>
      <layer name="walls" width="1" height="1"><data encoding="csv">1</data></layer><objectgroup>
      <object id="1" class="spawn" x="4" y="4"><point/></object></objectgroup></map>`;
    await open({ 'rules.rects': 'files "*.tmx"\n  collide spawn walls', 'a.tmx': map }, 'a.tmx');
    const [{ range }] = await client.shows('a.tmx', '4 overlap');
    const { contents } = await client.ask('hover', { position: range.start }, uriOf('a.tmx'));
    assert.match(contents.value, /^Point #0/);
    assert.doesNotMatch(contents.value, /No overlap/);
  });

  it('moves or trims an object in its own numbers', async () => {
    await open();
    const [move, trim] = await fixesOn(4);
    const after = ({ edit }) => applyEdits(overlapping, edit.changes[uriOf(MAP)]);
    assert.equal(after(move), overlapping.replace('x="8"', 'x="10"'));
    assert.equal(after(trim), overlapping.replace('"8" y="0" width="10"', '"10" y="0" width="8"'));
    assert.deepEqual(await fixesOn(5), []);
  });

  it('allows a whole class, where an object has too many partners to name', async () => {
    await open({
      [MAP]: mapOf(...Array.from({ length: 8 }, (_, x) => `class="coin" ${boxAt(x)}`)),
    });
    const allows = (await fixesOn(3)).filter(({ title }) => title.startsWith('Allow'));
    assert.deepEqual(
      allows.map(({ title }) => title),
      ['Allow any coin to overlap any coin (in rules.rects)'],
    );
    assert.match(
      applyEdits(RULES, allows[0].edit.changes[uriOf('rules.rects')]),
      /\n {2}allow coin coin\n$/,
    );
  });

  it('allows an overlap with each partner in the rules, also where it cannot be edited', async () => {
    const frame = (x: number) => ({ frame: { x, y: 0, w: 10, h: 10 } });
    const atlas = JSON.stringify({ frames: { a: frame(0), b: frame(8), c: frame(16) } }, null, 1);
    const rules = 'files "*.json"';
    await open({ 'rules.rects': rules, 'atlas.json': atlas }, 'atlas.json');
    await client.shows('atlas.json', '3 overlap', '11 overlap', '19 overlap');

    const [allow, ...others] = await fixesOn(10, 'atlas.json');
    assert.deepEqual([allow.title, others], ['Allow b to overlap a and c (in rules.rects)', []]);
    const allowed = applyEdits(rules, allow.edit.changes[uriOf('rules.rects')]);
    assert.equal(allowed, `${rules}\n\nfiles "atlas.json"\n  allow b a\n  allow b c\n`);
    await client.save('rules.rects', allowed);
    await client.shows('atlas.json');
  });
});
