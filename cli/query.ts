import type { Command } from 'commander';
import { boxOf, type Exact } from '../core/geometry';
import { describeAnswer } from '../core/layout';
import { oneValidField, reportMissingObjects } from './fields';
import {
  addInputFlags,
  fieldFlag,
  FILE_HELP,
  formatFlag,
  parseCoordinate,
  parseLength,
} from './flags';
import type { FieldFlag, InputFlags } from './flags';
import { loadInput } from './input';
import { stdout } from './output';

interface QueryFlags extends FieldFlag, InputFlags {
  readonly format: 'text' | 'json';
}

export function addQuery(program: Command): void {
  const command = program
    .command('query')
    .description('say which rectangles a box would overlap or touch, as a probe line would')
    .argument('<file>', FILE_HELP)
    .argument('<left>', "the box's left edge", parseCoordinate)
    .argument('<top>', 'its top edge', parseCoordinate)
    .argument('<width>', 'its width, which may be 0', parseLength)
    .argument('<height>', 'its height, which may be 0', parseLength)
    .addOption(formatFlag(['text', 'json']))
    .addOption(fieldFlag());
  addInputFlags(command).action(printAnswer);
}

async function printAnswer(
  file: string,
  left: Exact,
  top: Exact,
  width: Exact,
  height: Exact,
  flags: QueryFlags,
): Promise<void> {
  const input = await loadInput(file, flags);
  const { layout } = oneValidField(input, flags.field, 'layout');
  reportMissingObjects(input);
  const answer = layout.probe(boxOf(left, top, width, height));
  stdout.writeLine(
    flags.format === 'json'
      ? JSON.stringify(answer)
      : `The probe ${describeAnswer(layout.rects, answer, Infinity)}.`,
  );
}
