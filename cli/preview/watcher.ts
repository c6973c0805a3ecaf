import { statSync } from 'node:fs';

const MIN_MS_BETWEEN_POLLS = 250;
/** With many paths, it waits this many times as long as the last poll took. */
const IDLE_FACTOR = 20;

/**
 * Polls paths for changes. Unlike `fs.watch`, this follows links, missing files and saves by rename.
 * Unlike `fs.watchFile`, it notes a path's state at once, so no change after a read is missed.
 */
export class Watcher {
  readonly listeners = new Set<(path: string) => void>();
  private readonly states = new Map<string, string>();
  private timer = this.schedule(0);

  add(path: string): void {
    if (!this.states.has(path)) this.states.set(path, stateOf(path));
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private schedule(lastPollMs: number): NodeJS.Timeout {
    const wait = Math.max(MIN_MS_BETWEEN_POLLS, IDLE_FACTOR * lastPollMs);
    return setTimeout(() => this.poll(), wait).unref();
  }

  private poll(): void {
    const start = performance.now();
    for (const [path, before] of this.states) {
      const now = stateOf(path);
      if (now === before) continue;
      this.states.set(path, now);
      for (const listener of this.listeners) listener(path);
    }
    this.timer = this.schedule(performance.now() - start);
  }
}

function stateOf(path: string): string {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join() : 'missing';
  } catch {
    return 'unreadable';
  }
}
