import assert from 'node:assert/strict';
import { SaxesParser } from 'saxes';
import { RectsDocument } from '../../../../core/document';
import { exportSvg } from '../../../../core/formats/export/svg/svg';
import { documentOf, importText } from '../../../support/importing';

/** Every element, with its text and the class that it or an ancestor has. Throws on bad XML. */
function elementsIn(document) {
  const svg = [...exportSvg(document, document.fields[0])].join('');
  assert.doesNotMatch(svg, /NaN|Infinity|undefined|var\(/);
  const all = [];
  const open = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, text: '', class: attributes.class ?? open.at(-1)?.class };
    all.push(element);
    open.push(element);
  });
  parser.on('text', (text) => open.length > 0 && (open.at(-1).text += text));
  parser.on('closetag', () => open.pop());
  parser.write(svg).close();
  return all;
}

const elementsOf = (text: string) => elementsIn(RectsDocument.parse(text));
const textsOf = (text: string) =>
  elementsOf(text)
    .filter(({ name }) => name === 'text')
    .map((it) => it.text);
const framesOf = (text: string, kind: string) =>
  elementsOf(text)
    .filter((it) => it.name === 'rect' && it.class === kind)
    .map(({ attributes: { x, y, width, height } }) => [x, y, width, height].map(Number));
const placesOf = (text: string, kind: string) =>
  elementsOf(text)
    .filter((it) => it.attributes.class === kind)
    .map(({ attributes }) => attributes.transform ?? attributes.d);

describe('exporting SVG', () => {
  it("draws a map's true shapes, what they share, and its solid tiles", async () => {
    // Ten pixels to the unit.
    const map = `<map width="4" height="3" tilewidth="24" tileheight="24"><tileset firstgid="1"/>
      <layer name="walls" width="2" height="1"><data encoding="csv">0,1</data></layer><objectgroup>
      <object x="0" y="40"><polygon points="0,0 20,0 0,20"/></object>
      <object x="10" y="40" width="20" height="20"/>
      <object name="hero" x="30" y="10"/>
      <object x="50" y="50"><polyline points="0,0 10,5"/></object></objectgroup></map>`;
    const statements = [{ kind: 'collide', selectors: ['hero', 'walls'] }];
    const document = await documentOf(importText('m.tmx', map, {}, { statements }));
    const drawn = elementsIn(document)
      .filter(({ name, class: kind }) => kind && ['path', 'circle'].includes(name))
      .map(({ class: kind, attributes: { d, cx, cy } }) => `${kind} ${d ?? `${cx},${cy}`}`);
    assert.deepEqual(drawn, [
      'solids M240 0 480 0 480 240 240 240Z',
      'rects M0 400 200 400 0 600Z',
      'rects 300,100',
      'rects M500 500 600 550',
      'overlap M100 500 100 400 200 400Z',
      'overlap 300,100',
    ]);
  });

  // Ten pixels to the unit.
  const layout = `field plan 96x72 gap=2
    rect a  0  0 20 20
    rect b 15 10 20 20
    rect c 36 10 10 10
    rect d 36 10  5  5 in=c ignore=too-close
    probe 50 50 10 10`;

  it('draws rectangles, probes, and the region of each reported pair', () => {
    assert.deepEqual(framesOf(layout, 'rects').slice(0, 2), [
      [0, 0, 200, 200],
      [150, 100, 200, 200],
    ]);
    assert.deepEqual(framesOf(layout, 'overlap'), [[150, 100, 50, 100]]);
    assert.deepEqual(framesOf(layout, 'too-close'), [[350, 100, 10, 100]]);
    assert.deepEqual(framesOf(layout, 'probe'), [[500, 500, 100, 100]]);
  });

  it('sums up and lists the diagnostics', () => {
    const texts = textsOf(layout);
    assert.deepEqual(texts.slice(0, 2), [
      'plan',
      '96 × 72 · 4 rectangles · 1 overlap · 1 pair too close',
    ]);
    assert.ok(texts.some((text) => text.startsWith('a overlaps b')));
  });

  it('lists a pair once, and never denies an overlap that is allowed', () => {
    assert.equal(textsOf(layout).filter((text) => /^[ab] overlaps/.test(text)).length, 1);
    assert.equal(textsOf('rect a 0 0 9 9\nrect b 5 5 9 9\nallow a b')[1], '2 rectangles');
  });

  it('marks what a probe hits and touches, each in its own colour', () => {
    const text =
      'field 96x72\nrect 0 0 9 9 color=teal\nrect 10 0 9 9\nrect 30 0 9 9\nprobe 5 5 5 9';
    assert.deepEqual(framesOf(text, 'hits'), [[0, 0, 90, 90]]);
    assert.deepEqual(framesOf(text, 'touches'), [[100, 0, 90, 90]]);
    const hit = elementsOf(text).find((it) => it.name === 'rect' && it.class === 'hits');
    assert.equal(hit.attributes.fill, 'teal');
  });

  it('names each of 40 desks whole', () => {
    const texts = textsOf('field 30x16\nrect desk 1 1 1.6 0.8 repeat=10x4 space=0.4x2').join('');
    for (let n = 0; n < 40; n++) assert.ok(texts.includes(`desk[${n}]`));
  });

  it('has a scale bar only with a unit', () => {
    assert.deepEqual(placesOf('field 96x72 unit=m', 'scale-bar'), ['M0.5 737.00v5h100.00v-5']);
    assert.deepEqual(textsOf('field 96x72 unit=m').slice(1), ['96 × 72 m · 0 rectangles', '10 m']);
    assert.deepEqual(placesOf('field 96x72', 'scale-bar'), []);
  });

  it('keeps a far-off layout exact, and draws one with nothing in it', () => {
    const far = 'rect 999999000 0 0.96 0.72\nrect 999999000.01 0 0.01 0.01';
    assert.deepEqual(framesOf(far, 'overlap'), [[10, 0, 10, 10]]);
    assert.deepEqual(textsOf('field'), ['Layout', '0 rectangles']);
    assert.equal(framesOf('probe 1000000000 0 0 0', 'probe').length, 1);
  });

  it('draws every copy of a repeat, and what it can of a field with errors', () => {
    assert.equal(framesOf('rect 0 0 1 1 repeat=3x2\nrect a 0 0 (b) 1\nrect 0', 'rects').length, 6);
    assert.match(textsOf('field slide=step').join(' '), /No board/);
  });

  it('stays small for a pile, and says so @long', () => {
    const pile = 'rect 0 0 1 1\n'.repeat(1000);
    assert.equal(framesOf(pile, 'overlap').length, 20_000);
    assert.match(textsOf(pile)[1], /only the first 20,000 pairs/);
  });

  it('shows any name as text', () => {
    const name = '</text><script>alert("&")</script>';
    const quoted = JSON.stringify(name);
    for (const body of [`rect ${quoted} 0 0 9 1`, `| . .\nrect ${quoted} 0 0 1 1`]) {
      const text = `field "\\u0000\\ud800"\n${body}`;
      assert.ok(textsOf(text).includes(name));
      assert.ok(elementsOf(text).every((element) => element.name !== 'script'));
    }
  });

  it('draws the pieces, walls, barriers and goals of a puzzle', () => {
    const puzzle = '| A A .\n| 1 # .\nfence 2 0 bottom\ndoor 0 0 bottom\ngoal A at 1 0';
    assert.deepEqual(placesOf(puzzle, 'piece'), ['translate(0 0)', 'translate(0 1)']);
    assert.deepEqual(placesOf(puzzle, 'goal'), ['translate(1 0)']);
    assert.deepEqual(placesOf(puzzle, 'walls'), ['M1 1h1v1h-1z']);
    assert.deepEqual(placesOf(puzzle, 'fence'), ['M2 1L3 1']);
    assert.equal(placesOf(puzzle, 'door').length, 1);
  });

  it('shows a goal of many pieces as a second board', () => {
    const texts = textsOf('| 5 4 3 2 1 .\ngoal\n| 1 2 3 4 5 .');
    assert.equal(texts.slice(2).join(''), '5432112345');
  });
});

describe('the SVG of a route', () => {
  const walled = (size) =>
    `field ${size}\nrect "<a>" 0 0 2 2\nrect 4 0 1 2\nrect 4 3 1 2\nrect b 7 0 2 2\nroute "<a>" into b`;
  const partsOf = (text) =>
    elementsOf(text).filter(({ name, attributes }) => name === 'path' && attributes.class);

  it('has the bottleneck of one that is blocked', () => {
    const parts = partsOf(walled('9x5')).map((it) => it.class);
    assert.deepEqual(parts, ['reachable', 'target', 'ghost', 'bottleneck']);
    assert.ok(textsOf(walled('9x5')).includes('1 wide, needs 2'));
  });

  it('leaves the mover its own colour', () => {
    const elements = elementsOf(walled(''));
    const { id } = elements.find(({ name }) => name === 'clipPath').attributes;
    assert.equal(elements.find((it) => it.class === 'band').attributes['clip-path'], `url(#${id})`);
  });

  it('has room for one that goes around everything', () => {
    const band = partsOf(walled('')).find((it) => it.class === 'band');
    assert.doesNotMatch(band.attributes.d, /-/);
  });
});
