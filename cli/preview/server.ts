// The HTTP server of `rects preview`: the page's own files, and the API of one folder.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { FileError } from '../../core/project';
import {
  EDITOR_SIZE_LIMIT,
  FILE_FAILURE_STATUS,
  FOLDER_API,
  FOLDER_ATTRIBUTE,
} from '../../protocol';
import type { FileFailure, WriteRequest } from '../../protocol';
import type { ServedFolder } from './served-folder';

const LOOPBACK = '127.0.0.1';

/** A write carries the old text and the new, as JSON. */
const MAX_REQUEST_BYTES = 4 * EDITOR_SIZE_LIMIT.bytes;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
};

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'self'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The address holds the token.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

type Reply = (response: ServerResponse) => void;

export class PreviewServer {
  private readonly token = randomBytes(18).toString('base64url');
  private readonly server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    void this.replyTo(request)
      .catch(failureReply)
      .then((reply) => reply(response));
  });

  /** `pageFolder` holds the built playground. */
  constructor(
    private readonly folder: ServedFolder,
    private readonly pageFolder: string,
  ) {}

  /** Returns the page's address. Port 0 takes any free one. */
  async listen(port: number): Promise<string> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
    return `http://${LOOPBACK}:${this.port}/${this.token}/`;
  }

  close(): void {
    this.server.close().closeAllConnections();
    this.folder.watcher.close();
  }

  private get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  private async replyTo(request: IncomingMessage): Promise<Reply> {
    const [, token = '', route = '', query] =
      /^\/([^/?]*)\/([^?]*)\??(.*)/.exec(request.url ?? '') ?? [];
    const refusal = this.refusalOf(request, token);
    if (refusal) return textReply(403, refusal);
    const method = route === FOLDER_API.write ? 'PUT' : 'GET';
    if (request.method !== method) return textReply(405, `This address takes ${method}.`);

    const { folder } = this;
    const file = new URLSearchParams(query).get('path') ?? '';
    switch (route) {
      case FOLDER_API.listing:
        return jsonReply(await folder.listing());
      case FOLDER_API.stat:
        return jsonReply((await folder.stat(file)) ?? null);
      case FOLDER_API.list:
        return jsonReply(await folder.list(file));
      case FOLDER_API.realPath:
        return jsonReply(await folder.realPath(file));
      case FOLDER_API.read:
        // This type keeps a browser from running the user's file as a page.
        return bodyReply(200, 'application/octet-stream', await folder.readBytes(file));
      case FOLDER_API.write:
        return jsonReply(folder.write(file, await readWriteRequest(request)));
      case FOLDER_API.changes:
        return (response) => this.streamChanges(response);
      default:
        return this.pageFile(route || 'index.html');
    }
  }

  private refusalOf({ headers, method }: IncomingMessage, token: string): string | undefined {
    // Another name for this address would be a site that has pointed its DNS here.
    const hosts = [LOOPBACK, 'localhost'].map(
      (name) => new URL(`http://${name}:${this.port}`).host,
    );
    if (!hosts.includes(headers.host ?? '')) return 'The Host header is not this server.';
    const needsOrigin = method !== 'GET' || headers.origin !== undefined;
    if (needsOrigin && headers.origin !== `http://${headers.host ?? ''}`) {
      return 'The request does not come from the preview page.';
    }
    const [given, own] = [Buffer.from(token), Buffer.from(this.token)];
    const isToken = given.length === own.length && timingSafeEqual(given, own);
    return isToken ? undefined : 'Open the whole address that rects preview printed.';
  }

  private streamChanges(response: ServerResponse): void {
    const listener = (file: string): void =>
      void response.write(`data: ${JSON.stringify(file)}\n\n`);
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
    this.folder.watcher.listeners.add(listener);
    response.on('close', () => this.folder.watcher.listeners.delete(listener));
  }

  private pageFile(name: string): Reply {
    if (!readdirSync(this.pageFolder).includes(name)) return textReply(404, 'Not found.');
    const bytes = readFileSync(path.join(this.pageFolder, name));
    const marked = `<html ${FOLDER_ATTRIBUTE}="${encodeURIComponent(this.folder.root)}"`;
    const body = name === 'index.html' ? bytes.toString().replace('<html', marked) : bytes;
    return bodyReply(200, CONTENT_TYPES[path.extname(name)] ?? CONTENT_TYPES['.txt'], body);
  }
}

async function readWriteRequest(request: IncomingMessage): Promise<WriteRequest> {
  // Node reads no more of a body than its stated length.
  if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) {
    throw new FileError(EDITOR_SIZE_LIMIT.reason, 'too-large');
  }
  const body = (await json(request).catch(() => null)) as Record<string, unknown> | null;
  const { text, expected } = body ?? {};
  if (typeof text === 'string' && (expected === undefined || typeof expected === 'string')) {
    return { text, expected };
  }
  throw new FileError('the request has no text to write');
}

function failureReply(error: unknown): Reply {
  if (!(error instanceof FileError)) return textReply(500, String(error));
  const failure: FileFailure = { reason: error.reason, kind: error.kind };
  return jsonReply(failure, FILE_FAILURE_STATUS);
}

function jsonReply(value: unknown, status = 200): Reply {
  return bodyReply(status, 'application/json', JSON.stringify(value));
}

function textReply(status: number, text: string): Reply {
  return bodyReply(status, CONTENT_TYPES['.txt'], `${text}\n`);
}

function bodyReply(status: number, type: string, body: string | Uint8Array): Reply {
  return (response) => response.writeHead(status, { 'Content-Type': type }).end(body);
}
