import { stat } from 'node:fs/promises';
import path from 'node:path';
import type { Imported } from '../../core/formats/import/import-file';
import type { ImportFormat } from '../../core/formats/importable';
import { cannot, CannotRun } from './exit';
import { readText } from './files';
import { complain } from './output';

/** Imports a file, and says on standard error what was skipped. */
export async function loadImported(file: string, format?: ImportFormat): Promise<Imported> {
  // A bundle of its own, so that a run on .rects files does not even parse its libraries.
  const { importFile } = await import('../../core/formats/import/import-file');
  const result = await importFile({
    fileName: path.basename(file),
    text: await readText(file),
    format,
    readNeighbour: (name) => readNeighbour(path.resolve(path.dirname(file), name)),
  });
  if (result.outcome === 'refused') {
    const { place, message } = result;
    const where = place ? `${file}:${place.line + 1}:${place.start + 1}` : file;
    throw new CannotRun(`cannot import ${where}: ${message}`);
  }
  for (const note of result.notes) complain(`${file}: ${note}`);
  return result;
}

async function readNeighbour(file: string): Promise<string> {
  const found = await stat(file).catch((error: unknown) => {
    throw cannot('read', file, error);
  });
  // A map must not make us wait on a pipe or a device.
  if (!found.isFile()) throw new CannotRun(`cannot read ${file}: it is not a file.`);
  return readText(file);
}
