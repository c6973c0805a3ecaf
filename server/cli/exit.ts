export const EXIT = { ok: 0, foundSomething: 1, cannotRun: 2 } as const;

/** Ends the command with exit code 2. Its message names the cause. */
export class CannotRun extends Error {}

/** Sets the exit code, unless a worse one is set. */
export function raiseExitCode(code: (typeof EXIT)[keyof typeof EXIT]): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.ok), code);
}
