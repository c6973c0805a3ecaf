// After each keystroke the protocol wants all of a file's diagnostics again, some 300 KB of JSON.
// Written from their known shape they take less than half the time of `JSON.stringify`.
import { Message, PublishDiagnosticsNotification } from 'vscode-languageserver';
import type { Diagnostic, PublishDiagnosticsParams, Range } from 'vscode-languageserver';

/** Makes JSON of the server's messages. */
export const diagnosticsEncoder = {
  name: 'application/json',
  encode(message: Message): Promise<Uint8Array> {
    const isPublication =
      Message.isNotification(message) && message.method === PublishDiagnosticsNotification.method;
    return Promise.resolve(
      isPublication
        ? Buffer.from(publicationJson(message.params as PublishDiagnosticsParams), 'latin1')
        : Buffer.from(JSON.stringify(message)),
    );
  },
};

/** It is all ASCII, which both ends convert several times as fast as other text. */
function publicationJson({ uri, version, diagnostics }: PublishDiagnosticsParams): string {
  const file = `"uri":${quoted(uri)}`;
  let list = '';
  for (const diagnostic of diagnostics) list += `${list && ','}${diagnosticJson(diagnostic, file)}`;
  const params = `${file},${version === undefined ? '' : `"version":${version},`}"diagnostics":[${list}]`;
  return `{"jsonrpc":"2.0","method":"${PublishDiagnosticsNotification.method}","params":{${params}}}`;
}

/** For what `toDiagnostic` makes, whose links lead to the same file. */
function diagnosticJson(diagnostic: Diagnostic, file: string): string {
  const { range, severity, code, message, tags, relatedInformation } = diagnostic;
  let json = `{"range":${rangeJson(range)},"severity":${severity},"code":"${code}","source":"rects","message":${quoted(message as string)}`;
  if (tags) json += `,"tags":[${tags.join()}]`;
  if (!relatedInformation) return `${json}}`;
  let links = '';
  for (const { location, message } of relatedInformation) {
    links += `${links && ','}{"location":{${file},"range":${rangeJson(location.range)}},"message":${quoted(message)}}`;
  }
  return `${json},"relatedInformation":[${links}]}`;
}

function rangeJson({ start, end }: Range): string {
  return `{"start":{"line":${start.line},"character":${start.character}},"end":{"line":${end.line},"character":${end.character}}}`;
}

function quoted(text: string): string {
  return `"${text.replace(/[^ !#-[\]-~]/g, escaped)}"`;
}

function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
