import { DidChangeConfigurationNotification } from 'vscode-languageserver';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';

const SECTION = 'rects';

/** The `rects` section, as the user typed it: a value may be missing, or of any type. */
export interface Settings {
  readonly solver?: { readonly liveLimit?: unknown } | null;
  readonly inlayHints?: {
    readonly rectangleNumbers?: unknown;
    readonly probeAnswers?: unknown;
    readonly computedValues?: unknown;
  } | null;
}

/** Calls `apply` with the settings, whether the client sends them or has to be asked. */
export function watchSettings(
  connection: Connection,
  { workspace }: ClientCapabilities,
  apply: (settings: Settings) => void,
): void {
  const warn = (error: unknown): void =>
    connection.console.warn(`Could not read the settings: ${String(error)}`);
  const ask = (): void => {
    connection.workspace
      .getConfiguration(SECTION)
      .then((settings: Settings | null) => apply(settings ?? {}), warn);
  };

  if (workspace?.configuration) ask();
  if (workspace?.didChangeConfiguration?.dynamicRegistration) {
    connection.client.register(DidChangeConfigurationNotification.type).catch(warn);
  }
  connection.onDidChangeConfiguration(({ settings }) => {
    const sent = (settings as Partial<Record<typeof SECTION, Settings>> | null)?.[SECTION];
    if (sent) apply(sent);
    else if (workspace?.configuration) ask();
  });
}
