import type { Command } from 'commander';
import { soundFields } from './fields';
import {
  addRuleFlags,
  fieldFlag,
  FILE_HELP,
  ruleOf,
  type FieldFlag,
  type RuleFlags,
} from './flags';
import { loadInput } from './input';
import { complain, stdout } from './output';

interface PairsFlags extends FieldFlag, RuleFlags {
  readonly count?: boolean;
  readonly all?: boolean;
}

export function addPairs(program: Command): void {
  const command = program
    .command('pairs')
    .description('list each reported pair as FIELD, A and B, in numbers, with tabs between')
    .argument('<file>', FILE_HELP)
    .option('--count', 'print only how many there are')
    .option('--all', 'also the pairs that allow lines cover')
    .addOption(fieldFlag());
  addRuleFlags(command).action(printPairs);
}

async function printPairs(file: string, flags: PairsFlags): Promise<void> {
  const fields = soundFields(await loadInput(file, ruleOf(flags)), flags.field, 'layout');
  if (fields.length === 0) complain(`${file} has no layout.`);
  let count = 0;
  for (const { number, layout } of fields) {
    layout.forEachPair({
      withAllowed: flags.all,
      visit(a, b) {
        if (flags.count) count++;
        else stdout.write(`${number}\t${a}\t${b}\n`);
        return true;
      },
    });
  }
  if (flags.count) stdout.write(`${count}\n`);
}
