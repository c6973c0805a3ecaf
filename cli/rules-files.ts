// Finds the `rules.rects` that rules a file, and reads each once.
import path from 'node:path';
import { Rules, RULES_FILE_NAME, type FileRules } from '../core/rules';
import { cannot, type CannotRun } from './exit';
import { readTextSync, statOf } from './files';
import { isRectsFile, STANDARD_INPUT } from './paths';

export interface RulesFile {
  /** From the working folder, if the file that led here was given so. */
  readonly path: string;
  readonly text: string;
  readonly rules: Rules;
  /** Why it could not be read. It then has no text. */
  readonly failure?: CannotRun;
}

/** What the nearest `rules.rects` has to say about one file. */
export interface Ruling {
  readonly by: RulesFile;
  /** The file's path from there, as globs see it. */
  readonly way: string;
  /** Undefined if no section names the file. */
  readonly rules: FileRules | undefined;
}

interface Nearest {
  readonly by: RulesFile;
  /** The way from there down to the folder, ending in `/` unless it is empty. */
  readonly way: string;
}

export class RulesFiles {
  /** By a folder as it was given, and by its absolute path. */
  private readonly known = new Map<string, Nearest | undefined>();

  rulingOf(file: string): Ruling | undefined {
    const mayBeRuled = file !== STANDARD_INPUT && !isRectsFile(file);
    const nearest = mayBeRuled ? this.nearestTo(path.dirname(file)) : undefined;
    if (!nearest) return undefined;
    const way = nearest.way + path.basename(file);
    return { by: nearest.by, way, rules: nearest.by.rules.forFile(way) };
  }

  /** At or above a folder. */
  nearestTo(folder: string): Nearest | undefined {
    if (this.known.has(folder)) return this.known.get(folder);
    const absolute = path.resolve(folder);
    const nearest = this.known.has(absolute) ? this.known.get(absolute) : this.search(folder);
    this.known.set(folder, nearest).set(absolute, nearest);
    return nearest;
  }

  private search(folder: string): Nearest | undefined {
    const file = path.join(folder, RULES_FILE_NAME);
    if (statOf(file)?.isFile()) return { by: readRulesFile(file), way: '' };
    const name = path.basename(path.resolve(folder));
    const above = name === '' ? undefined : this.nearestTo(path.join(folder, '..'));
    return above && { by: above.by, way: `${above.way}${name}/` };
  }
}

function readRulesFile(file: string): RulesFile {
  try {
    const text = readTextSync(file);
    return { path: file, text, rules: Rules.parse(text) };
  } catch (error) {
    return { path: file, text: '', rules: Rules.parse(''), failure: cannot('read', file, error) };
  }
}
