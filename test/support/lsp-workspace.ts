import { FileChangeType } from 'vscode-languageserver';
import { startClient } from './lsp-client';

const ROOT = 'file:///project/';

export const uriOf = (name: string) => ROOT + name;

/** A client with a workspace in memory. A file that is an `Error` cannot be read, for that reason. */
export async function startWorkspace(files: Record<string, string | Error>) {
  const reads: string[] = [];
  const client = await startClient({
    params: { initializationOptions: { readsFiles: true } },
    handlers: {
      'rects/readFile': ({ uri }) => {
        reads.push(uri);
        const file = uri.startsWith(ROOT) ? files[uri.slice(ROOT.length)] : undefined;
        if (typeof file === 'string') return { text: file };
        return { refusal: file?.message ?? 'There is no such file.', isMissing: !file };
      },
      'rects/listFiles': ({ folder = '' }) =>
        Object.keys(files)
          .map(uriOf)
          .filter((uri) => uri.startsWith(folder)),
    },
  });
  const { connection } = client;
  const brief = ({ range, code }) => `${range.start.line + 1} ${code}`;

  return {
    ...client,
    reads,
    /** Writes or, with no text, deletes a file, as another tool does. */
    save(name: string, text?: string) {
      const { Created, Changed, Deleted } = FileChangeType;
      const type = text === undefined ? Deleted : name in files ? Changed : Created;
      if (text === undefined) delete files[name];
      else files[name] = text;
      const changes = [{ uri: uriOf(name), type }];
      return connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
    },
    openRuled: (name: string, text = files[name]) =>
      connection.sendNotification('rects/ruled/didOpen', {
        textDocument: { uri: uriOf(name), languageId: 'xml', version: 1, text },
      }),
    /** Sends `rects/ruled/METHOD`. */
    askRuled: (method: string, name: string, more: object) =>
      connection.sendRequest(`rects/ruled/${method}`, {
        textDocument: { uri: uriOf(name) },
        ...more,
      }),
    /** Waits until a file has just these diagnostics, each as its line and code, and gives them. */
    async shows(name: string, ...expected: string[]) {
      const holds = ({ diagnostics }) => diagnostics.map(brief).join() === expected.join();
      return (await client.publication(holds, uriOf(name))).diagnostics;
    },
  };
}

/** A Tiled map with these objects, the first on line 4. */
export const mapOf = (...objects: string[]) => `<map orientation="orthogonal">
 <tileset firstgid="1" source="../tiles.tsx"/>
 <objectgroup name="things">
${objects.map((it, at) => `  <object id="${at + 1}" ${it}/>\n`).join('')} </objectgroup>
</map>
`;

export const boxAt = (x: number) => `x="${x}" y="0" width="10" height="10"`;

export const tilesetOf = (side: number) =>
  `<tileset name="tiles" tilewidth="${side}" tileheight="${side}" tilecount="1" columns="1"/>`;
