import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Rect } from '../support/workloads';
import type { Run } from './race';

const PROGRAM = '.cache/bench/cgal-join';
const INPUT = '.cache/bench/cgal-boxes';
const CUTOFFS = [10, 100, 1000];

/** False where there is no compiler, or no CGAL. */
export function buildCgal(): boolean {
  const flags = ['-std=c++17', '-O3', '-march=native', '-DNDEBUG', '-o', PROGRAM];
  return spawnSync('g++', [...flags, 'test/bench/programs/cgal-join.cpp']).status === 0;
}

/** Tries each cutoff once, and then runs with the best. */
export async function startCgal(rects: Rect[]) {
  writeFileSync(INPUT, Int32Array.from(rects.flat()));
  const child = spawn(PROGRAM, [INPUT], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function runWith(cutoff: number): Promise<Run> {
    child.stdin.write(`${cutoff}\n`);
    const [ms, pairs, checksum] = (await lines.next()).value.split(' ').map(Number);
    return { ms, answer: { pairs, checksum } };
  }

  const times = [];
  for (const cutoff of CUTOFFS) times.push((await runWith(cutoff)).ms);
  const best = CUTOFFS[times.indexOf(Math.min(...times))];
  return { run: () => runWith(best), stop: () => child.stdin.end() };
}
