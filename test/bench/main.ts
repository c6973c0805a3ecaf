// npm run bench -- [SECTION…] [--quick] [--write]
import { parseArgs } from 'node:util';
import { loadResults, saveResults } from './results';
import { writeReport } from './report';
import type { Row, Section, Target } from './rows';
import { countingPairs } from './sections/count';
import { command } from './sections/command';
import { fifteenPuzzles, hardPuzzles, pushing } from './sections/hard-puzzles';
import { computed } from './sections/computed';
import { routes } from './sections/routes';
import { gameFrame } from './sections/frame';
import { generator } from './sections/generator';
import { growth } from './sections/growth';
import { labelSets, triage } from './sections/labels';
import { realMaps, shapePairs } from './sections/levels';
import { allPairs, listedPairs } from './sections/pairs';
import { languageServer } from './sections/server';
import { preview } from './sections/preview';
import { solver } from './sections/solver';

const sections: Record<string, Section> = {
  pairs: allPairs,
  list: listedPairs,
  frame: gameFrame,
  server: languageServer,
  computed,
  routes,
  growth,
  labels: labelSets,
  triage,
  shapes: shapePairs,
  maps: realMaps,
  count: countingPairs,
  command,
  solver,
  hard: hardPuzzles,
  pushing,
  fifteen: fifteenPuzzles,
  generator,
  preview,
};

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { quick: { type: 'boolean', default: false }, write: { type: 'boolean' } },
  });
  const all = Object.keys(sections);
  const unknown = positionals.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no section "${unknown}". Choose from ${all.join(', ')}.`);

  // --write alone publishes what is saved, and runs only the sections that have nothing saved.
  const unnamed = values.write ? all.filter((name) => !loadResults(name)) : all;
  for (const name of positionals.length > 0 ? positionals : unnamed) {
    console.log(`\n${sections[name].title} (${name})`);
    const rows: Row[] = [];
    for await (const row of sections[name].run(values)) {
      console.log(describeRow(row));
      rows.push(row);
    }
    if (!values.quick) saveResults(name, sections[name].title, rows);
  }
  if (values.write) await writeReport(all.flatMap((name) => loadResults(name) ?? []));
}

function describeRow({ job, ours, peer, result, must, aim }: Row): string {
  const verdict = (kind: string, target?: Target) =>
    target ? `  ${kind} ${target.text}: ${target.isMet ? 'met' : 'MISSED'}` : '';
  const figures = `${job.padEnd(30)} ${ours.padStart(9)} ${result.padStart(7)}`;
  return `  ${figures}${verdict('must', must)}${verdict('aim', aim)}${peer && `  (${peer})`}`;
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
