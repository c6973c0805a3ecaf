import type { Connection } from 'vscode-languageserver';
import { LONG_PROGRESS, type LongProgress } from '../../protocol';

const MS_BETWEEN_REPORTS = 100;

/** Gives a function that tells the client how far a request is. It may be called at any rate. */
export function progressReporter(
  connection: Connection,
  token: string,
): (progress: LongProgress) => void {
  let reportedAt = -Infinity;
  return (progress) => {
    if (performance.now() - reportedAt < MS_BETWEEN_REPORTS) return;
    reportedAt = performance.now();
    // A client that is shutting down may be gone.
    connection.sendProgress(LONG_PROGRESS, token, progress).catch(() => undefined);
  };
}
