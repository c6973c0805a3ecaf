import { realpathSync } from 'node:fs';
import type { Command } from 'commander';
import { hasImportExtension } from '../core/formats';
import { formatText, Source } from '../core/syntax';
import { CannotRun, EXIT, raiseExitCode } from './exit';
import { FileTooLarge, readTextWithMark, statOf, writeFile } from './files';
import { filesBelow } from './folders';
import { expand, isGlob } from './globs';
import { complain, goOnAfter, stdout } from './output';
import { isRectsFile, pathWithin, splitGlob, STANDARD_INPUT } from './paths';
import { deliver } from './results';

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

async function formatAll(args: readonly string[], flags: FmtFlags): Promise<void> {
  for (const argument of args) {
    for (const file of (await filesAt(argument).catch(goOnAfter)) ?? []) {
      await format(file, flags).catch(goOnAfter);
    }
  }
}

/** A link that the user names is followed. One that a search finds must not lead out of it. */
async function filesAt(argument: string): Promise<string[]> {
  const isFolder = statOf(argument)?.isDirectory();
  if (!isFolder && !isGlob(argument)) return [argument];

  const top = isFolder ? argument : splitGlob(argument).folder;
  let passedOver = 0;
  const staysInside = (file: string): boolean => {
    if (pathWithin(realpathSync(top), realpathSync(file)) !== undefined) return true;
    if (isRectsFile(file) || statOf(file)?.isDirectory()) {
      complain(`passed over ${file}: a link leads from it out of the folder ${top}.`);
      passedOver++;
    }
    return false;
  };

  const files = new Set<string>();
  for (const match of (await expand(argument)).filter(staysInside)) {
    const isSearched = statOf(match)?.isDirectory();
    const found = isSearched ? filesBelow(match, { follows: staysInside }) : [match];
    for (const file of found) if (isRectsFile(file)) files.add(file);
  }
  if (files.size + passedOver > 0) return [...files];
  throw new CannotRun(`there is no .rects file in ${isFolder ? 'the folder ' : ''}${argument}.`);
}

async function format(file: string, flags: FmtFlags): Promise<void> {
  if (file !== STANDARD_INPUT && !isRectsFile(file)) {
    const advice = hasImportExtension(file) ? ' To convert it, use rects import.' : '';
    throw new CannotRun(`${file} is not a .rects file.${advice}`);
  }
  const text = await readTextWithMark(file);
  if (Source.of(text).isTooLarge) throw new FileTooLarge(file);
  const formatted = formatText(text);
  if (file === STANDARD_INPUT && !flags.check) {
    deliver([formatted]);
  } else if (formatted !== text) {
    if (flags.check) raiseExitCode(EXIT.foundSomething);
    else writeFile(file, formatted);
    stdout.writeLine(file);
  }
}
