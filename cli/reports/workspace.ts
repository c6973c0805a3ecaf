import { existsSync, realpathSync } from 'node:fs';
import { pathWithin, STANDARD_INPUT } from '../paths';

/** GitHub finds a file by its path in the repository, in whichever folder a step runs. */
export function inWorkspace(file: string): string {
  const workspace = process.env.GITHUB_WORKSPACE;
  if (!workspace || file === STANDARD_INPUT) return file;
  // The working folder is known by its real path, and the workspace may be named through a link.
  const real = existsSync(workspace) ? realpathSync(workspace) : workspace;
  return pathWithin(workspace, file) ?? pathWithin(real, file) ?? file;
}
