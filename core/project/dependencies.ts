import { foldName } from '../rules';
import { ancestorsOf } from './paths';

/** The files and folders that a result was computed from, including those that were missing. */
export type Dependencies = Set<string>;

/** Files or folders that were created, edited or deleted. A rename is both of its paths. */
export class Change {
  private readonly changed = new Set<string>();
  private readonly above = new Set<string>();
  /** Thousands of results share a few dependencies. */
  private readonly answers = new Map<string, boolean>();

  constructor(readonly paths: readonly string[]) {
    // Names are folded, since a map may spell its tileset differently from the disk's watcher.
    for (const path of paths.map(foldName)) {
      this.changed.add(path);
      for (const folder of ancestorsOf(path)) this.above.add(folder);
    }
  }

  /**
   * A watcher may report only a folder when its files go, or only a file when its folders are new.
   * So a change touches everything below its paths, and the folders above them.
   */
  touches(path: string): boolean {
    let isTouched = this.answers.get(path);
    if (isTouched === undefined) {
      const folded = foldName(path);
      isTouched =
        this.above.has(folded) ||
        [folded, ...ancestorsOf(folded)].some((it) => this.changed.has(it));
      this.answers.set(path, isTouched);
    }
    return isTouched;
  }

  affects(dependencies: Iterable<string>): boolean {
    for (const path of dependencies) if (this.touches(path)) return true;
    return false;
  }
}

interface Entry<Value> {
  readonly value: Promise<Value>;
  readonly dependencies: Dependencies;
}

/** Keeps computed values until a change affects what they were computed from. */
export class Cache<Value> {
  private readonly entries = new Map<string, Entry<Value>>();
  /** The keys of values that are still being computed, whose dependencies are not all known yet. */
  private readonly pending = new Set<string>();

  /** Adds the value's own dependencies to `dependencies`, also if it rejects. */
  async get(
    key: string,
    dependencies: Dependencies | undefined,
    compute: (dependencies: Dependencies) => Promise<Value>,
  ): Promise<Value> {
    let entry = this.entries.get(key);
    if (!entry) {
      const own: Dependencies = new Set();
      this.entries.set(key, (entry = { value: compute(own), dependencies: own }));
      this.pending.add(key);
    }
    try {
      return await entry.value;
    } finally {
      if (this.entries.get(key) === entry) this.pending.delete(key);
      for (const path of entry.dependencies) dependencies?.add(path);
    }
  }

  invalidate(change: Change): void {
    for (const [key, { dependencies }] of this.entries) {
      if (this.pending.has(key) || change.affects(dependencies)) this.entries.delete(key);
    }
    this.pending.clear();
  }

  clear(): void {
    this.entries.clear();
    this.pending.clear();
  }
}
