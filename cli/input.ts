// Loads a FILE argument of any format, and refuses flags that apply to none of the files.
import { listed } from '../core/diagnostics';
import type { Document } from '../core/document';
import type { LoadedFile, LoadFailure, ProjectOptions, Selection } from '../core/project';
import { RULES_FILE_NAME } from '../core/rules';
import { CHECK_OPTION_KEYS, pickCheckOptions } from '../core/scene';
import { Arguments } from './arguments';
import { cannot, CannotRun, hasFailed } from './exit';
import type { InputFlags } from './flags';
import { complain, continueAfter } from './output';
import { errorsIn } from './reports/text';

export interface Input {
  /** The path as the user wrote it. */
  readonly path: string;
  readonly document: Document;
}

/** Loads a command's one file, and reports on standard error what was left out. */
export async function loadInput(argument: string, flags: InputFlags = {}): Promise<Input> {
  const args = new Arguments(projectOptionsOf(flags));
  const path = await args.resolveOne(argument);
  const input = inputOf(args, await args.project.load(path));
  const unused = new UnusedFlags(flags);
  unused.add(input.document);
  unused.refuse(input.path);
  printNotes(input);
  return input;
}

/** Loads a command's files in turn. A file that is refused is reported, and the others still run. */
export async function forEachInput(
  args: Arguments,
  selection: Selection,
  flags: InputFlags,
  visit: (input: Input, file: LoadedFile) => void | Promise<void>,
): Promise<void> {
  reportSelection(args, selection);
  const unused = new UnusedFlags(flags);
  // Each file under broken rules is refused with the same words.
  const refusals = new Set<string>();
  for (const path of selection.files) {
    try {
      const file = await args.project.load(path);
      const input = inputOf(args, file);
      unused.add(input.document);
      if (selection.files.size === 1) unused.refuse(input.path);
      await visit(input, file);
    } catch (error) {
      if (!(error instanceof CannotRun && refusals.has(error.message))) continueAfter(error);
      refusals.add((error as CannotRun).message);
    }
  }
  if (!hasFailed()) unused.refuse(args.describe(selection));
}

export function projectOptionsOf(flags: InputFlags): ProjectOptions {
  const { from, fieldColumn, columns, boxes } = flags;
  return {
    overrides: { format: from, fieldColumn, columns, boxes, ...pickCheckOptions(flags) },
    values: flags.set,
    usesRules: flags.rules ?? false,
    usesBaseline: flags.baseline ?? false,
  };
}

/** Refuses a file that could not be loaded, or whose rules or baseline are broken. */
export function inputOf(args: Arguments, file: LoadedFile): Input {
  const { path, resolved, accepted, document, failure } = file;
  const baseline = accepted?.baselineFile;
  if (baseline?.error) throw cannot('read', args.nameOf(baseline.path), baseline.error);
  if (resolved) {
    const { error, rules } = resolved.rulesFile;
    const name = args.nameOf(resolved.rulesFile.path);
    if (error) throw cannot('read', name, error);
    if (rules.errors.length > 0) throw errorsIn(name, rules.errors);
  }
  if (failure) throw refusalOf(args.nameOf(path), failure);
  return { path: args.nameOf(path), document };
}

export function refusalOf(file: string, { place, message, error }: LoadFailure): CannotRun {
  if (error) return cannot('read', file, error);
  const where = place ? `${file}:${place.line + 1}:${place.start + 1}` : file;
  return new CannotRun(`cannot import ${where}: ${message}`);
}

export function printNotes({ path, document }: Input): void {
  for (const note of document.imported?.notes ?? []) complain(`${path}: ${note}`);
}

const READ_FLAGS = {
  from: '--from',
  fieldColumn: '--field-column',
  columns: '--columns',
  boxes: '--boxes',
};
const LAYOUT_FLAGS = Object.fromEntries(CHECK_OPTION_KEYS.map((key) => [key, `--${key}`]));

/** The flags that have applied to no file so far. */
export class UnusedFlags {
  private readonly values: Set<string>;
  private hasImported = false;
  private hasLayout = false;

  constructor(private readonly flags: InputFlags) {
    this.values = new Set(flags.set?.keys());
  }

  add(document: Document): void {
    for (const name of this.values) if (document.hasValue(name)) this.values.delete(name);
    this.hasImported ||= !document.rects;
    // A label file with no labels has no field, and is no reason to refuse --iou.
    this.hasLayout ||= !document.puzzles || document.fields.some(({ kind }) => kind === 'layout');
  }

  refuse(where: string): void {
    if (this.values.size > 0) {
      throw new CannotRun(`--set: no let in ${where} is called ${listed([...this.values], 'or')}.`);
    }
    const readFlag = this.hasImported ? undefined : this.firstGiven(READ_FLAGS);
    if (readFlag) {
      throw new CannotRun(`${readFlag} is for other tools' files, and does not apply to ${where}.`);
    }
    const layoutFlag = this.hasLayout ? undefined : this.firstGiven(LAYOUT_FLAGS);
    if (layoutFlag)
      throw new CannotRun(`${layoutFlag} is for layouts, and there is none in ${where}.`);
  }

  private firstGiven(names: Partial<Record<keyof InputFlags, string>>): string | undefined {
    return Object.entries(names).find(
      ([key]) => this.flags[key as keyof InputFlags] !== undefined,
    )?.[1];
  }
}

/** Says which folders could not be read, or hold nothing to check. */
export function reportSelection(args: Arguments, selection: Selection): void {
  for (const [path, error] of selection.unreadable) {
    continueAfter(cannot('read', args.nameOf(path), error));
  }
  for (const [folder, rulesFile] of selection.emptyFolders) {
    const name = args.nameOf(folder);
    const message = rulesFile
      ? `no files line of ${args.nameOf(rulesFile.path)} matches a file in the folder ${name}. ` +
        'Add one, or name the files.'
      : `the folder ${name} has no file that is checked by default: .rects files, Tiled and LDtk ` +
        'maps, .atlas files, and YOLO labels below a data.yaml. Name the files or their format ' +
        `(--from), or match them in ${RULES_FILE_NAME}.`;
    continueAfter(new CannotRun(message));
  }
}
