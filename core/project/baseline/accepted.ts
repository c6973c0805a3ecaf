import type { Diagnostic } from '../../diagnostics';
import type { Document } from '../../document';
import { listIn } from '../../geometry';
import type { FileError } from '../file-system';
import { entryKey, objectKey, objectKeysOf, type Entry } from './entry';
import { problemsOf } from './problems';
import type { Baseline } from './baseline';

export interface BaselineFile {
  readonly path: string;
  /** The folder that its entries' paths start from. */
  readonly folder: string;
  /** As it was read. Undefined if it has yet to be created, or cannot be read. */
  readonly text?: string;
  readonly baseline: Baseline;
  /** Why it cannot be read. It then accepts nothing, and must not be overwritten. */
  readonly error?: FileError;
}

/** The warnings that a baseline accepts in one file. */
export class AcceptedWarnings {
  readonly entries: readonly Entry[];
  private index: Index | undefined;
  private readonly used = new Set<Entry>();

  constructor(
    readonly baselineFile: BaselineFile,
    /** The file's path as the baseline has it. */
    readonly file: string,
  ) {
    this.entries = baselineFile.baseline.get(file) ?? [];
  }

  /** Returns the entries that have matched none of the diagnostics that `has` was given. */
  unusedEntries(): Entry[] {
    return this.entries.filter((entry) => !this.used.has(entry));
  }

  /** A warning that is about several pairs is accepted only if each of them is. */
  has(document: Document, diagnostic: Diagnostic): boolean {
    if (this.entries.length === 0 || diagnostic.severity !== 'warning') return false;
    const { byKey, objectKeys } = (this.index ??= indexOf(this.entries));
    let isAccepted = true;
    for (const { key, subject } of problemsOf(document, diagnostic)) {
      // This saves listing the partners of each object in a new pile.
      if (subject && !objectKeys.has(subject.key)) return false;
      const entries = byKey.get(key);
      for (const entry of entries ?? []) this.used.add(entry);
      isAccepted &&= entries !== undefined;
    }
    return isAccepted;
  }

  /** Whether an entry knows a warning's object by its box, and so would not match another box. */
  dependsOnBox(document: Document, diagnostic: Diagnostic): boolean {
    if (this.entries.length === 0) return false;
    const [problem] = problemsOf(document, diagnostic);
    const { subject } = problem;
    if (!subject?.object.box || subject.key !== objectKey(subject.object)) return false;
    return (this.index ??= indexOf(this.entries)).objectKeys.has(subject.key);
  }
}

interface Index {
  readonly byKey: Map<string, Entry[]>;
  readonly objectKeys: Set<string>;
}

function indexOf(entries: readonly Entry[]): Index {
  const index: Index = { byKey: new Map(), objectKeys: new Set() };
  for (const entry of entries) {
    let choices: string[][] = [[]];
    for (const keys of entry.objects?.map(objectKeysOf) ?? []) {
      for (const key of keys) index.objectKeys.add(key);
      choices = choices.flatMap((chosen) => keys.map((key) => [...chosen, key]));
    }
    for (const chosen of choices) listIn(index.byKey, entryKey(entry, chosen)).push(entry);
  }
  return index;
}
