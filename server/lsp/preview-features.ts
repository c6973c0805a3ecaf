// What the preview of a map, an atlas or a label file needs from the project.
import type { Connection } from 'vscode-languageserver';
import { asFileError, FileError, IMPORT_LIMIT, resolveFrom } from '../../core/project';
import type { Change, Dependencies, Project } from '../../core/project';
import {
  FIND_IMAGE,
  LIST_IMAGE_FILES,
  NEXT_IMAGE_FILE,
  OPEN_PREVIEW,
  pathOfUri,
  PREVIEW_CHANGED,
  READ_DEPENDENCY,
  toBase64,
  uriOfPath,
} from '../../protocol';
import type { DependencyAnswer, DependencyQuestion, ImportSettings } from '../../protocol';
import { ImageSet } from '../workspace/image-set';
import { ignoreFailure, signalOf } from './requests';

export function servePreview(connection: Connection, project: Project): void {
  let current: PreviewedFile | undefined;
  const fileAt = (uri: string): PreviewedFile =>
    current?.uri === uri ? current : new PreviewedFile(project, uri);

  connection.onRequest(OPEN_PREVIEW, ({ uri }) =>
    (current = new PreviewedFile(project, uri)).open(),
  );
  connection.onRequest(READ_DEPENDENCY, ({ uri, ...question }) => fileAt(uri).read(question));
  connection.onRequest(FIND_IMAGE, ({ uri, paths }) => fileAt(uri).findImage(paths));

  const images = new ImageSet(project);
  connection.onRequest(LIST_IMAGE_FILES, ({ uri }, token) =>
    images.list(pathOfUri(uri), signalOf(token)),
  );
  connection.onRequest(
    NEXT_IMAGE_FILE,
    async ({ uri, direction }) =>
      (await images.nextWithProblems(pathOfUri(uri), direction)) ?? null,
  );

  async function report(file: PreviewedFile, change: Change): Promise<void> {
    const what = await file.affectedBy(change);
    if (what && file === current)
      await connection.sendNotification(PREVIEW_CHANGED, { uri: file.uri, what });
  }
  project.onDidChange((change) => current && ignoreFailure(report(current, change)));
}

/** Reads for the preview, and records what it has read. */
class PreviewedFile {
  private readonly path: string;
  /** The settings that the preview was last sent. */
  private settings: Promise<ImportSettings> | undefined;
  private readonly ofSettings: Dependencies = new Set();
  private readonly ofReading: Dependencies = new Set();
  private readonly ofImages: Dependencies = new Set();

  constructor(
    private readonly project: Project,
    readonly uri: string,
  ) {
    this.path = pathOfUri(uri);
  }

  open(): Promise<ImportSettings> {
    return (this.settings = this.readSettings());
  }

  async read({ path, isBinary }: DependencyQuestion): Promise<DependencyAnswer> {
    const { files } = this.project;
    const target = resolveFrom(this.path, path);
    try {
      if (!isBinary)
        return { content: await files.readSharedText(target, IMPORT_LIMIT, this.ofReading) };
      const bytes = await files.readBytes(target, IMPORT_LIMIT, this.ofReading);
      return { content: bytes && toBase64(bytes) };
    } catch (error) {
      return { refusal: asFileError(error).message };
    }
  }

  async findImage(paths: readonly string[]): Promise<string | null> {
    const { fileSystem } = this.project.files;
    for (const path of paths.map((it) => resolveFrom(this.path, it))) {
      this.ofImages.add(path);
      const stat = await fileSystem.stat(path).catch(() => undefined);
      if (stat?.kind !== 'file') continue;
      this.ofImages.add(await fileSystem.realPath(path).catch(() => path));
      return uriOfPath(path);
    }
    return null;
  }

  async affectedBy(change: Change): Promise<'reading' | 'images' | undefined> {
    if (change.affects(this.ofReading)) return 'reading';
    const sent = await this.settings;
    // The file's own edits come here too, and the preview follows those by itself.
    if (
      change.affects(this.ofSettings) &&
      JSON.stringify(await this.readSettings()) !== JSON.stringify(sent)
    ) {
      return 'reading';
    }
    return change.affects(this.ofImages) ? 'images' : undefined;
  }

  private async readSettings(): Promise<ImportSettings> {
    const { project, path, ofSettings } = this;
    const rules = await project.rulesToRead(path, ofSettings);
    const accepted = (await project.acceptedIn(path, ofSettings))?.entries;
    const text =
      (await project.files.readText(path, IMPORT_LIMIT, ofSettings).catch(asFileError)) ??
      FileError.missing();
    return {
      fileName: path,
      rules,
      accepted,
      refusal: text instanceof FileError ? text.message : undefined,
    };
  }
}
