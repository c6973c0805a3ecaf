import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { race, timed, type Run } from '../race';
import { formatCount, formatTime, type Section } from '../rows';

const MAP = '../shared/data/layouts/vents.tmx';
const OURS = 'dist/cli.js';

export const command: Section = {
  title: '`rects check`, the whole process',
  async *run({ quick }) {
    const files = [
      { job: 'A small .rects file', file: 'samples/floor-plan.rects' },
      { job: 'A Tiled map of 492 objects', file: MAP },
    ];
    for (const { job, file } of files) {
      if (!existsSync(file)) {
        console.log(`  ${job} is skipped, because ${file} is absent.`);
        continue;
      }
      const [ours] = await race(() => summaryOf([OURS, 'check', file]), [], quick ? 3 : 15);
      yield { job, ours: formatTime(ours.ms), peer: '', result: '' };
    }

    const fields = quick ? 25_000 : 500_000;
    const input = 'field\nrect 0 0 1 1\n'.repeat(fields);
    const { ms, answer } = summaryOf(['--max-old-space-size=1024', OURS, 'check', '-'], input);
    assert.match(answer, /^No errors or warnings in 1 file/);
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
