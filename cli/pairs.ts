import type { Command } from 'commander';
import { pairOf, type DocumentLayout } from '../core/document';
import { validFields } from './fields';
import { addInputFlags, fieldFlag, FILE_HELP, formatFlag } from './flags';
import type { FieldFlag, InputFlags } from './flags';
import { loadInput } from './input';
import { complain, stdout } from './output';
import { printableJson } from './printable';

interface PairsFlags extends FieldFlag, InputFlags {
  readonly count?: boolean;
  readonly all?: boolean;
  readonly format: 'text' | 'json';
}

export function addPairs(program: Command): void {
  const command = program
    .command('pairs')
    .description('list each reported pair as FIELD, A and B, in numbers, with tabs between')
    .argument('<file>', FILE_HELP)
    .option('--count', 'print only how many there are')
    .option('--all', 'also the pairs that allow lines cover')
    .addOption(formatFlag(['text', 'json']))
    .addOption(fieldFlag());
  addInputFlags(command).action(printPairs);
}

async function printPairs(file: string, flags: PairsFlags): Promise<void> {
  const input = await loadInput(file, flags);
  const fields = validFields(input, flags.field, 'layout');
  if (fields.length === 0) complain(`${input.path} has no layout.`);

  let count = 0;
  const forEachPair = (print?: (field: DocumentLayout, a: number, b: number) => string): void => {
    for (const field of fields) {
      const visit = (a: number, b: number): boolean => {
        if (print) stdout.write(print(field, a, b));
        count++;
        return !print || !stdout.isClosed;
      };
      const { layout } = field;
      if (!layout.forEachPair({ withAllowed: flags.all, visit })) return;
      layout.forget();
    }
  };

  if (flags.count) {
    forEachPair();
    stdout.writeLine(flags.format === 'json' ? JSON.stringify({ count }) : String(count));
  } else if (flags.format === 'json') {
    stdout.write('{"pairs":[');
    forEachPair((field, a, b) => `${count > 0 ? ',' : ''}\n  ${jsonOf(field, a, b)}`);
    stdout.write(']}\n');
  } else forEachPair(({ number }, a, b) => `${number}\t${a}\t${b}\n`);
}

function jsonOf(field: DocumentLayout, a: number, b: number): string {
  const where = { field: field.number, fieldName: field.name ?? null };
  return printableJson({ ...where, ...pairOf(field, a, b) });
}
