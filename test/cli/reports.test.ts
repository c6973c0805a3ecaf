import assert from 'node:assert/strict';
import { whereRulesGo } from '../../cli/reports/files-line';
import { Rules } from '../../core/rules';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { folderWith, root, runRects } from '../support/cli';

const OVERLAP = 'rect wall 0 0 10 10\nrect 門 8 2 4 6\n';
const check = (input, ...flags) => runRects(['check', '-', ...flags], { input });

describe('the reports of rects check', () => {
  it('prints each diagnostic, its line, and a summary', async () => {
    assert.deepEqual(await check(OVERLAP), {
      status: 1,
      stderr: '',
      stdout: `-:1:6: warning overlap: wall overlaps 門 (partly over it, sharing 2×6 at 8,2).
    1 | rect wall 0 0 10 10
      |      ^^^^
-:2:6: warning overlap: 門 overlaps wall (partly over it, sharing 2×6 at 8,2).
    2 | rect 門 8 2 4 6
      |      ^^
2 warnings in 1 file with 2 rectangles (2 overlap).
`,
    });
  });

  it('has no cap, and gives later diagnostics one line each', async () => {
    const lines = (await check(`field\n${'oops\n'.repeat(2000)}`)).stdout.trimEnd().split('\n');
    assert.equal(lines.length, 2000 + 2 * 10 + 1);
    assert.equal(lines.at(-1), '2,000 errors in 1 file (2,000 syntax).');
  });

  it('lists the files with the most problems', async () => {
    const counts = [1, 7, 0, 2, 3, 4, 5];
    const files = counts.map((count, n) => [`${n}.rects`, 'oops\n'.repeat(count)]);
    const { stdout } = await runRects(['check', '.'], {
      cwd: folderWith(Object.fromEntries(files)),
    });
    assert.deepEqual(stdout.split(/\n */).slice(-8, -1), [
      'The files with the most problems:',
      ...['7  1.rects', '5  6.rects', '4  5.rects', '3  4.rects', '2  3.rects'],
      '22 errors in 7 files (22 syntax).',
    ]);
  });

  it('ends more than 20 warnings with the largest groups, and the rules that allow them', async () => {
    const pairs = (count, a, b, y) =>
      Array.from(
        { length: count },
        (_, n) => `${a},${10 * n},${y},4,4\n${b},${10 * n + 1},${y},4,4\n`,
      ).join('');
    const table = (count) =>
      `class,x,y,w,h\n${pairs(3, 'warp', 'save point', 0)}${pairs(count, 'spawn', 'spawn', 9)}`;
    const cwd = folderWith({ 'a.csv': table(8), 'few.csv': table(7) });
    const printed = async (...args) => (await runRects(['check', ...args], { cwd })).stdout;
    assert.deepEqual((await printed('a.csv')).split('\n').slice(-6, -2), [
      'The largest groups of pairs, with the rule that would allow each:',
      '        8  spawn overlaps spawn         allow spawn spawn',
      '        3  "save point" overlaps warp   allow "save point" warp',
      'Rules go in rules.rects, under: files "a.csv"',
    ]);
    assert.doesNotMatch(await printed('few.csv'), /groups/);
  });

  it('suggests a files line that matches every checked file, also those without warnings', async () => {
    const conflict = '0 0.5 0.5 0.2 0.2\n1 0.5 0.505 0.2 0.2\n';
    const files = { 'data.yaml': 'names: [rider, bicycle]', 'valid/labels/a.txt': '' };
    for (let n = 0; n < 21; n++) files[`train/labels/${n}.txt`] = conflict;
    const cwd = folderWith(files);
    const line = /under: (.*)/.exec((await runRects(['check', '.'], { cwd })).stdout)[1];
    assert.equal(line, 'files "{train,valid}/labels/*.txt"');
    const withRule = folderWith({ ...files, 'rules.rects': `${line}\n  allow bicycle rider\n` });
    assert.equal(
      (await runRects(['check', '.'], { cwd: withRule })).stdout,
      'No errors or warnings in 23 files with 22 images and 42 objects.\n',
    );
  });

  it('writes that line for any paths', () => {
    const many = [...'abcdef'].map((it) => `set/${it}/labels/${it}.txt`);
    for (const [paths, glob] of [
      [['maps/a.tmx'], 'maps/*.tmx'],
      [['a.tmx', 'old/b.TMJ'], '**/*.{tmx,tmj}'],
      [['train/coco.json', 'valid/coco.json'], '{train,valid}/coco.json'],
      [many, 'set/**/labels/*.txt'],
      [['a,b/[1].csv', '{c}/d/[1].csv'], '{a\\,b,\\{c\\}/d}/\\[1\\].csv'],
      [['.hidden/labels', '.hidden/b.txt'], '.hidden/*'],
    ]) {
      const line = `files ${JSON.stringify(glob)}`;
      assert.equal(whereRulesGo(paths), `Rules go in rules.rects, under: ${line}`);
      for (const path of paths) assert.ok(Rules.parse(line).forFile(path), path);
    }
    assert.match(whereRulesGo(['./maps/a.tmx']), /files "maps\/\*.tmx"$/);
    for (const top of ['/data/set', '../set', 'C:/set']) {
      assert.equal(
        whereRulesGo([`${top}/a/1.xml`, `${top}/b/2.xml`]),
        `Rules go in ${top}/rules.rects, under: files "{a,b}/*.xml"`,
      );
    }
  });

  it('suggests iou=0.8 for a table of images and classes', async () => {
    const rows = Array.from({ length: 30 }, (_, n) => `a.jpg,cat,${n},0,4,4\n`).join('');
    assert.match(
      (await check(`image,class,x,y,w,h\n${rows}`, '--from', 'csv')).stdout,
      /add iou=0.8/,
    );
    assert.doesNotMatch(
      (await check(`image,class,x,y,w,h\n${rows}`, '--from', 'csv', '--iou', '.5')).stdout,
      /iou=0.8/,
    );
  });

  it('counts what was not checked, and claims no success with exit code 2', async () => {
    const cwd = folderWith({
      'a.rects': readFileSync(path.join(root, 'samples/klotski.rects'), 'utf8').replace(
        'par=81',
        '',
      ),
      'b.tmx': '<map',
    });
    assert.deepEqual(
      (await runRects(['check', '.', '--limit', '1'], { cwd })).stdout.split('\n').at(-2),
      'Incomplete check of 1 file with 1 puzzle. Not checked: 1 refused file and 1 undecided puzzle.',
    );
    for (const args of [
      ['gone.rects'],
      ['*.csv'],
      ['--set', 'x=1'],
      ['--boxes', '$.a'],
      ['--gap', '1'],
    ]) {
      const { status, stdout } = await runRects(['check', 'a.rects', ...args], { cwd });
      assert.deepEqual([status, /^Incomplete check/.test(stdout)], [2, true], args.join(' '));
    }
  });

  it('prints JSON with columns from 1 in UTF-16 units, after any byte order mark', async () => {
    const { stdout } = await check('\ufeffrect "😀" 0 0 1 x\r\n', '--format', 'json');
    const [{ message, ...rest }] = JSON.parse(stdout).files[0].diagnostics;
    assert.match(message, /HEIGHT/);
    const place = { line: 1, column: 17, endLine: 1, endColumn: 18 };
    assert.deepEqual(rest, { code: 'syntax', severity: 'error', ...place });
  });

  it('prints SARIF in which names are not links, and each rule has its help', async () => {
    const cwd = folderWith({ 'a b.rects': 'rect "[x](1)" 0 0 2 2\nrect 1 1 2 2' });
    const { stdout } = await runRects(['check', 'a b.rects', '--format', 'sarif'], { cwd });
    const log = JSON.parse(stdout);
    const [{ tool, results }] = log.runs;
    assert.equal(log.version, '2.1.0');
    assert.ok(tool.driver.rules.some((it) => it.id === results[0].ruleId));
    assert.ok(tool.driver.rules.every((it) => it.fullDescription.text && it.help.text));
    assert.match(results[0].message.text, /^"\\\[x\\\]\(1\)" overlaps #1/);
    assert.deepEqual(results[0].locations[0].physicalLocation, {
      artifactLocation: { uri: 'a%20b.rects' },
      region: { startLine: 1, startColumn: 6, endLine: 1, endColumn: 14 },
    });
    assert.equal(results[0].relatedLocations[0].physicalLocation.region.startLine, 2);
  });

  it('keeps the 25,000 gravest results for SARIF, and says so', async () => {
    const outside = Array.from({ length: 25_000 }, (_, n) => `rect ${n} 1 1 1\n`).join('');
    const { stdout, stderr } = await check(`field 1x1\n${outside}oops`, '--format', 'sarif');
    const [{ results, invocations }] = JSON.parse(stdout).runs;
    assert.deepEqual([results.length, results.at(-1).ruleId], [25_000, 'syntax']);
    assert.match(stderr, /leaves out 1 diagnostic/);
    assert.match(
      invocations[0].toolExecutionNotifications[0].message.text,
      /leaves out 1 diagnostic/,
    );
  });

  it('prints GitHub annotations, escaped, with the place in the message too', async () => {
    const cwd = folderWith({ 'a,b.rects': 'field 1 1\nrect "50%" 0 0 2 1' });
    const { stdout } = await runRects(['check', 'a,b.rects', '--format', 'github'], { cwd });
    assert.equal(
      stdout.split('\n')[0],
      '::warning file=a%2Cb.rects,line=2,col=6,endLine=2,endColumn=11,title=rects out-of-bounds::a,b.rects:2:6: "50%25" reaches past the 1×1 field by 1 on the right.',
    );
  });

  it("gives GitHub its workspace's paths, wherever it runs", async () => {
    const workspace = folderWith({ 'game/maps/a.rects': 'oops' });
    const options = { cwd: path.join(workspace, 'game'), env: { GITHUB_WORKSPACE: workspace } };
    for (const file of ['maps', path.join(workspace, 'game/maps/a.rects')]) {
      const printed = async (format) =>
        (await runRects(['check', file, '--format', format], options)).stdout;
      assert.match(await printed('github'), /file=game\/maps\/a.rects,.*::game\/maps\/a.rects:1:1/);
      assert.match(await printed('sarif'), /"uri":"game\/maps\/a.rects"/);
    }
  });
});
