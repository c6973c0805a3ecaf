import { getSystemErrorMap } from 'node:util';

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

/** Says in the system's words why a file could not be read or written. */
export function cannot(verb: 'read' | 'write', file: string, error: unknown): CannotRun {
  if (error instanceof CannotRun) return error;
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  const cause = code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(errno)?.[1];
  return new CannotRun(`cannot ${verb} ${file}: ${cause ?? message}.`);
}

let worst: ExitCode = EXIT.ok;

/** Sets the exit code, unless a worse one is set. */
export function raiseExitCode(code: ExitCode): void {
  if (code > worst) worst = code;
}

/** The exit code of the run that has ended. The next starts afresh. */
export function takeExitCode(): ExitCode {
  const code = worst;
  worst = EXIT.ok;
  return code;
}
