import type { Results } from './results';

const WIDTH = 720;
const PLOT = { left: 250, width: 390, top: 62 };
const LINE = 21;

/**
 * A bar for each speed-up that has a target, on a logarithmic scale. The chart brings its own
 * background, because an image cannot tell the colour of the page that shows it.
 */
export function drawChart(sections: Results[]): string {
  const groups = sections
    .map(({ title, rows }) => ({ title, rows: rows.filter((row) => row.speedup && row.must) }))
    .filter(({ rows }) => rows.length > 0);
  const powers = groups.flatMap(({ rows }) => rows.map((row) => Math.log10(row.speedup!)));
  const lowest = Math.floor(Math.min(0, ...powers));
  const highest = Math.ceil(Math.max(1, ...powers));
  const xOf = (power: number) =>
    Math.round(PLOT.left + (PLOT.width * (power - lowest)) / (highest - lowest));

  const bars: string[] = [];
  let y = PLOT.top - LINE / 2;
  for (const { title, rows } of groups) {
    bars.push(text(16, (y += 1.5 * LINE), title, 'class="heading"'));
    for (const { job, speedup, result, must } of rows) {
      const [from, to] = [xOf(0), xOf(Math.log10(speedup!))].sort((a, b) => a - b);
      y += LINE;
      bars.push(
        text(PLOT.left - 10, y, job, 'text-anchor="end"'),
        `<rect x="${from}" y="${y - 12}" width="${to - from}" height="15" rx="2" class="${must!.isMet ? 'met' : 'missed'}"/>`,
        text(to + 6, y, must!.isMet ? result : `${result} (target ${must!.text})`),
      );
    }
  }

  const grid = Array.from({ length: highest - lowest + 1 }, (_, i) => lowest + i).flatMap(
    (power) => [
      `<path d="M${xOf(power)} ${PLOT.top}V${y + 8}" class="grid"/>`,
      text(xOf(power), PLOT.top - 6, `${10 ** power}×`, 'text-anchor="middle"'),
    ],
  );
  const height = y + 24;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="system-ui, sans-serif" font-size="13">
<style>
.paper { fill: #fff } .grid { stroke: #d1d9e0 } .met { fill: #0969da } .missed { fill: #bc4c00 }
text { fill: #1f2328; stroke: #fff; stroke-width: 4; paint-order: stroke; stroke-linejoin: round }
.heading { font-weight: 600 }
@media (prefers-color-scheme: dark) {
  .paper { fill: #0d1117 } .grid { stroke: #3d444d } .met { fill: #4493f8 } .missed { fill: #db6d28 }
  text { fill: #f0f6fc; stroke: #0d1117 }
}
</style>
<rect width="100%" height="100%" rx="6" class="paper"/>
${text(16, 28, 'Times faster than the fastest peer (logarithmic)', 'class="heading" font-size="16"')}
${[...grid, ...bars].join('\n')}
</svg>
`;
}

function text(x: number, y: number, content: string, attributes = ''): string {
  const escaped = content.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('`', '');
  return `<text x="${x}" y="${y}" ${attributes}>${escaped}</text>`;
}
