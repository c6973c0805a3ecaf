import { ErrorCodes, ResponseError, type Connection } from 'vscode-languageserver';
import { RectsDocument } from '../../core/document';
import { describeGeneration, generateLevels, templateOf } from '../../core/generator';
import { TaskPool } from '../../core/tasks';
import type { Runtime } from '../runtime';
import { progressReporter } from './requests';
import { GENERATE } from '../../protocol';

/** Answers "Generate Levels…". After a cancel, it answers with the levels that it has. */
export function serveGenerating(connection: Connection, runtime: Runtime): void {
  connection.onRequest(GENERATE, async ({ text, field, order, progressToken }, token) => {
    const puzzleField = RectsDocument.parse(text).fields.at(field);
    const template =
      puzzleField?.kind === 'puzzle'
        ? templateOf(puzzleField.name, puzzleField.check)
        : 'That field is not a puzzle.';
    if (typeof template === 'string') throw new ResponseError(ErrorCodes.InvalidParams, template);

    const report = progressReporter(connection, progressToken);
    const pool = new TaskPool(runtime.startThread, runtime.cores);
    token.onCancellationRequested(() => pool.stop());
    try {
      const pack = await generateLevels(
        template,
        order,
        (jobs) => (token.isCancellationRequested ? [] : pool.runAll('generate', jobs)),
        (progress) => {
          const share = Math.max(
            progress.found / progress.count,
            progress.positions / progress.effort,
          );
          report({ share, message: describeGeneration(progress) });
        },
      );
      return { text: pack.text, shortfall: pack.shortfall };
    } finally {
      pool.stop();
    }
  });
}
