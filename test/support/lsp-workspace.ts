import { FileChangeType } from 'vscode-languageserver';
import { decodeText, MemoryFileSystem } from '../../core/project';
import { PICK_FILE_COMMAND, serveFileSystem, uriOfPath } from '../../protocol';
import { startClient } from './lsp-client';

export const ROOT = '/project';

export const uriOf = (name: string) => uriOfPath(`${ROOT}/${name}`);

/** A server with no disk, as in a web worker, and a client that serves it files from memory. */
export async function startWorkspace(
  files: Record<string, string | Uint8Array>,
  workspaceEdit = {},
) {
  const disk = new MemoryFileSystem(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [`${ROOT}/${name}`, content]),
    ),
  );
  const client = await startClient({
    params: {
      initializationOptions: { readsFiles: true, commands: [PICK_FILE_COMMAND] },
      workspaceFolders: [{ uri: uriOfPath(ROOT), name: 'project' }],
      capabilities: {
        workspace: { workspaceEdit },
        textDocument: {
          hover: { contentFormat: ['markdown'] },
          codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
        },
      },
    },
  });
  const { connection } = client;
  const reads: string[] = [];
  const readBytes = disk.readBytes.bind(disk);
  disk.readBytes = (path) => (reads.push(path), readBytes(path));
  serveFileSystem(connection, disk);
  const brief = ({ range, code }) => `${range.start.line + 1} ${code}`;
  const report = (...changes: [string, FileChangeType][]) =>
    connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: changes.map(([name, type]) => ({ uri: uriOf(name), type })),
    });

  return {
    ...client,
    disk,
    reads,
    /** Writes a file or, with no content, deletes a file or a folder, as another tool does. */
    save(name: string, content?: string | Uint8Array) {
      if (content === undefined) disk.delete(`${ROOT}/${name}`);
      else disk.write(`${ROOT}/${name}`, content);
      return report([
        name,
        content === undefined ? FileChangeType.Deleted : FileChangeType.Changed,
      ]);
    },
    /** Renames a file or a folder, as another tool does. */
    move(from: string, to: string) {
      disk.rename(`${ROOT}/${from}`, `${ROOT}/${to}`);
      return report([from, FileChangeType.Deleted], [to, FileChangeType.Created]);
    },
    /** Opens a file with its saved text, or with another. */
    async openFile(name: string, text?: string) {
      const language = name.endsWith('.rects') ? 'rects' : 'plaintext';
      await client.open(
        text ?? decodeText(await readBytes(`${ROOT}/${name}`)),
        uriOf(name),
        language,
      );
    },
    checkWorkspace: (...token) =>
      connection.sendRequest('rects/checkWorkspace', { progressToken: 'check' }, ...token),
    /** Waits until a file has just these diagnostics, each as its line and code, and returns them. */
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
