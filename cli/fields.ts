// Which fields a command covers.
import { errorsOf, type DocumentField } from '../core/document';
import { counted, didYouMean, nearestSpelling } from '../core/diagnostics';
import { showName } from '../core/scene';
import type { FieldKind } from '../core/syntax';
import { CannotRun } from './exit';
import type { Input } from './input';
import { continueAfter } from './output';
import { errorsIn, firstOf } from './reports/text';

type OfKind<Kind extends FieldKind> = DocumentField & { kind: Kind };

/** Returns the field that `--field` names. Digits mean its number. */
export function pickField({ path, document: { fields } }: Input, wanted: string): DocumentField {
  const picked = /^\d+$/.test(wanted)
    ? fields.at(Number(wanted))
    : fields.find(({ name }) => name === wanted);
  if (picked) return picked;
  const nearest = nearestSpelling(
    wanted,
    fields.flatMap(({ name }) => name ?? []),
  );
  const advice = didYouMean(nearest && showName(nearest));
  const there = fields.length > 0 ? ' Its fields are:' : '';
  throw new CannotRun(`${path} has no field ${wanted}.${advice}${there}`, listOf(fields));
}

/** Returns the picked field, or all of one kind. It refuses fields with errors. */
export function validFields<Kind extends FieldKind = FieldKind>(
  input: Input,
  wanted: string | undefined,
  kind?: Kind,
): OfKind<Kind>[] {
  const { path, document } = input;
  const isOfKind = (field: DocumentField): field is OfKind<Kind> => !kind || field.kind === kind;
  const picked =
    wanted === undefined || document.fields.length === 0 ? undefined : pickField(input, wanted);
  if (picked && !isOfKind(picked)) {
    throw new CannotRun(
      `field ${picked.number} of ${path} is a ${picked.kind}, not a ${kind ?? ''}.`,
    );
  }
  const fields = (picked ? [picked] : document.fields).filter(isOfKind);

  refuseErrors(input, fields, picked === undefined);
  if (wanted !== undefined && !picked) pickField(input, wanted);
  return fields;
}

/** `includesOuter` also counts the errors that are in no field. */
export function refuseErrors(
  { path, document }: Input,
  fields: readonly DocumentField[],
  includesOuter = true,
): void {
  const outer = includesOuter ? errorsOf(document, 'none') : [];
  // If no field is of the wanted kind, an error may have turned it into the other kind.
  const checked = fields.length > 0 ? fields : document.fields;
  const own = checked.flatMap((field) => errorsOf(document, field));
  // A wrong value above the fields is an error of each that uses it.
  const errors = new Map([...outer, ...own].map((it) => [`${it.line} ${it.start} ${it.code}`, it]));
  if (errors.size > 0) throw errorsIn(path, [...errors.values()]);
}

/** Returns the field for a command that needs exactly one. */
export function oneValidField<Kind extends FieldKind = FieldKind>(
  input: Input,
  wanted: string | undefined,
  kind?: Kind,
): OfKind<Kind> {
  const choices = input.document.fields.filter((field) => !kind || field.kind === kind);
  if (wanted === undefined && choices.length > 1) {
    const problem = `${input.path} has ${counted(choices.length, kind ?? 'field')}`;
    throw new CannotRun(`${problem}. Pick one with --field:`, listOf(choices));
  }
  const field = validFields(input, wanted, kind).at(0);
  if (!field) throw new CannotRun(`${input.path} has no ${kind ?? 'field'}.`);
  return field;
}

/** For a command whose answer is about all the objects. It still prints that answer. */
export function reportMissingObjects({ path, document }: Input): void {
  if (!document.imported?.lacksObjects) return;
  continueAfter(new CannotRun(`${path} was not read in full, so the answer may be incomplete.`));
}

function listOf(fields: readonly DocumentField[]): string[] {
  return firstOf(fields, ({ number, kind, name }) => {
    return `  ${number}  ${name === undefined ? '(no name)' : showName(name)}  (${kind})`;
  });
}
