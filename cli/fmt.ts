import type { Command } from 'commander';
import { hasImportExtension } from '../core/formats';
import { asFileError, FileError, RECTS_LIMIT, walk } from '../core/project';
import { isRectsFile } from '../core/rules';
import { FILE_LIMITS, formatText, Source } from '../core/syntax';
import { Arguments } from './arguments';
import { cannot, CannotRun, EXIT, raiseExitCode } from './exit';
import { complain, continueAfter, stdout } from './output';
import { STANDARD_INPUT } from './paths';
import { deliver, statOf, writeFile } from './results';

interface FmtFlags {
  readonly check?: boolean;
}

export function addFmt(program: Command): void {
  program
    .command('fmt')
    .description('align columns and pictures, in place, and list the files that changed')
    .argument('<files...>', '.rects files, folders or globs, or - to format standard input')
    .option('--check', 'change nothing, and fail if a file would change')
    .action(formatAll);
}

async function formatAll(written: readonly string[], flags: FmtFlags): Promise<void> {
  for (const argument of written) {
    const args = new Arguments();
    for (const file of (await filesAt(args, argument).catch(continueAfter)) ?? []) {
      if (await args.isWritable(file)) await format(args, file, flags).catch(continueAfter);
      else complain(`skipped ${args.nameOf(file)}: a link leads from it out of ${argument}.`);
    }
  }
}

async function filesAt(args: Arguments, argument: string): Promise<Iterable<string>> {
  const matches = await args.resolve(argument);
  const isFolder = statOf(argument)?.isDirectory();
  if (!isFolder && args.nameOf(matches[0] ?? '') === argument) return matches;

  const files = new Set<string>();
  for (const match of matches) {
    const found = statOf(match)?.isDirectory() ? await walk(args.project.files, match) : [];
    if (found.length === 0 && isRectsFile(match)) files.add(match);
    for (const { path, kind, error } of found) {
      if (kind !== 'folder' && isRectsFile(path)) files.add(path);
      else if (error && kind === 'folder') continueAfter(cannot('read', args.nameOf(path), error));
    }
  }
  if (files.size > 0) return files;
  throw new CannotRun(`there is no .rects file in ${isFolder ? 'the folder ' : ''}${argument}.`);
}

async function format(args: Arguments, file: string, flags: FmtFlags): Promise<void> {
  const name = args.nameOf(file);
  if (file !== STANDARD_INPUT && !isRectsFile(file)) {
    const advice = hasImportExtension(file) ? ' To convert it, use rects import.' : '';
    throw new CannotRun(`${name} is not a .rects file.${advice}`);
  }
  const text = await args.project.files.readText(file, RECTS_LIMIT).catch(asFileError);
  if (typeof text !== 'string') throw cannot('read', name, text ?? FileError.missing());
  if (Source.of(text).isTooLarge) throw new CannotRun(`${name}: error limit: ${FILE_LIMITS}`);
  const formatted = formatText(text);
  if (file === STANDARD_INPUT && !flags.check) {
    deliver([formatted]);
  } else if (formatted !== text) {
    if (flags.check) raiseExitCode(EXIT.foundSomething);
    else writeFile(name, formatted);
    stdout.writeLine(name);
  }
}
