import { toFileError } from '../node/file-system';

export const EXIT = { ok: 0, foundSomething: 1, cannotRun: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Ends the command with exit code 2. Its message names the cause, and `details` follow as lines. */
export class CannotRun extends Error {
  constructor(
    message: string,
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }
}

/** Says why a file could not be read or written. */
export function cannot(verb: 'read' | 'write', file: string, error: unknown): CannotRun {
  return new CannotRun(`cannot ${verb} ${file}: ${toFileError(error).reason}.`);
}

let worst: ExitCode = EXIT.ok;

/** Sets the exit code, unless a worse one is set. */
export function raiseExitCode(code: ExitCode): void {
  if (code > worst) worst = code;
}

/** Whether something could not be read or written, or a flag could not be applied. */
export function hasFailed(): boolean {
  return worst === EXIT.cannotRun;
}

/** Returns the exit code of the run that has ended, and resets it for the next. */
export function takeExitCode(): ExitCode {
  const code = worst;
  worst = EXIT.ok;
  return code;
}
