// How a server that has no disk, such as one in a web worker, reads the client's files.
import { RequestType, type Disposable } from 'vscode-jsonrpc';
import { URI } from 'vscode-uri';
import { asFileError, FileError } from '../core/project';
import type { FileStat, FileSystem, FolderEntry, SizeLimit } from '../core/project';
import type { Peer } from './peer';

/** Converts a URI to a path of `core/project`. A URI that is in no folder becomes a bare name. */
export function pathOfUri(uri: string): string {
  const { scheme, authority, path, query } = URI.parse(uri);
  // The left side of a diff has the path of a file, and a query.
  if (scheme === 'untitled' || query || !path.startsWith('/')) return encodeURIComponent(uri);
  if (scheme !== 'file') return `${scheme}://${authority}${path}`;
  if (authority) return `//${authority}${path}`;
  return path.replace(/^\/([a-z]):/i, (_, drive: string) => `${drive.toUpperCase()}:`);
}

export function uriOfPath(path: string): string {
  if (!path.includes('/')) return decodeURIComponent(path);
  const parts = /^([a-z][\w+.-]+):\/\/([^/]*)(.*)$/is.exec(path);
  const uri = parts
    ? URI.from({ scheme: parts[1], authority: parts[2], path: parts[3] })
    : URI.file(path);
  return uri.toString();
}

/** A `FileError` as plain data. */
export type FileFailure = Pick<FileError, 'reason' | 'kind'>;

type Answer<Value> = { readonly value?: Value } | { readonly error: FileFailure };
type FileRequest<Value> = RequestType<{ path: string }, Answer<Value>, void>;

const STAT: FileRequest<FileStat> = new RequestType('rects/files/stat');
/** The content is in base64. */
const READ: FileRequest<string> = new RequestType('rects/files/read');
const LIST: FileRequest<FolderEntry[]> = new RequestType('rects/files/list');
const REAL_PATH: FileRequest<string> = new RequestType('rects/files/realPath');

/** The client's side: answers the server's requests from a file system. */
export function serveFileSystem(server: Pick<Peer, 'onRequest'>, files: FileSystem): Disposable {
  const serve = <Value>(
    type: FileRequest<Value>,
    answer: (path: string) => Promise<Value | undefined>,
  ): Disposable =>
    server.onRequest(type, async ({ path }) => {
      try {
        return { value: await answer(path) };
      } catch (error) {
        const { reason, kind } = asFileError(error);
        return { error: { reason, kind } };
      }
    });
  const handlers = [
    serve(STAT, (path) => files.stat(path)),
    serve(READ, async (path) => toBase64(await files.readBytes(path))),
    serve(LIST, (path) => files.list(path)),
    serve(REAL_PATH, (path) => files.realPath(path)),
  ];
  return { dispose: () => handlers.forEach((it) => it.dispose()) };
}

/** The server's side: a file system that asks the client. */
export function clientFileSystem(client: Pick<Peer, 'sendRequest'>): FileSystem {
  async function ask<Value>(type: FileRequest<Value>, path: string): Promise<Value | undefined> {
    const answer = await client.sendRequest(type, { path });
    if ('error' in answer) throw new FileError(answer.error.reason, answer.error.kind);
    return answer.value;
  }
  return {
    stat: (path) => ask(STAT, path),
    readBytes: async (path) => fromBase64((await ask(READ, path)) ?? ''),
    list: async (path) => (await ask(LIST, path)) ?? [],
    realPath: async (path) => (await ask(REAL_PATH, path)) ?? path,
  };
}

/** A function call takes a limited number of arguments. */
const CHUNK = 0x8000;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** VS Code sends an extension no larger document. */
export const EDITOR_SIZE_LIMIT: SizeLimit = {
  bytes: 50_000_000,
  reason: 'it is larger than 50 MB, the limit in the editor. Use the rects command',
};
