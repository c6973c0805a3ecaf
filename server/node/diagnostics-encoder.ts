import { Message, PublishDiagnosticsNotification } from 'vscode-languageserver';
import type { Diagnostic, PublishDiagnosticsParams, Range } from 'vscode-languageserver';

interface Sent {
  readonly diagnostic: Diagnostic;
  /** Its JSON after a comma, from the second time that it is sent. */
  bytes?: Buffer;
}

/**
 * Makes JSON of the server's messages. The protocol has all of a file's diagnostics sent after each
 * keystroke, though one or two have changed, so the bytes of the others are used again.
 */
export class DiagnosticsEncoder {
  readonly name = 'application/json';
  /** Those of the last publication, by message. */
  private last = new Map<Diagnostic['message'], Sent>();

  encode(message: Message): Promise<Uint8Array> {
    const isPublication =
      Message.isNotification(message) && message.method === PublishDiagnosticsNotification.method;
    const reused = isPublication
      ? this.reusing(message, message.params as PublishDiagnosticsParams)
      : undefined;
    return Promise.resolve(reused ?? Buffer.from(JSON.stringify(message)));
  }

  /** Undefined if most of them are new: then it is quicker to encode them all at once. */
  private reusing(
    message: Message,
    { diagnostics, ...rest }: PublishDiagnosticsParams,
  ): Buffer | undefined {
    let repeats = 0;
    const all = diagnostics.map((diagnostic): Sent => {
      const earlier = this.last.get(diagnostic.message);
      if (!earlier || !isSame(earlier.diagnostic, diagnostic)) return { diagnostic };
      repeats++;
      return earlier;
    });
    this.last = new Map(all.map((sent) => [sent.diagnostic.message, sent]));
    if (repeats <= all.length / 2) return undefined;

    const end = ']}}';
    const empty = JSON.stringify({ ...message, params: { ...rest, diagnostics: [] } });
    const [first, ...others] = all.map(
      (sent) => (sent.bytes ??= Buffer.from(`,${JSON.stringify(sent.diagnostic)}`)),
    );
    const start = Buffer.from(empty.slice(0, -end.length));
    return Buffer.concat([start, first.subarray(1), ...others, Buffer.from(end)]);
  }
}

/** For two of one message. The rest of a diagnostic follows from its code. */
function isSame(a: Diagnostic, b: Diagnostic): boolean {
  const [linksOfA, linksOfB] = [a.relatedInformation, b.relatedInformation];
  return (
    a.code === b.code &&
    a.severity === b.severity &&
    isSameRange(a.range, b.range) &&
    linksOfA?.length === linksOfB?.length &&
    (linksOfA ?? []).every(({ message, location }, at) => {
      const other = linksOfB?.[at];
      return (
        message === other?.message &&
        location.uri === other.location.uri &&
        isSameRange(location.range, other.location.range)
      );
    })
  );
}

function isSameRange(a: Range, b: Range): boolean {
  return (
    a.start.line === b.start.line &&
    a.start.character === b.start.character &&
    a.end.line === b.end.line &&
    a.end.character === b.end.character
  );
}
