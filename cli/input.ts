// Loads a FILE argument, of any format.
import path from 'node:path';
import { listed } from '../core/diagnostics';
import type { Document } from '../core/document';
import { hasImportExtension, isRectsText, MAX_IMPORT_BYTES, readDocument } from '../core/formats';
import type { FileRules, ImportedDocument, Refused } from '../core/formats';
import { isRulesFile, withFlags } from '../core/rules';
import { isImported } from '../library/documents';
import { parseRects } from '../library/text';
import { CannotRun } from './exit';
import { readText, readTextSync, type SizeLimit } from './files';
import type { InputFlags } from './flags';
import { expandToOne } from './globs';
import { complain } from './output';
import { isRectsFile, STANDARD_INPUT } from './paths';
import { errorsIn } from './reports/text';
import { RulesFiles } from './rules-files';

export interface Input {
  /** As the user gave it. */
  readonly path: string;
  readonly document: Document;
}

const IMPORT_LIMIT: SizeLimit = {
  bytes: MAX_IMPORT_BYTES,
  message: `Another tool's file may have at most ${MAX_IMPORT_BYTES / 1e6} MB.`,
};

/** So little piped text is a slip in our language sooner than a file of another. */
const FEW_CHARACTERS = 100;

/** For a command on one file: applies its rules, and says on standard error what was left out. */
export async function loadInput(argument: string, flags: InputFlags = {}): Promise<Input> {
  const file = await expandToOne(argument);
  const input = await readInput(file, flags, flags.rules ? rulesFor(file) : undefined);
  refuseUnknownValues(flags, valuesSetIn(input, flags), file);
  if (isImported(input.document)) tell(file, input.document.notes);
  return input;
}

function rulesFor(file: string): FileRules | undefined {
  const ruling = new RulesFiles().rulingOf(file);
  if (ruling?.by.failure) throw ruling.by.failure;
  if (ruling?.by.rules.errors.length) throw errorsIn(ruling.by.path, ruling.by.rules.errors);
  return ruling?.rules;
}

/** `ruled` is what a `rules.rects` says of the file. */
export async function readInput(
  file: string,
  flags: InputFlags,
  ruled?: FileRules,
): Promise<Input> {
  const rules = ruledWith(flags, ruled);
  // One flag may serve a whole folder, in which our own files stay what they are.
  const isOurs = isRectsFile(file);
  const isTheirs = !isOurs && (hasImportExtension(file) || rules.format !== undefined);
  const text = await readText(file, isTheirs ? IMPORT_LIMIT : undefined);
  const isShortPipe = file === STANDARD_INPUT && text.length <= FEW_CHARACTERS;
  if (isOurs || isRectsText(file, isShortPipe ? '' : text, rules)) {
    return { path: file, document: parseRects(text, flags, isRulesFile(file)) };
  }
  return { path: file, document: await importText(file, text, rules) };
}

export async function importFile(file: string, flags: InputFlags): Promise<ImportedDocument> {
  return importText(file, await readText(file, IMPORT_LIMIT), fileRulesOf(flags));
}

async function importText(file: string, text: string, rules: FileRules): Promise<ImportedDocument> {
  const result = await readDocument({
    fileName: file,
    text,
    rules,
    readDependency: (name) =>
      Promise.resolve(path.resolve(path.dirname(file), name)).then(readTextSync),
  });
  if (result.outcome === 'refused') throw refusalOf(file, result);
  return result.document;
}

export function refusalOf(file: string, { place, message }: Refused): CannotRun {
  const where = place ? `${file}:${place.line + 1}:${place.start + 1}` : file;
  return new CannotRun(`cannot import ${where}: ${message}`);
}

export function tell(file: string, notes: readonly string[]): void {
  for (const note of notes) complain(`${file}: ${note}`);
}

let last: { flags: InputFlags; ruled: FileRules | undefined; rules: FileRules } | undefined;

/** Most files of a folder have the rules of the one before, and so share all that follows from them. */
function ruledWith(flags: InputFlags, ruled: FileRules | undefined): FileRules {
  if (last?.flags !== flags || last.ruled !== ruled) {
    last = { flags, ruled, rules: withFlags(ruled, fileRulesOf(flags)) };
  }
  return last.rules;
}

function fileRulesOf(flags: InputFlags): FileRules {
  const { from, fieldColumn, columns, boxes, touching, tolerance, gap, iou, margin } = flags;
  return { format: from, fieldColumn, columns, boxes, touching, tolerance, gap, iou, margin };
}

/** The names of `--set` that a `let` of the file has. */
export function valuesSetIn({ document }: Input, { set }: InputFlags): string[] {
  return [...(set?.keys() ?? [])].filter((name) => document.hasValue(name));
}

export function refuseUnknownValues(
  { set }: InputFlags,
  known: Iterable<string>,
  where: string,
): void {
  const unknown = new Set(set?.keys());
  for (const name of known) unknown.delete(name);
  if (unknown.size === 0) return;
  throw new CannotRun(`--set: no let in ${where} is called ${listed([...unknown], 'or')}.`);
}
