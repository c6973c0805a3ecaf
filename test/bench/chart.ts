import { SPARSE_WORKLOADS } from '../support/workloads';
import { formatCount, type Row } from './rows';

const [WIDTH, HEIGHT] = [720, 380];
const PLOT = { left: 70, right: 600, top: 56, bottom: 330 };
const SIZES = [1e3, 1e4, 1e5, 1e6];
const TICKS = [1, 2, 5, 10, 20, 50, 100];
const COLORS = ['#2f81f7', '#db6d28', '#2da44e', '#a371f7', '#db61a2'];
const DASHES = ['none', '8 4', '2 4', '12 4 2 4', '4 2'];
const LABEL_HEIGHT = 16;

/**
 * A line for each workload: its speed-up at each size, on logarithmic scales. The chart brings its
 * own background, because an image cannot tell the colour of the page that shows it.
 */
export function drawChart(rows: Row[]): string {
  const lines = SPARSE_WORKLOADS.map((name, at) => {
    const speedupAt = (size) =>
      rows.find(({ job }) => job === `${name}, ${formatCount(size)}`)!.speedup!;
    return { name, color: COLORS[at], dashes: DASHES[at], speedups: SIZES.map(speedupAt) };
  });
  const all = lines.flatMap(({ speedups }) => speedups);
  const [least, most] = [Math.min(1, ...all), 1.15 * Math.max(...all)];
  const xOf = (at: number) =>
    Math.round(PLOT.left + ((PLOT.right - PLOT.left) * at) / (SIZES.length - 1));
  const yOf = (speedup: number) =>
    Math.round(
      PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log(speedup / least)) / Math.log(most / least),
    );

  const axes = [
    ...TICKS.filter((tick) => tick <= most).flatMap((tick) => [
      `<path d="M${PLOT.left} ${yOf(tick)}H${PLOT.right}" class="grid"/>`,
      text(PLOT.left - 12, yOf(tick) + 4, `${tick}×`, 'text-anchor="end"'),
    ]),
    ...SIZES.map((size, at) =>
      text(xOf(at), PLOT.bottom + 26, `${formatCount(size)} boxes`, 'text-anchor="middle"'),
    ),
  ];
  let labelY = 0;
  const curves = lines
    .toSorted((a, b) => b.speedups.at(-1)! - a.speedups.at(-1)!)
    .flatMap(({ name, color, dashes, speedups }) => {
      const points = speedups.map((speedup, at) => [xOf(at), yOf(speedup)]);
      labelY = Math.max(points.at(-1)![1] + 4, labelY + LABEL_HEIGHT);
      return [
        `<polyline points="${points.join(' ')}" fill="none" stroke="${color}" stroke-width="2" stroke-dasharray="${dashes}"/>`,
        ...points.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3.5" fill="${color}"/>`),
        text(PLOT.right + 12, labelY, name, `style="fill: ${color}"`),
      ];
    });

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="system-ui, sans-serif" font-size="13">
<style>
.paper { fill: #fff } .grid { stroke: #d1d9e0 } text { fill: #1f2328 }
@media (prefers-color-scheme: dark) { .paper { fill: #0d1117 } .grid { stroke: #3d444d } text { fill: #f0f6fc } }
</style>
<rect width="100%" height="100%" rx="6" class="paper"/>
${text(16, 30, 'All pairs: times faster than the fastest JavaScript peer', 'font-weight="600" font-size="16"')}
${[...axes, ...curves].join('\n')}
</svg>
`;
}

function text(x: number, y: number, content: string, attributes: string): string {
  return `<text x="${x}" y="${y}" ${attributes}>${content}</text>`;
}
