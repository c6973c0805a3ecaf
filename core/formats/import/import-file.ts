import type { Place } from '../../findings/finding';
import { formatLines } from '../../syntax/format/format';
import { Draft } from './draft';
import { draftFile, refusalFor, type Refused } from './drafted-file';
import type { FormatName } from './formats';
import type { ReadNeighbour } from './neighbours';
import { printLayouts } from './print-layouts';

export type { Refused };

export interface ImportRequest {
  readonly fileName: string;
  readonly text: string;
  readonly format?: FormatName;
  readonly readNeighbour: ReadNeighbour;
}

export interface Imported {
  readonly outcome: 'imported';
  readonly text: string;
  readonly notes: readonly string[];
  readonly originOf: (line: number) => Place;
  readonly originalLine: (line: number) => string;
}

export async function importFile(request: ImportRequest): Promise<Imported | Refused> {
  const drafted = await draftFile({ ...request, rules: { format: request.format } });
  if (drafted.outcome === 'refused') return drafted;
  const { draft, file } = drafted;
  const { original } = file;
  const error = draft.findingsIn(original).find(({ severity }) => severity === 'error');
  if (error) return { outcome: 'refused', message: error.message, place: error };
  try {
    const { lines, origins } = draft instanceof Draft ? draft : printLayouts(draft);
    return {
      outcome: 'imported',
      text: `${formatLines(lines).join('\n')}\n`,
      notes: [...draft.describeSkipped(original), ...draft.cautions],
      originOf: (line) => original.placeOf(origins[Math.min(line, origins.length - 1)]),
      originalLine: (line) => original.lineText(line),
    };
  } catch (error) {
    return refusalFor(error, original);
  }
}
