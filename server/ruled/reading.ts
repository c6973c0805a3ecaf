import { diagnostic, type Diagnostic } from '../../core/diagnostics';
import { readDocument, type ImportedDocument } from '../../core/formats';
import type { Ruling } from '../workspace/rules-lookup';
import { neighbourOf } from '../workspace/uris';
import type { Workspace } from '../workspace/workspace';

/** A map, an atlas or a label set, read under its rules. */
export type RuledReading = {
  readonly ruling: Ruling;
  /** The tilesets, templates and levels that it asked for, whether or not they are there. */
  readonly neighbours: readonly string[];
} & (
  | { readonly document: ImportedDocument; readonly refusal?: undefined }
  | { readonly document?: undefined; readonly refusal: Diagnostic }
);

const TOP = { line: 0, start: 0, end: 0 };

export async function readRuled(
  workspace: Workspace,
  uri: string,
  text: string,
  ruling: Ruling,
): Promise<RuledReading> {
  const neighbours: string[] = [];
  async function readNeighbour(path: string): Promise<string> {
    const neighbour = neighbourOf(uri, path);
    neighbours.push(neighbour);
    const saved = await workspace.readNeighbour(neighbour);
    if ('refusal' in saved) throw new Error(saved.refusal);
    return saved.text;
  }

  const { rules } = ruling;
  const result = await readDocument({
    fileName: ruling.path,
    text,
    rules,
    readDependency: readNeighbour,
  });
  return result.outcome === 'read'
    ? { ruling, neighbours, document: result.document }
    : { ruling, neighbours, refusal: unreadable(result.message, result.place) };
}

/** Where the command stops with a message, the editor has an error. */
export function unreadable(message: string, place = TOP): Diagnostic {
  return diagnostic('syntax', place, message);
}
