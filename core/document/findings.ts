// A document's findings, with their lines in the file. Verdicts come later, so callers pass them in.
import { byPlace, finding, movedDown, type Finding, type Place } from '../findings/finding';
import { showName } from '../syntax/names';
import type { PlacedField, PlacedLayout, RectsDocument } from './document';

/** The findings that stand ready, unlike the rectangles' marks, which are worded on demand. */
export function lineFindingsOf(
  document: RectsDocument,
  verdicts: readonly Finding[],
  only?: PlacedField,
): Finding[] {
  const findings = [...document.strayErrors, ...duplicateFieldNames(document), ...verdicts].filter(
    ({ line }) => !only || document.fieldAt(line) === only,
  );
  for (const placed of only ? [only] : document.fields) {
    const own =
      placed.kind === 'layout'
        ? placed.layout.lineFindings
        : [...placed.field.errors, ...placed.check.findings];
    for (const found of own) findings.push(movedDown(found, placed.firstLine));
  }
  return findings.sort(byPlace);
}

export function rectFindingsOf({ layout, firstLine }: PlacedLayout, n: number): Finding[] {
  return layout.findingsOf(n).map((found) => movedDown(found, firstLine));
}

/** Every finding, or those of one field, in order and one at a time: there may be millions. */
export function* allFindings(
  document: RectsDocument,
  verdicts: readonly Finding[] = [],
  only?: PlacedField,
): Generator<Finding> {
  const ready = lineFindingsOf(document, verdicts, only);
  let next = 0;
  for (const placed of only ? [only] : document.fields) {
    if (placed.kind !== 'layout') continue;
    const { marks } = placed.layout;
    for (let n = 0; n < marks.length; n++) {
      if (marks[n] === 0) continue;
      for (const found of rectFindingsOf(placed, n)) {
        while (next < ready.length && byPlace(ready[next], found) <= 0) yield ready[next++];
        yield found;
      }
    }
  }
  yield* ready.slice(next);
}

/** The errors that leave a field's meaning in doubt: all but `test-failed`. It searches nothing. */
export function faultsOf(placed: PlacedField): Finding[] {
  const own = placed.kind === 'layout' ? placed.layout.pairing.errors : placed.check.findings;
  return [...placed.field.errors, ...own]
    .filter(({ severity, code }) => severity === 'error' && code !== 'test-failed')
    .map((found) => movedDown(found, placed.firstLine))
    .sort(byPlace);
}

function duplicateFieldNames(document: RectsDocument): Finding[] {
  const firsts = new Map<string, PlacedField>();
  const findings: Finding[] = [];
  const placeOf = ({ field, firstLine }: PlacedField): Place => ({
    ...field.place,
    line: firstLine,
  });
  for (const placed of document.fields) {
    const { name } = placed.field;
    if (name === undefined) continue;
    const first = firsts.get(name);
    if (!first) {
      firsts.set(name, placed);
      continue;
    }
    const message = `Field ${first.number} is already called ${showName(name)}.`;
    const related = [{ ...placeOf(first), message: `The first ${showName(name)}` }];
    findings.push(finding('duplicate-name', placeOf(placed), message, { related }));
  }
  return findings;
}
