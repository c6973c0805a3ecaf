import type { Diagnostic, FileLine } from '../../core/diagnostics';
import { diagnosticsToShow } from '../../core/ide';
import { failureDiagnostic, nameOf, type LoadedFile } from '../../core/project';

/** Returns what an editor shows for a file: as many diagnostics as it can, less the accepted ones. */
export function shownDiagnostics(
  file: LoadedFile,
  nearLine: FileLine,
  extra: readonly Diagnostic[],
): Diagnostic[] {
  const { document, failure, accepted } = file;
  if (failure) return [failureDiagnostic(failure)];
  const filter = accepted?.entries.length
    ? (it: Diagnostic): boolean => !accepted.has(document, it)
    : undefined;
  const shown = diagnosticsToShow(document, nearLine, extra, filter);
  if (!accepted?.baselineFile.error) return shown;
  const { path, error } = accepted.baselineFile;
  return [
    failureDiagnostic({ message: `${nameOf(path)} cannot be read. ${error.message}` }),
    ...shown,
  ];
}
