import { access, constants } from 'node:fs/promises';
import type { Command } from 'commander';
import { formatByExtension } from '../../core/formats/importable';
import { formatText } from '../../core/syntax/format/format';
import { Source } from '../../core/syntax/source';
import { cannot, CannotRun, EXIT, raiseExitCode } from './exit';
import { FileTooLarge, forEachFile, isRectsFile, readText, STANDARD_INPUT } from './files';
import { stdout } from './output';

interface FmtFlags {
  readonly check?: boolean;
}

export function addFmt(program: Command): void {
  program
    .command('fmt')
    .description('align columns and pictures, in place, and list the files that changed')
    .argument('<files...>', '.rects files, folders of them, or - to format standard input')
    .option('--check', 'change nothing, and fail if a file would change')
    .action((paths: string[], flags: FmtFlags) =>
      forEachFile(paths, (file) => format(file, flags)),
    );
}

async function format(file: string, flags: FmtFlags): Promise<void> {
  if (file !== STANDARD_INPUT && !isRectsFile(file)) {
    const advice = formatByExtension(file) ? ' To convert it, use rects import.' : '';
    throw new CannotRun(`${file} is not a .rects file.${advice}`);
  }
  const text = await readText(file);
  if (Source.of(text).isTooLarge) throw new FileTooLarge(file);
  const formatted = formatText(text);
  if (file === STANDARD_INPUT && !flags.check) {
    stdout.write(formatted);
  } else if (formatted !== text) {
    if (flags.check) raiseExitCode(EXIT.foundSomething);
    else await replace(file, formatted);
    stdout.writeLine(file);
  }
}

async function replace(file: string, text: string): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    // An atomic write renames a new file over the old, which would get round its being read-only.
    await access(file, constants.W_OK);
    await writeAtomically(file, text);
  } catch (error) {
    throw cannot('write', file, error);
  }
}
