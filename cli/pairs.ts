import type { Command } from 'commander';
import { counted } from '../core/diagnostics';
import { pairOf, type DocumentLayout } from '../core/document';
import { Selection } from '../core/project';
import { isRulesFile } from '../core/rules';
import { Arguments } from './arguments';
import { hasFailed } from './exit';
import { reportMissingObjects, validFields } from './fields';
import { addInputFlags, fieldFlag, FILE_HELP, formatFlag } from './flags';
import type { FieldFlag, InputFlags } from './flags';
import { forEachInput, printNotes, projectOptionsOf } from './input';
import { complain, stdout } from './output';
import { printable, printableJson } from './printable';

interface PairsFlags extends FieldFlag, InputFlags {
  readonly count?: boolean;
  readonly all?: boolean;
  readonly format: 'text' | 'json';
}

export function addPairs(program: Command): void {
  const command = program
    .command('pairs')
    .description('list the pairs that overlap or are too close, by field and rectangle number')
    .argument('<files...>', `${FILE_HELP}; also a folder or a glob`)
    .option('--count', 'print only how many there are')
    .option('--all', 'include allowed pairs')
    .addOption(formatFlag(['text', 'json']))
    .addOption(fieldFlag());
  addInputFlags(command).action(printPairs);
}

async function printPairs(written: readonly string[], flags: PairsFlags): Promise<void> {
  const args = new Arguments(projectOptionsOf(flags));
  const roots = await args.resolveAll(written);
  const selection = await Selection.of(args.project, roots);
  // A folder's lines have the path even while it holds only one file.
  const isOneFile =
    roots.length === 1 && selection.files.size === 1 && selection.files.has(roots[0]);
  const isJson = flags.format === 'json';
  let [count, files] = [0, 0];
  const lineOf = (path: string, field: DocumentLayout, a: number, b: number): string =>
    isJson
      ? `${count > 0 ? ',' : '{"pairs":['}\n  ${jsonOf(path, field, a, b)}`
      : `${isOneFile ? '' : `${printable(path)}\t`}${field.number}\t${a}\t${b}\n`;

  await forEachInput(args, selection, flags, (input) => {
    if (!isOneFile && isRulesFile(input.path) && input.document.fields.length === 0) return;
    printNotes(input);
    const fields = validFields(input, flags.field, 'layout');
    if (isOneFile && fields.length === 0) complain(`${input.path} has no layout.`);
    reportMissingObjects(input);
    files++;
    for (const field of fields) {
      const visit = (a: number, b: number): boolean => {
        if (!flags.count) stdout.write(lineOf(input.path, field, a, b));
        count++;
        return flags.count === true || !stdout.isClosed;
      };
      if (!field.layout.forEachPair({ withAllowed: flags.all, visit })) return;
      field.layout.forget();
    }
  });

  const unmatched = selection.unmatchedFiles.length;
  if (unmatched > 0) complain(`skipped ${counted(unmatched, 'file')} that no rule matches.`);
  if (files === 0 && hasFailed()) return;
  if (flags.count) stdout.writeLine(isJson ? JSON.stringify({ count }) : String(count));
  else if (isJson) stdout.write(`${count > 0 ? '' : '{"pairs":['}]}\n`);
}

function jsonOf(path: string, field: DocumentLayout, a: number, b: number): string {
  const { objects } = field.layout.scene;
  return printableJson({
    path,
    field: field.number,
    fieldName: field.name ?? null,
    ...pairOf(field, a, b),
    ids: [a, b].map((n) => objects?.idOf(n) ?? null),
    classes: [a, b].map((n) => objects?.classOf(n) ?? null),
  });
}
