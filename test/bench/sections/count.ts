import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import {
  SPARSE_WORKLOADS,
  toJsonText,
  toRectsText,
  workload,
  type Rect,
} from '../../support/workloads';
import { startMeasured } from '../measured-process';
import { PEERS } from '../peer-joins';
import { contendersOf, fastestOf, PATIENCE_MS, race, type Run } from '../race';
import { formatBytes, formatCount, scalingRow, speedRow, type Section } from '../rows';

/** Each takes seconds. */
const ROUNDS = 3;

export const countingPairs: Section = {
  title: '`rects pairs --count`, the whole process',
  async *run({ quick }) {
    const folder = mkdtempSync(path.join(tmpdir(), 'rects-bench-'));
    const rectsFile = path.join(folder, 'layout.rects');
    const jsonFile = path.join(folder, 'layout.json');
    const rects = () => runToEnd(['dist/cli.js', 'pairs', rectsFile, '--count']);
    const scriptWith = (peer: string) => () =>
      runToEnd([`${__dirname}/count-with-peer.js`, peer, jsonFile]);
    const write = (layout: Rect[]) => {
      writeFileSync(rectsFile, toRectsText(layout));
      writeFileSync(jsonFile, toJsonText(layout));
    };
    const count = quick ? 1e4 : 1e6;
    try {
      writeFileSync(rectsFile, toRectsText(workload('uniform', 1)));
      const [idle] = await race(rects, []);

      for (const name of SPARSE_WORKLOADS) {
        write(workload(name, count / 10));
        const [tenth] = await race(rects, []);
        const [, ...trials] = await race(rects, PEERS.map(scriptWith), 0);
        const peers = contendersOf(PEERS, trials);
        write(workload(name, count));
        const [ours, ...runs] = await race(rects, peers.map(scriptWith), ROUNDS);
        const peer = fastestOf(peers, runs);

        const job = `${name}, ${formatCount(count)}`;
        yield speedRow(job, ours.ms, peer, { must: 1.5, aim: 3 });
        yield {
          job: `${name}, peak memory`,
          ours: formatBytes(ours.peakBytes!),
          peer: peer.peakBytes ? `${peer.name} ${formatBytes(peer.peakBytes)}` : '',
          result: '',
          must: { text: '≤ 500 MB', isMet: ours.peakBytes! <= 500e6 },
        };
        // What Node.js itself costs would hide the growth, so it is taken off.
        const times = [tenth, ours].map((run) => run.ms - idle.ms);
        const bytes = [tenth, ours].map((run) => run.peakBytes! - idle.peakBytes!);
        yield scalingRow(`${name}, time for 10× the input`, 'time', times);
        yield scalingRow(`${name}, memory for 10× the input`, 'memory', bytes);
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

async function runToEnd(args: string[]): Promise<Run | undefined> {
  const start = performance.now();
  const { child, peakBytes } = startMeasured(args, { timeout: PATIENCE_MS });
  const [answer, [code]] = await Promise.all([text(child.stdout!), once(child, 'exit')]);
  const ms = performance.now() - start;
  if (child.killed) return undefined;
  assert.equal(code, 0, `${args.join(' ')} failed.`);
  return { ms, answer, peakBytes: await peakBytes };
}
