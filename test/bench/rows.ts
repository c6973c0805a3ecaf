// What a section of the benchmark reports. To add one, write it in sections/ and list it in main.ts.
import { PATIENCE_MS, type Run } from './race';

export interface Section {
  readonly title: string;
  /** `quick` asks for a small slice, which shows that the section works and is not saved. */
  run(options: { quick: boolean }): AsyncIterable<Row>;
}

export interface Row {
  readonly job: string;
  readonly ours: string;
  readonly peer: string;
  readonly result: string;
  readonly must?: Target;
  readonly aim?: Target;
  /** How many times as fast as the peer. */
  readonly speedup?: number;
}

export interface Target {
  readonly text: string;
  readonly isMet: boolean;
}

export interface Ratios {
  readonly must?: number;
  readonly aim?: number;
}

/** Compares two times. A peer with none ran out of patience, so the ratio is a lower bound. */
export function speedRow(
  job: string,
  oursMs: number,
  peer: { name: string; ms: number | undefined },
  { must, aim }: Ratios = {},
): Row {
  const speedup = (peer.ms ?? PATIENCE_MS) / oursMs;
  const atLeast = (ratio?: number) =>
    ratio === undefined ? undefined : { text: `${ratio}×`, isMet: speedup >= ratio };
  return {
    job,
    ours: formatTime(oursMs),
    peer: `${peer.name} ${formatTime(peer.ms)}`,
    result: `${peer.ms === undefined ? 'over ' : ''}${formatRatio(speedup)}`,
    must: atLeast(must),
    aim: atLeast(aim),
    speedup,
  };
}

/** Holds ten times the input to at most 15 times the time, or 12 times the memory. */
export function scalingRow(job: string, cost: 'time' | 'memory', costs: number[]): Row {
  const limit = cost === 'time' ? 15 : 12;
  const steps = costs.slice(1).map((next, i) => next / costs[i]);
  return {
    job,
    ours: costs.map(cost === 'time' ? formatTime : formatBytes).join(' → '),
    peer: '',
    result: steps.map(formatRatio).join(', '),
    must: { text: `≤ ${limit}×`, isMet: steps.every((step) => step <= limit) },
  };
}

export function formatTime(ms: number | undefined): string {
  if (ms === undefined) return `over ${PATIENCE_MS / 1000} s`;
  return ms < 1000 ? `${threeDigits(ms)} ms` : `${threeDigits(ms / 1000)} s`;
}

export const formatBytes = (bytes: number) => `${threeDigits(bytes / 1e6)} MB`;
export const formatRatio = (ratio: number) => `${threeDigits(ratio)}×`;
export const formatCount = (count: number) => count.toLocaleString('en');

function threeDigits(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function costRow(
  job: string,
  ours: Run,
  peerName: string,
  peer: Run,
  most: number,
  aim?: number,
): Row {
  const ratio = ours.ms / peer.ms;
  return {
    job,
    ours: formatTime(ours.ms),
    peer: `${peerName} ${formatTime(peer.ms)}`,
    result: `${formatRatio(ratio)} the time`,
    must: { text: `≤ ${most}×`, isMet: ratio <= most },
    aim: aim === undefined ? undefined : { text: `≤ ${aim}×`, isMet: ratio <= aim },
  };
}
