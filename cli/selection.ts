// Which files `rects check` covers.
import path from 'node:path';
import { counted } from '../core/diagnostics';
import { filesLineFor, isRulesFile, RULES_FILE_NAME } from '../core/rules';
import { CannotRun } from './exit';
import { statOf } from './files';
import { filesBelow, isInHiddenFolder } from './folders';
import { expand } from './globs';
import { complain, goingOn } from './output';
import { isRectsFile, withSlashes } from './paths';
import type { Ruling, RulesFile, RulesFiles } from './rules-files';

export interface Target {
  readonly path: string;
  readonly ruling?: Ruling;
}

/** Other files may be anything, but one of these is surely meant to hold rectangles. */
const MAP_FILE = /\.(tmx|tmj|ldtk)$/i;
const MAX_LINES_SUGGESTED = 5;

export class Selection {
  /** By their absolute paths, so that none is checked twice. */
  private readonly targets = new Map<string, Target>();
  /** For each `rules.rects` that matters, the ways down to the folders that are wholly covered. */
  readonly covered = new Map<RulesFile, string[]>();

  /** Without `rulesFiles`, no rule applies. */
  constructor(private readonly rulesFiles: RulesFiles | undefined) {}

  get files(): Target[] {
    return [...this.targets.values()];
  }

  get size(): number {
    return this.targets.size;
  }

  has(file: string): boolean {
    return this.targets.has(path.resolve(file));
  }

  async add(argument: string): Promise<void> {
    for (const file of await expand(argument)) {
      goingOn(() => {
        if (statOf(file)?.isDirectory()) this.addFolder(file);
        else if (isRulesFile(file) && statOf(file)) this.addRulesFile(file);
        else this.addFile(file, this.rulesFiles?.rulingOf(file));
      });
    }
  }

  private addFile(file: string, ruling?: Ruling): void {
    const key = path.resolve(file);
    if (!this.targets.has(key)) this.targets.set(key, { path: file, ruling });
    if (ruling && !this.covered.has(ruling.by)) this.covered.set(ruling.by, []);
  }

  private addRulesFile(file: string): void {
    this.addFile(file);
    const folder = path.dirname(file);
    const by = this.cover(folder);
    for (const found of by?.rules.sections.length ? this.filesIn(folder) : []) {
      if (found.ruling?.rules && found.ruling.by === by) this.addFile(found.path, found.ruling);
    }
  }

  private addFolder(folder: string): void {
    const above = this.cover(folder);
    let count = 0;
    const maps: string[] = [];
    for (const { path: file, ruling } of this.filesIn(folder)) {
      const isOurs = isRectsFile(file) && !isInHiddenFolder(path.relative(folder, file));
      if (isOurs || ruling?.rules) {
        this.addFile(file, ruling);
        count++;
        if (isOurs && isRulesFile(file)) this.cover(path.dirname(file));
      } else if (this.rulesFiles && MAP_FILE.test(file)) maps.push(file);
    }
    if (maps.length > 0) this.mentionMaps(folder, maps);
    // Rules that are wrong may be why nothing is named, and are the better thing to report.
    if (count > 0 || above?.failure || above?.rules.errors.length) return;
    const ruled = this.rulesFiles ? `, and none that a ${RULES_FILE_NAME} names` : '';
    throw new CannotRun(`there is no .rects file in the folder ${folder}${ruled}.`);
  }

  private filesIn(folder: string): Target[] {
    const { rulesFiles } = this;
    const isSpeltOut = (file: string): boolean => {
      const sections = rulesFiles?.nearestTo(path.dirname(file))?.by.rules.sections ?? [];
      return sections.some(({ glob }) => glob.split('/').includes(path.basename(file)));
    };
    return filesBelow(folder, { takesHidden: isSpeltOut }).map((file) => ({
      path: file,
      ruling: rulesFiles?.rulingOf(file),
    }));
  }

  private cover(folder: string): RulesFile | undefined {
    const nearest = this.rulesFiles?.nearestTo(folder);
    if (nearest)
      this.covered.set(nearest.by, [...(this.covered.get(nearest.by) ?? []), nearest.way]);
    return nearest?.by;
  }

  private mentionMaps(folder: string, maps: readonly string[]): void {
    const byRulesFile = new Map<string, string[]>();
    for (const map of maps) {
      const ruling = this.rulesFiles?.rulingOf(map);
      const file = ruling?.by.path ?? path.join(folder, RULES_FILE_NAME);
      const ways = byRulesFile.get(file) ?? [];
      byRulesFile.set(file, ways);
      ways.push(ruling?.way ?? withSlashes(path.relative(folder, map)));
    }
    for (const [file, ways] of byRulesFile) {
      const problem = `passed over ${counted(ways.length, 'map')} that no rule names`;
      const lines = linesFor(ways).map((line) => `  ${line}`);
      complain(`${problem}. To check ${ways.length > 1 ? 'them' : 'it'}, add to ${file}:`, lines);
    }
  }
}

/** `files` lines that name them all: one for each folder, unless those are many. */
function linesFor(ways: readonly string[]): string[] {
  const lines = new Set(ways.map(filesLineFor));
  if (lines.size <= MAX_LINES_SUGGESTED) return [...lines];
  return [...new Set(ways.map((way) => `files "**/*${path.extname(way)}"`))];
}
