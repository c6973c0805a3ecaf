// Compares placement with Tiled's own renderer, pixel by pixel. Images are PPM, which Qt reads and
// writes, and which needs no library.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readDocument } from '../../core/formats';
import { ONE } from '../../core/geometry';
import { boxShape, pointShape, shapeContains } from '../../core/shapes';
import { documentOf } from '../support/importing';
import { skipForLackOf } from '../support/missing';

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
const RED = 0xff0000;

/** Two tiles of 16 × 24, each red exactly in its collision shape, with a margin and spacing. */
const SHEET = { width: 38, height: 28 };
function sheetPixel(x, y) {
  const [u, v] = [(x - 2) % 18, y - 2];
  if (x < 20) return u / 16 + v / 12 < 1 ? RED : v < 18 ? 0x0000ff : 0x00ffff;
  return u >= 8 && v >= 12 ? RED : u < 4 ? 0x00ff00 : 0xffff00;
}

const tileset = (attributes = '', children = '') => `
  <tileset firstgid="1" name="t" tilewidth="16" tileheight="24" margin="2" spacing="2" ${attributes}>
    ${children}<image source="sheet.ppm" width="38" height="28"/>
    <tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,0 16,0 0,12"/></object></objectgroup></tile>
    <tile id="1"><objectgroup><object x="8" y="12" width="8" height="12"/></objectgroup></tile>
  </tileset>`;

/** Both tiles with all eight flips, far enough apart that none hides another. */
function tileLayer() {
  const cells = new Array(13 * 13).fill(0);
  for (let n = 0; n < 16; n++) {
    cells[13 * (2 + 3 * (n >> 2)) + 1 + 3 * (n % 4)] =
      (n >> 1) * 2 ** 29 + (n % 3 === 0 ? 2 ** 28 : 0) + 1 + (n % 2);
  }
  return `<group offsetx="3"><layer name="walls" width="13" height="13" offsety="5">
    <data encoding="csv">${cells}</data></layer></group>`;
}

const TILE_OBJECTS = `<objectgroup offsetx="4" offsety="2">
  <object gid="1" x="40" y="60" width="32" height="24"/>
  <object gid="${2 ** 31 + 2}" x="120" y="60" width="24" height="48" rotation="30"/>
  <object gid="${2 ** 30 + 1}" x="60" y="140" rotation="-100" width="16" height="24"/>
</objectgroup>`;

const SHAPES = `<objectgroup color="#ff00ff" offsetx="6" offsety="4">
  <object x="20" y="20" width="50" height="24" rotation="20"/>
  <object x="120" y="30" width="60" height="30" rotation="35"><ellipse/></object>
  <object x="60" y="120" rotation="-50"><polygon points="0,0 50,5 25,20 45,45 -5,40"/></object>
  <object x="180" y="180" width="-40" height="-30"/>
</objectgroup>`;

describe("placement, beside Tiled's own renderer", () => {
  let folder;
  before(function () {
    if (spawnSync('tmxrasterizer', ['--version'], { env }).error) {
      skipForLackOf("Tiled's tmxrasterizer", this);
    }
    folder = mkdtempSync(path.join(tmpdir(), 'rects-tiled-'));
    const pixels = Buffer.alloc(3 * SHEET.width * SHEET.height);
    for (let at = 0; at < pixels.length / 3; at++) {
      const [x, y] = [at % SHEET.width, Math.floor(at / SHEET.width)];
      pixels.writeUIntBE(sheetPixel(x + 0.5, y + 0.5), 3 * at, 3);
    }
    const header = `P6 ${SHEET.width} ${SHEET.height} 255\n`;
    writeFileSync(path.join(folder, 'sheet.ppm'), Buffer.concat([Buffer.from(header), pixels]));
  });
  after(() => folder && rmSync(folder, { recursive: true }));

  /** The map as Rects reads it, and each pixel that Tiled draws, at its stored coordinates. */
  async function rendered(attributes, body) {
    const text = `<map width="13" height="13" ${attributes}>${body}</map>`;
    const [map, image] = ['map.tmx', 'map.ppm'].map((it) => path.join(folder, it));
    writeFileSync(map, text);
    execFileSync('tmxrasterizer', ['--no-smoothing', map, image], { env, stdio: 'ignore' });
    const bytes = readFileSync(image);
    const [header, width, height] = /^P6\s(\d+)\s(\d+)\s255\s/.exec(
      bytes.toString('latin1', 0, 30),
    );
    const colorAt = (x, y) => bytes.readUIntBE(header.length + 3 * (y * Number(width) + x), 3);
    const toStored = attributes.includes('isometric')
      ? (x, y) => ({ x: (y + (x - 13 * 16) / 2) * ONE, y: (y - (x - 13 * 16) / 2) * ONE })
      : (x, y) => ({ x: x * ONE, y: y * ONE });
    const pixels = [];
    for (let y = 2; y < Number(height) - 2; y++) {
      for (let x = 2; x < Number(width) - 2; x++) {
        // Pixels near a change of colour depend on rounding, and on the width of outlines.
        const color = colorAt(x, y);
        const isPlain = [-2, -1, 0, 1, 2].every((dx) =>
          [-2, -1, 0, 1, 2].every((dy) => colorAt(x + dx, y + dy) === color),
        );
        if (isPlain) pixels.push({ color, point: toStored(x + 0.5, y + 0.5) });
      }
    }
    const rules = { statements: [{ kind: 'collide', selectors: [null, 'walls'] }] };
    const document = await documentOf(
      readDocument({ fileName: 'map.tmx', text, rules, withArt: true }),
    );
    return { field: document.fields[0], pixels };
  }

  function colorOfArt(stamps, point) {
    for (const { sprite, x, y } of stamps.toReversed()) {
      const [a, b, c, d, e, f] = sprite.matrix;
      const [dx, dy] = [point.x - x - e, point.y - y - f];
      const [u, v] = [d * dx - c * dy, a * dy - b * dx].map((it) => it / (a * d - b * c));
      const [left, top, width, height] = sprite.crop?.(SHEET.width) ?? [0, 0, 38, 28];
      if (u >= 0 && v >= 0 && u < width && v < height) return sheetPixel(left + u, top + v);
    }
    return 0;
  }

  function assertAgree(pixels, expected, found) {
    assert.ok(pixels.filter(expected).length > 200, 'Tiled drew too little to compare.');
    assert.deepEqual(pixels.filter((it) => expected(it) !== found(it)).slice(0, 3), []);
  }

  const ORTHOGONAL = 'orientation="orthogonal" tilewidth="16" tileheight="16"';
  const ISOMETRIC = 'orientation="isometric" tilewidth="32" tileheight="16"';
  const MOVED = tileset('objectalignment="right"', '<tileoffset x="2" y="-3"/>');

  for (const [name, attributes] of Object.entries({
    orthogonal: ORTHOGONAL,
    isometric: ISOMETRIC,
  })) {
    it(`has the collision shapes of flipped tiles where an ${name} map draws them`, async () => {
      const { field, pixels } = await rendered(attributes, MOVED + tileLayer());
      const solids = field.layout.scene.tiles[0].solidsNear(undefined, () => true);
      assertAgree(
        pixels,
        ({ color }) => color === RED,
        ({ point }) => solids.some((it) => shapeContains(it, point)),
      );
    });

    it(`has the objects of an ${name} map where it draws them`, async () => {
      for (const body of [SHAPES, tileset() + TILE_OBJECTS, MOVED + TILE_OBJECTS]) {
        const { field, pixels } = await rendered(attributes, body);
        const { rects } = field.layout;
        const shapes = Array.from(
          { length: rects.count },
          (_, n) => rects.shape(n) ?? boxShape(rects.box(n)),
        );
        // Tiled puts a dot on the first corner of a polygon.
        const isOnDot = (point) =>
          shapes.some(({ paths }) => shapeContains(pointShape(paths[0][0]), point, 8 * ONE));
        assertAgree(
          pixels.filter(({ point }) => !isOnDot(point)),
          ({ color }) => color !== 0,
          ({ point }) => shapes.some((it) => shapeContains(it, point)),
        );
      }
    });
  }

  for (const attributes of [
    ORTHOGONAL,
    ISOMETRIC,
    'orientation="staggered" tilewidth="32" tileheight="16" staggeraxis="y" staggerindex="odd"',
    'orientation="hexagonal" tilewidth="28" tileheight="24" hexsidelength="12" staggeraxis="x" staggerindex="even"',
  ]) {
    it(`draws the art of a map with ${attributes.split(' ')[0]} as Tiled does`, async () => {
      const image =
        '<imagelayer offsetx="150" offsety="7"><image source="sheet.ppm"/></imagelayer>';
      const { field, pixels } = await rendered(
        attributes,
        MOVED + image + tileLayer() + TILE_OBJECTS,
      );
      const objects = field.art.objects.map(({ sprite, x, y }, n) => {
        const { left, top } = field.layout.rects.box(n);
        return { sprite, x: left + x, y: top + y };
      });
      const stamps = [...field.art.background().stamps, ...objects];
      assertAgree(
        pixels,
        ({ color }) => color,
        ({ point }) => colorOfArt(stamps, point),
      );
    });
  }
});
