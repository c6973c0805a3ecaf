import { diagnosticsOf, MemoryFileSystem, Project, ProjectCheck } from '../../core/project';

export function projectWith(files, options?, fileSystemOptions?) {
  const disk = new MemoryFileSystem(files, fileSystemOptions);
  return { disk, project: new Project(disk, options) };
}

/** Runs a check, and updates `shown` with each file's diagnostics as `LINE:CODE`. */
export async function runCheck(check: ProjectCheck, shown: Record<string, string[]> = {}) {
  const { selection, removed, results } = await check.run();
  for (const path of removed) delete shown[path];
  const checked: string[] = [];
  for await (const file of results) {
    checked.push(file.path);
    shown[file.path] = [...diagnosticsOf(file)].map(({ line, code }) => `${line + 1}:${code}`);
  }
  return { selection, checked, shown };
}

export const checkOnce = (disk, roots = ['/'], options?) =>
  runCheck(new ProjectCheck(new Project(disk, options), roots));
