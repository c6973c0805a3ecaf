import { isProblem } from '../../core/diagnostics';
import { childOf, diagnosticsOf, isCovered, nameOf, parentOf } from '../../core/project';
import type { Dependencies, Project } from '../../core/project';
import type { ImageFiles } from '../../protocol';

type Status = 'clean' | 'has problems' | 'not labels';

/** The label files of a YOLO or Pascal VOC folder, in which each image has a file of its own. */
export class ImageSet {
  private readonly known = new Map<string, { status: Status; dependencies: Dependencies }>();
  private changes = 0;

  constructor(private readonly project: Project) {
    project.onDidChange((change) => {
      this.changes++;
      for (const [path, { dependencies }] of this.known)
        if (change.affects(dependencies)) this.known.delete(path);
    });
  }

  /** Lists the label files beside a file, with itself. */
  async list(path: string, signal: AbortSignal): Promise<ImageFiles> {
    const files = { names: [] as string[], withProblems: [] as number[] };
    for (const other of await this.filesLike(path)) {
      if (signal.aborted) break;
      const status = await this.statusOf(other);
      if (status === 'has problems') files.withProblems.push(files.names.length);
      if (status !== 'not labels' || other === path) files.names.push(nameOf(other));
    }
    return files;
  }

  /** Returns the name of the next other file that has a problem. It wraps around at the ends. */
  async nextWithProblems(path: string, direction: 1 | -1): Promise<string | undefined> {
    const files = await this.filesLike(path);
    if (direction < 0) files.reverse();
    const at = files.indexOf(path);
    for (const other of [...files.slice(at + 1), ...files.slice(0, Math.max(at, 0))]) {
      if ((await this.statusOf(other)) === 'has problems') return nameOf(other);
    }
    return undefined;
  }

  private async filesLike(path: string): Promise<string[]> {
    const folder = parentOf(path);
    const extension = /\.\w+$/.exec(path)?.[0].toLowerCase();
    if (folder === undefined || extension === undefined) return [];
    const entries = await this.project.files.list(folder).catch(() => []);
    return entries
      .filter(({ name, kind }) => kind !== 'folder' && name.toLowerCase().endsWith(extension))
      .map(({ name }) => childOf(folder, name));
  }

  private async statusOf(path: string): Promise<Status> {
    const known = this.known.get(path);
    if (known) return known.status;
    const { project, changes } = this;
    const file = await project.load(path);
    const { document, dependencies } = file;
    const isLabels = document
      ? document.fields.some((it) => it.kind === 'layout' && it.layout.scene.objects?.areLabels)
      : await isCovered(project, path);
    const hasProblems =
      isLabels && [...diagnosticsOf({ ...file, extraDiagnostics: [] })].some(isProblem);
    const status = hasProblems ? 'has problems' : isLabels ? 'clean' : 'not labels';
    if (changes === this.changes) this.known.set(path, { status, dependencies });
    return status;
  }
}
