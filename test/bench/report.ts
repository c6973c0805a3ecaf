import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { drawChart } from './chart';
import type { Results } from './results';
import type { Row, Target } from './rows';

const PAGE = 'docs/performance.md';
const BETWEEN_MARKERS = /(?<=<!-- results -->\n).*(?=<!-- end of results -->)/s;

/** Rewrites the tables of the performance page, and its chart. */
export async function writeReport(sections: Results[]): Promise<void> {
  const page = readFileSync(PAGE, 'utf8');
  if (!BETWEEN_MARKERS.test(page)) throw new Error(`${PAGE} has lost its markers for results.`);

  const machines = [...new Set(sections.map(({ machine }) => machine))].join('; ');
  const results = [
    '![How many times faster Rects is than the fastest peer, for each job](images/speed.svg)',
    `Measured on ${machines}.`,
    ...sections.map(tableOf),
  ].join('\n\n');
  const rewritten = page.replace(BETWEEN_MARKERS, () => `\n${results}\n\n`);
  writeFileSync(PAGE, await format(rewritten, { filepath: PAGE }));
  mkdirSync('docs/images', { recursive: true });
  writeFileSync('docs/images/speed.svg', drawChart(sections));
  console.log(`\nWrote ${PAGE} and its chart.`);
}

function tableOf({ name, title, rows }: Results): string {
  const verdict = (target?: Target) =>
    target ? `${target.text}: ${target.isMet ? 'met' : '**missed**'}` : '';
  const line = ({ job, ours, peer, result, must, aim }: Row) =>
    `| ${[job, ours, peer, result, verdict(must), verdict(aim)].join(' | ')} |`;
  return [
    `### ${title}\n`,
    `\`npm run bench -- ${name}\`\n`,
    '| Job | Rects | Compared with | Result | Must | Aim |',
    '| --- | --: | --- | --: | --- | --- |',
    ...rows.map(line),
  ].join('\n');
}
