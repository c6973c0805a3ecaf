import assert from 'node:assert/strict';

/** A contender that needs longer for one run is left out of the row. */
export const PATIENCE_MS = 30_000;

export interface Run {
  readonly ms: number;
  /** Must be the same, in each round, for all contenders that give one. */
  readonly answer?: unknown;
  readonly peakBytes?: number;
}

/** Does the job once. One that can be stopped gives undefined when it runs out of patience. */
export type Contender = () => Run | undefined | Promise<Run | undefined>;

export function timed(job: () => unknown): Run {
  const start = performance.now();
  const answer = job();
  return { ms: performance.now() - start, answer };
}

/**
 * Runs the contenders in turn: a round to warm up, then `rounds` more, of which it gives the
 * medians. A peer that ran out of patience gets undefined. Throws if the answers differ.
 */
export async function race(
  ours: Contender,
  peers: Contender[],
  rounds = 5,
): Promise<[ours: Run, ...peers: (Run | undefined)[]]> {
  const lanes = [ours, ...peers].map((contender) => ({ contender, runs: [] as Run[] }));
  let racing = lanes;
  for (let round = 0; round <= rounds; round++) {
    let expected: unknown;
    for (const lane of racing) {
      const run = await lane.contender();
      if (!run) {
        assert.notEqual(lane, lanes[0], 'Rects itself ran out of time.');
        lane.runs = [];
        racing = racing.filter((other) => other !== lane);
        continue;
      }
      expected ??= run.answer;
      if (run.answer !== undefined) assert.deepEqual(run.answer, expected);
      lane.runs.push(run);
    }
    const [oursMs, ...peersMs] = racing.map(({ runs }) => runs.at(-1)!.ms);
    racing = racing.filter((_, i) => i === 0 || !isHopeless(peersMs[i - 1], oursMs, peersMs));
  }
  const [first, ...others] = lanes.map(({ runs }) => summarize(runs));
  return [first!, ...others];
}

/** Whether more runs of a peer would cost much time, and tell little. */
function isHopeless(ms: number, oursMs: number, peersMs: number[]): boolean {
  const isFarBehindAPeer = ms > 1000 && ms > 2 * Math.min(...peersMs);
  const isFarBehindUs = ms > 10_000 && ms > 10 * oursMs;
  return isFarBehindAPeer || isFarBehindUs;
}

function summarize(runs: Run[]): Run | undefined {
  if (runs.length === 0) return undefined;
  const warm = runs.length > 1 ? runs.slice(1) : runs;
  return {
    ms: median(warm.map((run) => run.ms)),
    answer: warm[0].answer,
    peakBytes: warm[0].peakBytes && median(warm.map((run) => run.peakBytes!)),
  };
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Of the peers that made these runs. With no time, all ran out of patience. */
export function fastestOf(peers: string[], runs: (Run | undefined)[]) {
  const ms = Math.min(...runs.map((run) => run?.ms ?? Infinity));
  const at = runs.findIndex((run) => run?.ms === ms);
  return { name: peers[at] ?? 'every peer', ms: runs[at]?.ms, peakBytes: runs[at]?.peakBytes };
}

/** The peers that are worth racing on ten times the input: those within twice the fastest. */
export function contendersOf(peers: string[], runs: (Run | undefined)[]): string[] {
  const { ms = 0 } = fastestOf(peers, runs);
  return peers.filter((_, at) => runs[at] && runs[at].ms <= 2 * ms);
}
