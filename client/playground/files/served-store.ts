// The folder that `rects preview` serves, as its page sees it.
import { listIn } from '../../../core/geometry';
import { FileError, nameOf, parentOf, pathWithin } from '../../../core/project';
import type { FileStat, FolderEntry } from '../../../core/project';
import { FILE_FAILURE_STATUS, FOLDER_API } from '../../../protocol';
import type { FileFailure, Listing, WriteRequest } from '../../../protocol';
import type { FileGroup, FileStore, StoreWatcher } from './store';

export class ServedStore implements FileStore {
  readonly savesEachEdit = false;

  constructor(readonly root: string) {}

  async stat(path: string): Promise<FileStat | undefined> {
    return (await askJson<FileStat | null>(FOLDER_API.stat, path)) ?? undefined;
  }

  async readBytes(path: string): Promise<Uint8Array> {
    return new Uint8Array(await (await ask(FOLDER_API.read, path)).arrayBuffer());
  }

  list(folder: string): Promise<FolderEntry[]> {
    return askJson(FOLDER_API.list, folder);
  }

  realPath(path: string): Promise<string> {
    return askJson(FOLDER_API.realPath, path);
  }

  write(path: string, request: WriteRequest): Promise<boolean> {
    return askJson(FOLDER_API.write, path, { method: 'PUT', body: JSON.stringify(request) });
  }

  async groups(): Promise<FileGroup[]> {
    const { paths, isComplete } = await askJson<Listing>(FOLDER_API.listing, this.root);
    const byFolder = new Map<string, string[]>([[this.root, []]]);
    for (const path of paths) {
      const folder = parentOf(path) ?? this.root;
      listIn(byFolder, folder).push(path);
    }
    const groups = [...byFolder]
      .filter(([, files]) => files.length > 0)
      .map(([folder, files]) => ({
        label: pathWithin(this.root, folder) || nameOf(folder),
        files: files.map((path) => ({ path, label: nameOf(path) })),
      }));
    const more = { label: 'There are more files. Preview a smaller folder.', files: [] };
    return isComplete ? groups : [...groups, more];
  }

  watch(watcher: StoreWatcher): void {
    const events = new EventSource(FOLDER_API.changes);
    events.onmessage = ({ data }: MessageEvent<string>) =>
      watcher.changed(JSON.parse(data) as string);
    events.onerror = () => {
      // A server that starts again has another token, so there is no use in retrying.
      events.close();
      watcher.connectionLost();
    };
  }
}

async function ask(route: string, path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`${route}?${new URLSearchParams({ path }).toString()}`, init).catch(
    () => {
      throw new FileError('rects preview has stopped');
    },
  );
  if (response.ok) return response;
  if (response.status !== FILE_FAILURE_STATUS)
    throw new FileError('rects preview refused the request');
  const { reason, kind } = (await response.json()) as FileFailure;
  throw new FileError(reason, kind);
}

async function askJson<Answer>(route: string, path: string, init?: RequestInit): Promise<Answer> {
  return (await (await ask(route, path, init)).json()) as Answer;
}
