// Which fields a command covers.
import type { PlacedField } from '../../core/document/document';
import { faultsOf } from '../../core/document/findings';
import { counted, withCommas } from '../../core/findings/prose';
import { didYouMean, nearestSpelling } from '../../core/findings/spelling';
import type { FieldKind } from '../../core/syntax/grammar';
import { showName } from '../../core/syntax/names';
import { CannotRun } from './exit';
import type { Input } from './input';
import { findingLine } from './reports/text';

const MOST_LISTED = 10;

type OfKind<Kind extends FieldKind> = PlacedField & { kind: Kind };

/** The field that `--field` names: digits mean its number. */
export function pickField({ path, document: { fields } }: Input, wanted: string): PlacedField {
  const picked = /^\d+$/.test(wanted)
    ? fields.at(Number(wanted))
    : fields.find(({ field }) => field.name === wanted);
  if (picked) return picked;
  const nearest = nearestSpelling(
    wanted,
    fields.flatMap(({ field }) => field.name ?? []),
  );
  const advice = didYouMean(nearest && showName(nearest));
  const there = fields.length > 0 ? ' Its fields are:' : '';
  throw new CannotRun(`${path} has no field ${wanted}.${advice}${there}`, listOf(fields));
}

/** The picked field, or all of one kind. It refuses fields with errors, which have no sure answer. */
export function soundFields<Kind extends FieldKind = FieldKind>(
  input: Input,
  wanted: string | undefined,
  kind?: Kind,
): OfKind<Kind>[] {
  const { path, document } = input;
  const isOfKind = (placed: PlacedField): placed is OfKind<Kind> => !kind || placed.kind === kind;
  const picked =
    wanted === undefined || document.fields.length === 0 ? undefined : pickField(input, wanted);
  if (picked && !isOfKind(picked)) {
    throw new CannotRun(
      `field ${picked.number} of ${path} is a ${picked.kind}, not a ${kind ?? ''}.`,
    );
  }
  const fields = (picked ? [picked] : document.fields).filter(isOfKind);

  refuseFaults(input, fields, picked ? [] : document.strayErrors);
  if (wanted !== undefined && !picked) pickField(input, wanted);
  return fields;
}

export function refuseFaults(
  input: Input,
  fields: readonly PlacedField[],
  strays = input.document.strayErrors,
): void {
  // Where no field is of the wanted kind, a mistake may have made it the other.
  const judged = fields.length > 0 ? fields : input.document.fields;
  const faults = [...strays, ...judged.flatMap(faultsOf)];
  if (faults.length === 0) return;
  const { path } = input;
  const lines = faults.slice(0, MOST_LISTED).map((fault) => findingLine(path, input.inFile(fault)));
  const summary = `${path} has ${counted(faults.length, 'error')}:`;
  throw new CannotRun(summary, [...lines, ...more(faults.length)]);
}

/** For a command that needs exactly one field. */
export function oneSoundField<Kind extends FieldKind = FieldKind>(
  input: Input,
  wanted: string | undefined,
  kind?: Kind,
): OfKind<Kind> {
  const choices = input.document.fields.filter((placed) => !kind || placed.kind === kind);
  if (wanted === undefined && choices.length > 1) {
    const problem = `${input.path} has ${counted(choices.length, kind ?? 'field')}`;
    throw new CannotRun(`${problem}. Pick one with --field:`, listOf(choices));
  }
  const field = soundFields(input, wanted, kind).at(0);
  if (!field) throw new CannotRun(`${input.path} has no ${kind ?? 'field'}.`);
  return field;
}

function listOf(fields: readonly PlacedField[]): string[] {
  const lines = fields.slice(0, MOST_LISTED).map(({ number, kind, field: { name } }) => {
    return `  ${number}  ${name === undefined ? '(no name)' : showName(name)}  (${kind})`;
  });
  return [...lines, ...more(fields.length)];
}

function more(count: number): string[] {
  return count > MOST_LISTED ? [`  and ${withCommas(count - MOST_LISTED)} more`] : [];
}
