// The published figures: a chart and one short table. The other rows, and the targets, stay in the
// benchmark's own output.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { drawChart } from './chart';
import type { Results } from './results';
import { formatRatio, type Row } from './rows';

const PAGE = 'docs/internals/performance.md';
const CHART = 'images/speed.svg';
const BETWEEN_MARKERS = /(?<=<!-- results -->\n).*(?=<!-- end of results -->)/s;

/** A line of the table. Where it matches several rows, the weakest is shown, with the range. */
type Headline = [label: string, section: string, job: RegExp];

const HEADLINES: Headline[] = [
  ['Keystroke to warnings, 100,000 rectangles', 'server', /^keystroke|^line/],
  ['Opening that file', 'server', /^opening/],
  ['The server’s peak memory', 'server', /^peak memory/],
  ['`rects check`, a small file', 'command', /^A small/],
  ['`rects check`, a Tiled map of 492 objects', 'command', /^A Tiled/],
  ['`rects check`, a COCO file of 860,000 boxes', 'labels', /^COCO/],
  ['`rects check`, 141 Tiled maps with solid tiles', 'maps', /^The Mana/],
  ['`rects check --fix`, 10,000 duplicate labels', 'triage', /duplicates$/],
  ['`rects check`, a baseline of 100,000', 'triage', /^A baseline/],
  ['`rects check`, a route through 10,000 obstacles', 'routes', /^A route/],
  ['`rects check`, 1,000 Rush Hour boards', 'solver', /^check/],
  ['`rects pairs --count`, 1,000,000 rectangles', 'count', /, 1,000,000$/],
  ['In memory: all pairs of 1,000,000', 'pairs', /, 1,000,000$/],
  ['The same, beside C++', 'pairs', /, 1,000,000, beside/],
  ['In memory: `overlaps(boxes)` of 100,000', 'list', /, 100,000$/],
  ['The same, of 1,000', 'list', /, 1,000$/],
  ['`overlapsBetween`, 5,000 against 500', 'frame', /^overlapsBetween/],
  ['All pairs of 100,000 polygons', 'shapes', /shapes, /],
  ['Solving Klotski, warm', 'solver', /^Classic Klotski/],
  ['Solving shuffles of the 15 puzzle', 'fifteen', /^Seeded/],
  ['Solving Microban', 'pushing', /^All levels/],
  ['Generating 20 levels of Rush Hour', 'generator', /Rush Hour/],
  ['A frame of panning 100,000 rectangles', 'preview', /^pan, 100,000/],
];

/** Rewrites the results of the performance page, and its chart. */
export async function writeReport(sections: Results[]): Promise<void> {
  const page = readFileSync(PAGE, 'utf8');
  if (!BETWEEN_MARKERS.test(page)) throw new Error(`${PAGE} has lost its markers for results.`);

  const rowsOf = (section: string) => sections.find(({ name }) => name === section)?.rows ?? [];
  const machines = new Set(sections.map(({ machine }) => machine));
  const results = [
    `![How many times faster Rects lists all pairs than the fastest peer, by size](../${CHART})\n`,
    '| Job | Rects | Compared with | Result |',
    '| --- | --: | --- | --: |',
    ...HEADLINES.map(([label, section, job]) =>
      lineOf(
        label,
        rowsOf(section).filter((row) => job.test(row.job)),
      ),
    ),
    `\nMeasured on ${[...machines].join('; ')}.`,
  ].join('\n');
  const rewritten = page.replace(BETWEEN_MARKERS, () => `\n${results}\n\n`);
  writeFileSync(PAGE, await format(rewritten, { filepath: PAGE }));
  writeFileSync(`docs/${CHART}`, drawChart(rowsOf('pairs')));
  console.log(`\nWrote ${PAGE} and its chart.`);
}

function lineOf(label: string, rows: Row[]): string {
  if (rows.length === 0) throw new Error(`"${label}" has no results. Was its section skipped?`);
  const speedups = rows.flatMap(({ speedup }) => speedup ?? []);
  const [least, most] = [Math.min(...speedups), Math.max(...speedups)];
  const { ours, peer, result } = rows.find(({ speedup }) => speedup === least) ?? rows[0];
  const range = least < most ? `${formatRatio(least)} to ${formatRatio(most)}` : result;
  return `| ${label} | ${ours} | ${peer} | ${range}${speedups.length > 0 ? ' as fast' : ''} |`;
}
