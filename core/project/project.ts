import type { Place } from '../diagnostics';
import { RectsDocument, type Document } from '../document';
import {
  hasImportExtension,
  isRectsText,
  MAX_IMPORT_BYTES,
  readDocument,
  YOLO_CONFIG_NAME,
} from '../formats';
import type { FileRules } from '../formats';
import { overlapRule, type Exact } from '../geometry';
import { isRectsFile, isRulesFile, Rules, RULES_FILE_NAME } from '../rules';
import { choosesOverlap, mergeRules } from '../scene';
import { MAX_FILE_BYTES, withoutByteOrderMark } from '../syntax';
import { AcceptedWarnings, type BaselineFile } from './baseline/accepted';
import { BASELINE_FILE_NAME, baselineKeyOf, parseBaseline } from './baseline/baseline';
import { Cache, Change, type Dependencies } from './dependencies';
import { asFileError, FileError, type FileSystem } from './file-system';
import { Files, type SizeLimit } from './files';
import { childOf, nameOf, parentOf, pathWithin, resolveFrom } from './paths';

export interface ProjectOptions {
  /** Replaces what the rules and the files say, as the command's flags do. */
  readonly overrides?: FileRules;
  /** Replaces the `let` lines of these names. */
  readonly values?: ReadonlyMap<string, Exact>;
  /** False applies no `rules.rects`. */
  readonly usesRules?: boolean;
  /** False shows the warnings that a baseline accepts. */
  readonly usesBaseline?: boolean;
  /** The host's own limit on the size of a saved file. */
  readonly sizeLimit?: SizeLimit;
}

export interface RulesFile {
  readonly path: string;
  /** The folder that its globs start from. */
  readonly folder: string;
  readonly document: RectsDocument;
  readonly rules: Rules;
  /** Why it cannot be read. It then has no sections, but still hides the rules further up. */
  readonly error?: FileError;
}

/** What the nearest `rules.rects` says about one file. */
export interface ResolvedRules {
  readonly rulesFile: RulesFile;
  /** The file's path from the folder of the rules, which is what globs match. */
  readonly relativePath: string;
  /** Undefined if no section matches the file. */
  readonly rules: FileRules | undefined;
}

/** Why a file has no document. */
export interface LoadFailure {
  readonly message: string;
  readonly place?: Place;
  /** Set if the file could not be read at all, and not if its content was refused. */
  readonly error?: FileError;
}

export type LoadedFile = {
  readonly path: string;
  readonly resolved: ResolvedRules | undefined;
  /** Undefined if there is no baseline at or above the file. */
  readonly accepted: AcceptedWarnings | undefined;
  /** Pass it to `Change.affects` to learn whether the file must be loaded again. */
  readonly dependencies: Dependencies;
} & Content;

type Content =
  | {
      readonly document: Document;
      /** The text as it was read, with any byte order mark. */
      readonly text: string;
      readonly failure?: undefined;
    }
  | { readonly document?: undefined; readonly failure: LoadFailure };

export const RECTS_LIMIT = limitOf(MAX_FILE_BYTES, 'a .rects file');
export const IMPORT_LIMIT = limitOf(MAX_IMPORT_BYTES, "another tool's file");

/** Unnamed text up to this length is taken for `.rects` with a typo, not for an unknown format. */
const SHORT_TEXT = 100;

/** Files under their rules. It caches rules, listings and shared files, but never a document. */
export class Project {
  readonly files: Files;
  private readonly nearestRules = new Cache<RulesFile | undefined>();
  private readonly nearestBaselines = new Cache<BaselineFile | undefined>();
  private readonly yoloFolders = new Cache<{ hasConfig: boolean; hasLabels: boolean }>();
  private readonly caches = [this.nearestRules, this.nearestBaselines, this.yoloFolders];
  private readonly listeners = new Set<(change: Change) => void>();
  /** Files with the same rules share one object, and with it all that readers derive from it. */
  private readonly overridden = new WeakMap<FileRules, FileRules>();

  constructor(
    fileSystem: FileSystem,
    readonly options: ProjectOptions = {},
  ) {
    this.files = new Files(fileSystem, options.sizeLimit);
  }

  /**
   * Overlays a file with an editor's text, or with undefined removes the overlay. Call it after
   * each edit. A function is called only when the text is needed.
   */
  setBuffer(path: string, text: string | (() => string) | undefined): Change {
    if (text === undefined) this.files.buffers.delete(path);
    else this.files.buffers.set(path, text);
    return this.invalidate([path]);
  }

  /** Call it with the files or folders that were created, edited or deleted on disk. */
  invalidate(paths: readonly string[]): Change {
    const change = new Change(paths);
    this.files.invalidate(change);
    for (const cache of this.caches) cache.invalidate(change);
    for (const listener of this.listeners) listener(change);
    return change;
  }

  /** Drops every cache, for a host that cannot watch the disk or may have missed a change. */
  clearCaches(): void {
    this.files.clear();
    for (const cache of this.caches) cache.clear();
  }

  /** Returns the function that removes the listener. */
  onDidChange(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Finds the nearest `rules.rects` in a folder or above it. */
  async rulesFileAt(
    folder: string | undefined,
    dependencies?: Dependencies,
  ): Promise<RulesFile | undefined> {
    if (folder === undefined || this.options.usesRules === false) return undefined;
    return this.nearestRules.get(folder, dependencies, async (own) => {
      const path = childOf(folder, RULES_FILE_NAME);
      const read = await this.files.readText(path, RECTS_LIMIT, own).catch(asFileError);
      if (read === undefined) return this.rulesFileAt(parentOf(folder), own);
      const [text, error] = read instanceof FileError ? ['', read] : [read];
      const document = RectsDocument.parse(withoutByteOrderMark(text), { isRulesFile: true });
      return { path, folder, document, rules: Rules.of(document), error };
    });
  }

  /** Resolves to undefined for a `.rects` file, and where there is no `rules.rects`. */
  async rulesFor(path: string, dependencies?: Dependencies): Promise<ResolvedRules | undefined> {
    if (isRectsFile(path)) return undefined;
    const rulesFile = await this.rulesFileAt(parentOf(path), dependencies);
    if (!rulesFile) return undefined;
    const relativePath = pathWithin(rulesFile.folder, path) ?? '';
    return { rulesFile, relativePath, rules: rulesFile.rules.forFile(relativePath) };
  }

  /** Finds the nearest `rects-baseline.json` in a folder or above it. */
  async baselineFileAt(
    folder: string | undefined,
    dependencies?: Dependencies,
  ): Promise<BaselineFile | undefined> {
    if (folder === undefined || this.options.usesBaseline === false) return undefined;
    return this.nearestBaselines.get(folder, dependencies, async (own) => {
      const path = childOf(folder, BASELINE_FILE_NAME);
      try {
        const text = await this.files.readText(path, IMPORT_LIMIT, own);
        if (text !== undefined) return { path, folder, text, baseline: parseBaseline(text) };
      } catch (error) {
        return { path, folder, baseline: new Map(), error: asFileError(error) };
      }
      return this.baselineFileAt(parentOf(folder), own);
    });
  }

  /** Returns what the nearest baseline accepts in a file. `load` includes this. */
  async acceptedIn(
    path: string,
    dependencies?: Dependencies,
  ): Promise<AcceptedWarnings | undefined> {
    const found = await this.baselineFileAt(parentOf(path), dependencies);
    return (
      found && new AcceptedWarnings(found, baselineKeyOf(pathWithin(found.folder, path) ?? ''))
    );
  }

  /** Whether a file is a `.txt` in a `labels` folder, with a `data.yaml` at or above that. */
  async isYoloLabelFile(path: string, dependencies?: Dependencies): Promise<boolean> {
    return /\.txt$/i.test(path) && (await this.yoloFolder(parentOf(path), dependencies)).hasLabels;
  }

  /** Returns the rules that `load` reads a file under. */
  async rulesToRead(path: string, dependencies?: Dependencies): Promise<FileRules> {
    return this.rulesUnder(await this.rulesFor(path, dependencies), path, dependencies);
  }

  /** Reads a file of any format under its rules. `text` stands in for the file's own. */
  async load(path: string, text?: string): Promise<LoadedFile> {
    const dependencies: Dependencies = new Set([path]);
    const resolved = await this.rulesFor(path, dependencies);
    const accepted = await this.acceptedIn(path, dependencies);
    const rules = await this.rulesUnder(resolved, path, dependencies);
    const isImported = !isRectsFile(path) && (hasImportExtension(path) || rules.format);
    const read =
      text ??
      (await this.files
        .readText(path, isImported ? IMPORT_LIMIT : RECTS_LIMIT, dependencies)
        .catch(asFileError)) ??
      FileError.missing();
    const content =
      read instanceof FileError
        ? { failure: { message: read.message, error: read } }
        : await this.parse(path, read, rules, dependencies);
    return { path, resolved, accepted, dependencies, ...content };
  }

  private async rulesUnder(
    resolved: ResolvedRules | undefined,
    path: string,
    dependencies?: Dependencies,
  ): Promise<FileRules> {
    const isYolo = !resolved?.rules && (await this.isYoloLabelFile(path, dependencies));
    return this.withOverrides(isYolo ? YOLO_RULES : resolved?.rules);
  }

  private async yoloFolder(
    folder: string | undefined,
    dependencies?: Dependencies,
  ): Promise<{ hasConfig: boolean; hasLabels: boolean }> {
    if (folder === undefined) return { hasConfig: false, hasLabels: false };
    return this.yoloFolders.get(folder, dependencies, async (own) => {
      const above = await this.yoloFolder(parentOf(folder), own);
      const config = childOf(folder, YOLO_CONFIG_NAME);
      // The reader reports a data.yaml that cannot be read.
      const hasConfig =
        above.hasConfig ||
        (await this.files.readSharedText(config, IMPORT_LIMIT, own).catch(asFileError)) !==
          undefined;
      return {
        hasConfig,
        hasLabels: above.hasLabels || (hasConfig && /^labels$/i.test(nameOf(folder))),
      };
    });
  }

  private async parse(
    path: string,
    text: string,
    rules: FileRules,
    dependencies: Dependencies,
  ): Promise<Content> {
    const isShort = parentOf(path) === undefined && text.length <= SHORT_TEXT;
    // One flag may serve a whole folder, in which a .rects file stays what it is.
    if (isRectsFile(path) || isRectsText(path, isShort ? '' : text, rules)) {
      return { document: this.parseRects(path, text), text };
    }
    const result = await readDocument({
      fileName: path,
      text,
      rules,
      readDependency: (name) =>
        this.files.readSharedText(resolveFrom(path, name), IMPORT_LIMIT, dependencies),
      readBytes: (name) =>
        this.files.readBytes(resolveFrom(path, name), IMPORT_LIMIT, dependencies),
    });
    if (result.outcome === 'read') return { document: result.document, text };
    return { failure: { message: result.message, place: result.place } };
  }

  private parseRects(path: string, text: string): RectsDocument {
    const { overrides = {}, values } = this.options;
    const { margin } = overrides;
    const rule = choosesOverlap(overrides) ? overlapRule(overrides) : undefined;
    // Columns count from after a byte order mark, as they do in an editor.
    return RectsDocument.parse(withoutByteOrderMark(text), {
      rule,
      margin,
      values,
      isRulesFile: isRulesFile(path),
    });
  }

  private withOverrides(rules: FileRules = NO_RULES): FileRules {
    const merged = this.overridden.get(rules) ?? mergeRules(rules, this.options.overrides ?? {});
    this.overridden.set(rules, merged);
    return merged;
  }
}

const NO_RULES: FileRules = {};
const YOLO_RULES: FileRules = { format: 'yolo' };

function limitOf(bytes: number, kind: string): SizeLimit {
  return { bytes, reason: `it is larger than ${bytes / 1e6} MB, the limit for ${kind}` };
}
