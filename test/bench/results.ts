// Each section's last results are kept, so that sections can be run apart and published together.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import type { Row } from './rows';

export interface Results {
  readonly name: string;
  readonly title: string;
  readonly machine: string;
  readonly rows: Row[];
}

const fileOf = (name: string) => `.cache/bench/${name}.results.json`;

export function saveResults(name: string, title: string, rows: Row[]): void {
  const processor = `${os.cpus()[0].model.trim()}, ${os.availableParallelism()} cores`;
  const machine = `${processor}, ${os.type()}, Node.js ${process.versions.node}`;
  writeFileSync(fileOf(name), JSON.stringify({ name, title, machine, rows } satisfies Results));
}

export function loadResults(name: string): Results | undefined {
  return existsSync(fileOf(name)) ? JSON.parse(readFileSync(fileOf(name), 'utf8')) : undefined;
}
