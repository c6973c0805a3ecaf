import assert from 'node:assert/strict';
import { firstRuleFor, MemoryFileSystem, Project } from '../../../core/project';

const ATLAS = '{ "frames": { "a": { "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } } } }';
const YOLO = '0 0.5 0.5 0.2 0.2\n';

/** The rule for the first of these files. */
function ruleFor(files: Record<string, string>) {
  const entries = Object.entries(files).map(([name, text]) => [`/${name}`, text]);
  return firstRuleFor(
    new Project(new MemoryFileSystem(Object.fromEntries(entries))),
    entries[0][0],
    '/',
  );
}

describe('the first rule for a file', () => {
  const CASES: [string, Record<string, string>][] = [
    [
      'files "old \\\\[2\\\\]/*.tmx"',
      { 'old [2]/a.tmx': '<map orientation="orthogonal"/>', 'old [2]/broken.tmx': '<' },
    ],
    ['files "art/*.json"', { 'art/a.json': ATLAS, 'art/b.json': ATLAS }],
    ['files "art/a.json"', { 'art/a.json': ATLAS, 'art/package.json': '{}' }],
    ['files "art/*.atlas.json"', { 'art/a.atlas.json': ATLAS, 'art/settings.json': '{}' }],
    ['files "a.json"', { 'a.json': ATLAS }],
    ['files "set/labels/**/*.txt" format=yolo', { 'set/labels/train/a.txt': YOLO }],
    [
      'files "set/labels/**/*.txt" format=yolo',
      { 'set/labels/a.txt': YOLO, 'set/data.yaml': 'nc: 9' },
    ],
    [
      'files "set/**/labels/**/*.txt" format=yolo',
      { 'set/train/labels/a.txt': YOLO, 'set/data.yaml': 'nc: 9' },
    ],
    [
      'files "**/labels/**/*.txt" format=yolo',
      { 'train/labels/a.txt': YOLO, 'data.yaml': 'nc: 9' },
    ],
    [
      'files "set/*.txt" format=yolo',
      { 'set/a.txt': YOLO, 'set/b.txt': '', 'set/classes.txt': 'cat\n' },
    ],
    ['files "*.csv" iou=0.8', { 'a.csv': 'image,class,x,y,w,h\na.jpg,cat,0,0,9,9\n' }],
    ['files "*.csv"', { 'a.csv': 'name,x,y,w,h\ndesk,0,0,9,9\n' }],
  ];
  for (const [rule, files] of CASES) {
    it(`is ${rule} among ${Object.keys(files).join(', ')}`, async () =>
      assert.equal(await ruleFor(files), rule));
  }

  it('is refused for a file that Rects cannot read', async () => {
    for (const files of [{ 'package.json': '{ "name": "a" }' }, { 'README.md': '# Hello' }]) {
      assert.ok((await ruleFor(files)).refusal);
    }
  });
});
