// After each keystroke the protocol wants all of a file's diagnostics again, some 300 KB of JSON.
// Writing it from the known shape, and not by `JSON.stringify`, takes a tenth off that wait.
import { Message, PublishDiagnosticsNotification } from 'vscode-languageserver';
import type {
  Diagnostic,
  DiagnosticRelatedInformation,
  PublishDiagnosticsParams,
  Range,
} from 'vscode-languageserver';
import { AsciiJson } from './ascii-json';

const { method } = PublishDiagnosticsNotification;

/** Makes JSON of the server's messages. */
export const diagnosticsEncoder = {
  name: 'application/json',
  encode(message: Message): Promise<Uint8Array> {
    return Promise.resolve(
      Message.isNotification(message) && message.method === method
        ? encodePublication(message.params as PublishDiagnosticsParams)
        : Buffer.from(JSON.stringify(message)),
    );
  },
};

function encodePublication({ uri, version, diagnostics }: PublishDiagnosticsParams): Uint8Array {
  const json = new AsciiJson(1024 * (1 + diagnostics.length));
  json.raw(`{"jsonrpc":"2.0","method":"${method}","params":{"uri":`).string(uri);
  if (version !== undefined) json.raw(`,"version":${version}`);
  json.raw(',"diagnostics":').list(diagnostics, writeDiagnostic);
  return json.raw('}}').bytes;
}

/** For what `toLspDiagnostic` makes. */
function writeDiagnostic(json: AsciiJson, diagnostic: Diagnostic): void {
  const { range, severity = 1, code, source = '', message, tags, relatedInformation } = diagnostic;
  writeRange(json.raw('{"range":'), range);
  json.raw(',"severity":').natural(severity);
  json.raw(',"code":').string(code as string);
  json.raw(',"source":').string(source);
  if (tags) json.raw(`,"tags":[${tags.join()}]`);
  if (relatedInformation) json.raw(',"relatedInformation":').list(relatedInformation, writeLink);
  json.raw(',"message":').string(message as string);
  json.raw('}');
}

function writeLink(json: AsciiJson, { location, message }: DiagnosticRelatedInformation): void {
  json.raw('{"location":{"uri":').string(location.uri);
  writeRange(json.raw(',"range":'), location.range);
  json.raw('},"message":').string(message).raw('}');
}

function writeRange(json: AsciiJson, { start, end }: Range): void {
  json.raw('{"start":{"line":').natural(start.line).raw(',"character":').natural(start.character);
  json.raw('},"end":{"line":').natural(end.line).raw(',"character":').natural(end.character);
  json.raw('}}');
}
