import assert from 'node:assert/strict';
import { RectsDocument } from '../../core/document/document';
import { allFindings } from '../../core/document/findings';
import { formatText } from '../../core/syntax/format/format';
import { fuzz } from '../support/fuzz';
import { importText, readImportFixture } from '../support/importing';
import { mutated } from '../support/mutate';

const WORDS = [
  'template',
  'gid',
  'rotation',
  'source',
  'frames',
  'layers',
  'layer',
  'name',
  'A',
  'x',
];

const neighbours = Object.fromEntries(
  ['parts/props.xml', 'parts/chest.tj'].map((name) => [name, readImportFixture(name)]),
);

/** Whatever the text: no throw, every place is inside it, and what comes out is tidy and sound. */
async function checkImport(file: string, text: string, files = neighbours) {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const assertInside = ({ line, start, end }) => {
    assert.ok(line >= 0 && line < lines.length, `line ${line}`);
    assert.ok(start >= 0 && start <= end && end <= lines[line].length, `${start} to ${end}`);
  };

  const result = await importText(file, text, files);
  if (result.outcome === 'refused') {
    assert.match(result.message, /^[^\r\n]{10,1000}$/);
    if (result.place) assertInside(result.place);
    return;
  }
  result.text.split('\n').forEach((_, line) => assertInside(result.originOf(line)));
  assert.equal(formatText(result.text), result.text);
  const findings = [...allFindings(RectsDocument.parse(result.text))];
  const isOurFault = ({ severity, code }) => severity === 'error' || code === 'duplicate-name';
  assert.deepEqual(findings.filter(isOurFault), []);
}

describe('fuzzing the importers', () => {
  for (const file of [
    'level.tmx',
    'level.tmj',
    'sprites.json',
    'boxes.csv',
    'sizes.csv',
    'boards.txt',
  ]) {
    it(`survives mutations of ${file}`, () =>
      fuzz(400, mutated(readImportFixture(file), WORDS), (text) => checkImport(file, text)));
  }

  const map = readImportFixture('level.tmx');
  for (const [name, clean] of Object.entries(neighbours)) {
    it(`survives mutations of ${name}`, () =>
      fuzz(200, mutated(clean, WORDS), (text) =>
        checkImport('level.tmx', map, { ...neighbours, [name]: text }),
      ));
  }
});
