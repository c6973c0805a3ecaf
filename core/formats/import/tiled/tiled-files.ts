import type { Span } from '../../../diagnostics';
import { ImportError } from '../import-error';
import type { Dependencies } from '../dependencies';
import type { Element } from '../parsing/xml';
import { describeRoot, parseTiled } from './elements';

/** The tilesets, or the templates, in files beside a map, each read once and only when needed. */
export class TiledFiles<Read> {
  private readonly known = new Map<string, Read>();

  constructor(
    private readonly kind: 'tileset' | 'template',
    private readonly dependencies: Dependencies,
    private readonly interpret: (root: Element, path: string) => Read,
  ) {}

  /** `neededAt` is the object in the map that takes the blame if this fails. */
  get(path: string, neededAt: Span): Read {
    const read = this.known.get(path) ?? this.load(path, neededAt);
    this.known.set(path, read);
    return read;
  }

  private load(path: string, span: Span): Read {
    return this.dependencies.read(
      path,
      { need: `This object needs the ${this.kind}`, span },
      (file) => {
        const root = parseTiled(file);
        if (root.name === this.kind) return this.interpret(root, path);
        throw new ImportError(`That file is ${describeRoot(root)}.`);
      },
    );
  }
}
