import assert from 'node:assert/strict';
import { RectsDocument } from '../../core/document';
import { fixAll } from '../../core/fixes';
import { exportJson } from '../../core/formats';
import { Rules } from '../../core/rules';
import { formatText } from '../../core/syntax';
import { fuzz } from '../support/fuzz';
import { importText, readImportFixture } from '../support/importing';
import { mutated } from '../support/mutate';

const WORDS = [
  ...['template', 'gid', 'rotation', 'source', 'frames', 'layers', 'layer', 'name', 'A', 'x'],
  ...['isometric', 'oblique', 'bbox', 'iscrowd', 'object', 'rotate', 'bounds', '/*', '<!--'],
  ...['points', 'segmentation', 'segments_info', 'value', 'result', 'data', 'null', '[]', '{}'],
];

const dependencies = Object.fromEntries(
  ['parts/props.xml', 'parts/chest.tj', 'parts/Lake.ldtkl'].map((it) => [
    it,
    readImportFixture(it),
  ]),
);

function assertInside(text: string, { line, start, end }) {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  assert.ok(line >= 0 && line < lines.length, `line ${line}`);
  assert.ok(start >= 0 && start <= end && end <= lines[line].length, `${start} to ${end}`);
}

/** Whatever the text: no throw, every place is inside it, and its import is tidy and the same. */
async function checkReading(file: string, text: string, files = dependencies, rules?) {
  const assertSaid = ({ message, place }: { message: string; place? }) => {
    assert.match(message, /^[^\r\n]{10,2000}$/);
    if (place) assertInside(text, place);
  };
  const read = await importText(file, text, files, rules);
  if (read.outcome === 'refused') return assertSaid(read);
  const { document } = read;
  for (const found of document.diagnostics()) assertSaid({ message: found.message, place: found });

  const fixed = fixAll(document, { unsafe: true }).document;
  assert.equal(fixAll(fixed, { unsafe: true }).fixed, 0);

  const result = document.toRects();
  if (result.outcome === 'refused') return assertSaid(result);
  assert.equal(formatText(result.text), result.text);
  const imported = RectsDocument.parse(result.text);
  const isOurFault = ({ severity, code }) => severity === 'error' || code === 'duplicate-name';
  assert.deepEqual([...imported.diagnostics()].filter(isOurFault), []);
  if (document.fields.some((it) => it.layout?.rects.hasShapes)) return;
  assert.equal(
    [...exportJson(imported.fields)].join(''),
    [...exportJson(document.fields)].join(''),
  );
}

describe('fuzzing the readers', () => {
  for (const [file, rules] of [
    ...['level.tmx', 'level.tmj', 'edge-cases/tiled-iso-duplicate.tmx', 'world.ldtk'],
    ...['sprites.json', 'starling.xml', 'hero.atlas', 'coco.json', 'voc.xml', 'yolo.txt'],
    ...['boxes.csv', 'sizes.csv', 'edge-cases/ocr.tsv', 'boards.txt'],
    ...['shapes.cvat.xml', 'shapes.label-studio.json', 'edge-cases/atlas-polygon.json'],
    ...['coco-results.json', 'coco-panoptic.json', 'coco-no-bbox.json', 'yolo-oriented.txt'].map(
      (name) => `misreads/${name}`,
    ),
    ['misreads/yolo-pose-predicted.txt', { columns: 'class cx cy w h' }],
    ['misreads/boxes-path-finds-none.json', { boxes: '$..box', columns: 'x y w h' }],
    ['sizes.csv', { columns: 'name x y w h' }],
    ['dashboard.json', { boxes: '$..gridPos' }],
  ].map((it) => [it].flat())) {
    it(`survives mutations of ${file}${rules ? ', with options' : ''}`, () =>
      fuzz(30, mutated(readImportFixture(file), WORDS), (text) =>
        checkReading(file, text, dependencies, rules),
      ));
  }

  for (const [name, clean] of Object.entries(dependencies)) {
    const file = name.endsWith('.ldtkl') ? 'world.ldtk' : 'level.tmx';
    it(`survives mutations of ${name}`, () =>
      fuzz(20, mutated(clean, WORDS), (text) =>
        checkReading(file, readImportFixture(file), { ...dependencies, [name]: text }),
      ));
  }

  it('survives mutations of data.yaml', () => {
    const clean = 'nc: 2\nkpt_shape: [1, 2]\nnames: &all\n  0: cat\n  1: "a b"\nother: *all\n';
    return fuzz(40, mutated(clean, ['names', '!!', '? ', '- ', '<<: *all', '---']), (text) =>
      checkReading('a.txt', readImportFixture('yolo.txt'), { 'data.yaml': text }),
    );
  });

  it('survives mutations of the rules', () => {
    const clean = `files "**/*.{tmx,csv}" gap=2 margin=1 field=- columns="name x y w h"
      allow room *
      collide rooms things
      gap hall "id 4" 3
      skip loot
      files "*.json" format=atlas boxes="$..gridPos"`;
    return fuzz(60, mutated(clean, ['files', 'skip', '**', '!']), async (text) => {
      const rules = Rules.parse(text);
      for (const error of rules.errors) assertInside(text, error);
      for (const file of ['level.tmx', 'sizes.csv', 'dashboard.json']) {
        await checkReading(file, readImportFixture(file), dependencies, rules.forFile(file));
      }
    });
  });
});
