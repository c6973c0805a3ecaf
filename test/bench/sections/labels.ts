import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { seededBetween } from '../../support/workloads';
import { runToEnd } from '../measured-process';
import { race, type Run } from '../race';
import { costRow, formatBytes, formatCount, formatTime, scalingRow, type Section } from '../rows';

const SMALL_HEAP = '--max-old-space-size=1024';
const LARGE_HEAP = '--max-old-space-size=8192';
/** One label in so many is there twice, which is one warning. No others share enough. */
const DUPLICATE_EVERY = 1000;

export const labelSets: Section = {
  title: '`rects check` on label sets, the whole process in a 1 GB heap',
  async *run({ quick }) {
    const folder = mkdtempSync(path.join(tmpdir(), 'rects-bench-'));
    const [boxes, images, files] = [860_000, 120_000, 20_000].map((it) => (quick ? it / 20 : it));
    const size = `${formatCount(boxes)} boxes`;
    try {
      writeFileSync(path.join(folder, 'rules.rects'), 'files "**/*.{json,csv,txt}" iou=0.9\n');

      const coco = path.join(folder, 'coco.json');
      writeCoco(coco, labelsOf(boxes, images), images);
      const job = `COCO, ${size}, ${formatBytes(statSync(coco).size)}`;
      const parse = await runToEnd([LARGE_HEAP, `${__dirname}/parse-json.js`, coco]);
      assert.equal(Number(parse.output), boxes);
      yield costRow(job, await check(coco, boxes), 'JSON.parse', parse, 3);
      rmSync(coco);

      const table = path.join(folder, 'table.csv');
      writeTable(table, labelsOf(boxes, images));
      const { ms } = await check(table, boxes);
      const must = { text: '≤ 30 s', isMet: ms <= 30_000 };
      yield { job: `Table, ${size}`, ours: formatTime(ms), peer: '', result: '', must };
      rmSync(table);

      const yolo = path.join(folder, 'labels');
      writeYolo(yolo, labelsOf(7 * files, files), files);
      const read = () => runToEnd([`${__dirname}/read-folder.js`, yolo]);
      const [ours, peer] = await race(() => check(yolo, 7 * files), [read], 2);
      yield costRow(`YOLO, ${formatCount(files)} files`, ours, 'only reading them', peer!, 6);
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

export const triage: Section = {
  title: 'Fixes, baselines and large rules, the whole process',
  async *run({ quick }) {
    const folder = mkdtempSync(path.join(tmpdir(), 'rects-bench-'));
    const scaled = (count: number) => (quick ? count / 20 : count);
    const coco = path.join(folder, 'coco.json');
    const rects = (exitCode: number, ...args: string[]) =>
      runToEnd(['--max-old-space-size=2048', 'dist/cli.js', 'check', ...args], exitCode);
    const write = (boxes: number, every: number) => {
      rmSync(coco, { force: true });
      const images = Math.ceil(boxes / 7);
      writeCoco(coco, labelsOf(boxes, images, every), images);
    };
    const fix = async (boxes: number, every: number) => {
      write(boxes, every);
      const run = await rects(0, coco, '--fix');
      assert.match(
        run.output,
        new RegExp(`^Fixed ${formatCount(Math.floor(boxes / every))} problems`),
      );
      return run;
    };
    try {
      const boxes = scaled(100_000);
      const checkFresh = () => (write(boxes, 10), rects(1, coco));
      const [fixing, checking] = await race(() => fix(boxes, 10), [checkFresh], 2);
      yield costRow(
        `--fix, ${formatCount(boxes / 10)} duplicates`,
        fixing,
        'check',
        checking!,
        3,
        2,
      );

      const { ms } = await fix(scaled(860_000), DUPLICATE_EVERY);
      const job = `--fix, ${formatCount(scaled(860_000))} boxes in a 2 GB heap`;
      yield { job, ours: formatTime(ms), peer: '', result: '' };

      write(2 * boxes, 2);
      await rects(0, coco, '--update-baseline');
      const [accepting, plain] = await race(
        () => rects(0, coco),
        [() => rects(1, coco, '--no-baseline')],
        2,
      );
      yield costRow(
        `A baseline of ${formatCount(boxes)} entries`,
        accepting,
        'none',
        plain!,
        1.5,
        1,
      );

      const [large, small] = [4000, 400].map(scaled).map((count) => {
        const project = path.join(folder, String(count));
        const names = Array.from({ length: count }, (_, n) => `level-${n}-a.csv`);
        mkdirSync(project);
        for (const name of names) writeFileSync(path.join(project, name), 'x,y,w,h\n0,0,1,1\n');
        writeFileSync(
          path.join(project, 'rules.rects'),
          names.map((it) => `files "**/${it.replace('a.', '*.')}"\n`).join(''),
        );
        return () => rects(0, project);
      });
      const runs = await race(large, [small], 2);
      yield scalingRow(
        '400 and 4,000 `files` sections',
        'time',
        runs.map((run) => run!.ms).reverse(),
      );
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

async function check(file: string, boxes: number): Promise<Run> {
  const run = await runToEnd([SMALL_HEAP, 'dist/cli.js', 'check', file], 1);
  const warnings = formatCount(Math.floor(boxes / DUPLICATE_EVERY));
  assert.match(run.output, new RegExp(`^\\S+ warnings in .*\\b${warnings} duplicate`, 'm'));
  return run;
}

interface Label {
  readonly image: number;
  readonly category: number;
  /** Left, top, width and height, in an image of 640 × 480. */
  readonly box: readonly number[];
  /** Picks its segmentation, which an exact copy shares. */
  readonly outline: number;
}

/** As in real sets, an image's labels are far apart in the file, and many overlap a little. */
function* labelsOf(count: number, images: number, every = DUPLICATE_EVERY): Generator<Label> {
  const between = seededBetween(1);
  const around = (least: number, range: number) => (100 * least + between(0, 100 * range)) / 100;
  let label: Label | undefined;
  for (let at = 0; at < count; at++) {
    const column = Math.floor(at / images);
    if (!label || at % every !== every - 1) {
      const box = [around(50 * column, 20), around(0, 200), around(40, 120), around(40, 200)];
      label = { image: at % images, category: between(1, 80), box, outline: at % 1000 };
    }
    yield label;
  }
}

const nameOf = (image: number) => String(image).padStart(12, '0');

function writeCoco(file: string, labels: Iterable<Label>, imageCount: number): void {
  const images = Array.from({ length: imageCount }, (_, id) => ({
    license: 1,
    file_name: `${nameOf(id)}.jpg`,
    height: 480,
    width: 640,
    date_captured: '2013-11-14 16:28:13',
    id,
  }));
  const categories = Array.from({ length: 80 }, (_, at) => ({ id: at + 1, name: `class ${at}` }));
  const between = seededBetween(2);
  const polygons = Array.from({ length: 1000 }, () =>
    Array.from({ length: 2 * between(8, 50) }, () => between(0, 48_000) / 100).join(),
  );
  let [pending, id] = [`{"images":${JSON.stringify(images)},"annotations":[`, 0];
  for (const { image, category, box, outline } of labels) {
    pending += `${id > 0 ? ',' : ''}{"segmentation":[[${polygons[outline]}]],"area":${Math.round(box[2] * box[3])},"iscrowd":0,"image_id":${image},"bbox":[${box.join()}],"category_id":${category},"id":${++id}}`;
    if (id % 10_000 > 0) continue;
    appendFileSync(file, pending);
    pending = '';
  }
  appendFileSync(file, `${pending}],"categories":${JSON.stringify(categories)}}`);
}

function writeTable(file: string, labels: Iterable<Label>): void {
  const rows = Array.from(
    labels,
    ({ image, category, box }) => `${nameOf(image)}.jpg,640,480,class ${category},${box.join()}\n`,
  );
  writeFileSync(file, `filename,width,height,class,x,y,w,h\n${rows.join('')}`);
}

function writeYolo(folder: string, labels: Iterable<Label>, images: number): void {
  const texts = new Array<string>(images).fill('');
  for (const { image, category, box } of labels) {
    const [left, top, width, height] = box;
    const numbers = [(left + width / 2) / 640, (top + height / 2) / 480, width / 640, height / 480];
    texts[image] += `${category} ${numbers.map((it) => it.toFixed(6)).join(' ')}\n`;
  }
  mkdirSync(folder);
  texts.forEach((rows, image) => writeFileSync(path.join(folder, `${nameOf(image)}.txt`), rows));
}
