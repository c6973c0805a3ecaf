import type { CancellationToken } from 'vscode-languageserver';

/** Carries out a command for `workspace/executeCommand`. Its arguments may be anything. */
export type CommandHandler = (args: readonly unknown[], token: CancellationToken) => unknown;
