import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { formatTime, type Section } from '../rows';

const RUSH_HOUR = `field axis=long
  | GBB.L.
  | GHI.LM
  | GHIAAM
  | CCCK.M
  | ..JKDD
  | EEJFF.
  goal A at 4 2`;

const TILT = `field slide=tilt
  | 1...2
  | .....
  | .....
  | .....
  | 2...1
  hole 2 2
  goal 1 gone
  goal 2 kept`;

const PACKS = [
  { name: 'Rush Hour', template: RUSH_HOUR, min: 5, max: 35, walls: 0 },
  { name: '5 × 5 tilt with a hole', template: TILT, min: 4, max: 25, walls: 6 },
];

function rects(args: string, input: string) {
  const env = { ...process.env, RECTS_THREADS: '2' };
  const run = spawnSync(process.execPath, ['dist/cli.js', ...args.split(' ')], {
    input,
    env,
    encoding: 'utf8',
  });
  assert.equal(run.status, 0, run.stdout + run.stderr);
  return run;
}

export const generator: Section = {
  title: 'Generating levels',
  async *run({ quick }) {
    for (const { name, template, min, walls, ...pack } of PACKS) {
      const [count, max] = quick ? [3, min + 4] : [20, pack.max];
      const startedAt = performance.now();
      const { stdout, stderr } = rects(
        `generate - --count ${count} --moves ${min}..${max} --walls ${walls}`,
        template,
      );
      const ms = performance.now() - startedAt;
      // The solver proves each par again, from the text.
      rects('check -', stdout);
      const pars = stdout.match(/(?<=par=)\d+/g)!;
      yield {
        job: `${count} levels of ${name}, on two threads`,
        ours: formatTime(ms),
        peer: '',
        result: `${pars[0]} to ${pars.at(-1)} moves`,
        must: { text: `evenly ${min} to ${max}, in 60 s`, isMet: ms <= 60_000 && stderr === '' },
      };
    }
  },
};
