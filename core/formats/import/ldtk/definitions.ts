import { pathFrom } from '../dependencies';
import type { JsonObject } from '../parsing/json';

type Kind = 'entities' | 'layers' | 'tilesets';

/** The `defs` of a project, by uid. A level's file that is read without its project has none. */
export class Definitions {
  private readonly byUid = new Map<string, JsonObject>();

  /** `projectPath` leads from the file that is being read to the project. */
  constructor(
    project: JsonObject | undefined,
    private readonly projectPath = '',
  ) {
    for (const kind of ['entities', 'layers', 'tilesets']) {
      for (const definition of project?.object('defs')?.objects(kind) ?? []) {
        this.byUid.set(`${kind} ${definition.text('uid')}`, definition);
      }
    }
  }

  find(kind: Kind, uid: string | undefined): JsonObject | undefined {
    return this.byUid.get(`${kind} ${uid}`);
  }

  /** Every path in a project is relative to the project's file. */
  resolve(path: string): string {
    return pathFrom(this.projectPath, path);
  }
}
