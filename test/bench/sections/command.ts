import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { firstReleaseCommand } from '../first-release';
import { race, timed, type Run } from '../race';
import { formatCount, formatTime, speedRow, type Section } from '../rows';

const MAP = '../shared/data/layouts/vents.tmx';
const OURS = 'dist/cli.js';

export const command: Section = {
  title: '`rects check`, the whole process',
  async *run({ quick }) {
    const files = [
      { job: 'A small .rects file', file: 'samples/floor-plan.rects', targets: {} },
      { job: 'A Tiled map of 492 objects', file: MAP, targets: { must: 1.5 } },
    ];
    const first = firstReleaseCommand();
    for (const { job, file, targets } of files) {
      if (!existsSync(file)) {
        console.log(`  ${job} is skipped, because ${file} is absent.`);
        continue;
      }
      const checkWith = (program: string) => () => summaryOf([program, 'check', file]);
      const [ours, peer] = await race(checkWith(OURS), [checkWith(first)], quick ? 3 : 15);
      yield speedRow(job, ours.ms, { name: 'the first release', ms: peer?.ms }, targets);
    }

    const fields = quick ? 25_000 : 500_000;
    const input = 'field\nrect 0 0 1 1\n'.repeat(fields);
    const { ms, answer } = summaryOf(['--max-old-space-size=1024', OURS, 'check', '-'], input);
    assert.equal(answer, 'No errors or warnings in 1 file.');
    const must = { text: '≤ 20 s', isMet: ms <= 20_000 };
    const job = `${formatCount(fields)} fields, in a 1 GB heap`;
    yield { job, ours: formatTime(ms), peer: '', result: '', must };
  },
};

function summaryOf(args: string[], input?: string): Run {
  // With this set, Node spends as long on certificates as the command does on its work.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  return timed(() => {
    const { stdout } = spawnSync(process.execPath, args, { input, env, encoding: 'utf8' });
    return stdout.trimEnd().split('\n').at(-1);
  });
}
