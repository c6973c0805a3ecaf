import { URI, Utils } from 'vscode-uri';
import { Rules, RULES_FILE_NAME, type FileRules } from '../../core/rules';

/** A `rules.rects`, as it is in the editor. */
export interface RulesFile {
  readonly uri: string;
  readonly text: string;
  readonly rules: Rules;
}

/** What the nearest `rules.rects` says of a file that it names. */
export interface Ruling {
  readonly rulesFile: RulesFile;
  /** The file's path from the folder of the rules. */
  readonly path: string;
  readonly rules: FileRules;
}

/** Finds the rules of files, for the server and for the extension. It asks once for each folder. */
export class RulesLookup {
  private readonly nearestByFolder = new Map<string, Promise<RulesFile | undefined>>();

  /**
   * `read` gives undefined where there is no such file, and outside the workspace. For rules that
   * cannot be read it gives no text, as they still keep those further up from applying.
   */
  constructor(private readonly read: (uri: string) => Promise<string | undefined>) {}

  async rulingOf(file: string): Promise<Ruling | undefined> {
    const rulesFile = await this.nearestTo(file);
    if (!rulesFile) return undefined;
    const path = pathFrom(rulesFile.uri, file);
    const rules = rulesFile.rules.forFile(path);
    return rules && { rulesFile, path, rules };
  }

  /** The rules beside a file or above it, whether or not they name it. */
  nearestTo(file: string): Promise<RulesFile | undefined> {
    return this.nearestIn(Utils.dirname(URI.parse(file)));
  }

  /** For when a `rules.rects` has changed, come or gone. */
  forget(): void {
    this.nearestByFolder.clear();
  }

  private nearestIn(folder: URI): Promise<RulesFile | undefined> {
    const nearest = this.nearestByFolder.get(folder.toString()) ?? this.search(folder);
    this.nearestByFolder.set(folder.toString(), nearest);
    return nearest;
  }

  private async search(folder: URI): Promise<RulesFile | undefined> {
    const uri = Utils.joinPath(folder, RULES_FILE_NAME).toString();
    const text = await this.read(uri);
    if (text !== undefined) return { uri, text, rules: Rules.parse(text) };
    const parent = Utils.dirname(folder);
    return parent.path === folder.path ? undefined : this.nearestIn(parent);
  }
}

/** The path of a file from the folder of a `rules.rects` that is beside or above it. */
export function pathFrom(rulesFile: string, file: string): string {
  return URI.parse(file).path.slice(URI.parse(rulesFile).path.length - RULES_FILE_NAME.length);
}
