import assert from 'node:assert/strict';
import { CHECK_OPTION_KEYS, CHECK_OPTIONS } from '../../../core/scene';
import { OPTIONS } from '../../../core/syntax';
import { check } from '../../../library';
import { folderWith, runRects } from '../../support/cli';

const BOXES = ['1 1 4 4', '4 1 4 4', '8 1 2 4', '1 5.5 4 4', '17 1 4 4'];
const layout = (options = '') =>
  `field 20x20 ${options}\n${BOXES.map((it) => `rect ${it}\n`).join('')}`;
const objects = BOXES.map((box, id) => {
  const [x, y, width, height] = box.split(' ');
  return `<object><name>o${id}</name><bndbox><xmin>${x}</xmin><ymin>${y}</ymin><xmax>${+x + +width}</xmax><ymax>${+y + +height}</ymax></bndbox></object>\n`;
});
const VALUES = { touching: 'overlap', tolerance: 1, gap: 1, iou: 0.5, margin: -2 };

const summaryOf = (diagnostics) => diagnostics.map(({ line, code }) => `${line} ${code}`);

async function checked(files, ...args) {
  const cwd = folderWith(files);
  const { stdout } = await runRects(['check', ...args, '--format', 'json'], { cwd });
  return summaryOf(JSON.parse(stdout).files.flatMap((file) => file.diagnostics));
}

describe('each check option', () => {
  for (const key of CHECK_OPTION_KEYS) {
    it(`means the same on a field line, as a flag, in the library and in rules: ${key}`, async () => {
      const option = `${key}=${VALUES[key]}`;
      const expected = summaryOf(check(layout(option)));
      assert.notDeepEqual(expected, summaryOf(check(layout())));
      assert.deepEqual(summaryOf(check(layout(), { [key]: VALUES[key] })), expected);
      assert.deepEqual(await checked({ 'a.rects': layout() }, 'a.rects', `--${option}`), expected);

      const map = `<annotation><size><width>20</width><height>20</height></size>\n${objects.join('')}</annotation>`;
      const withRules = (line) => ({ 'a.xml': map, 'rules.rects': `files "*.xml" ${line}` });
      const byRules = await checked(withRules(option), 'a.xml');
      assert.deepEqual(byRules, await checked(withRules(''), 'a.xml', `--${option}`));
      assert.notDeepEqual(byRules, await checked(withRules('gap=9 margin=5'), 'a.xml'));
    });
  }

  it('has the choices that the grammar describes', () => {
    assert.deepEqual(Object.keys(OPTIONS.touching.value.words), CHECK_OPTIONS.touching.choices);
  });
});
