import { decodeText, nameOf, parentOf, pathWithin, type FileSystem } from '../../../core/project';
import { isRectsFile, isRulesFile, Rules } from '../../../core/rules';

export const FIRST_SAMPLE = 'floor-plan.rects';
const MAP_EXTENSION = /\.(tmx|tmj|ldtk)$/i;

/** Picks the file to start with: one that has a picture, if there is any. */
export async function firstFileOf(
  files: Pick<FileSystem, 'readBytes'>,
  paths: readonly string[],
): Promise<string | undefined> {
  const rulesPath = paths.find(isRulesFile);
  return (
    paths.find((path) => nameOf(path) === FIRST_SAMPLE) ??
    paths.find((path) => isRectsFile(path) && !isRulesFile(path)) ??
    (rulesPath && (await firstCheckedBy(rulesPath, files, paths))) ??
    paths.find((path) => MAP_EXTENSION.test(path)) ??
    rulesPath ??
    paths.at(0)
  );
}

/** The rules tell a label set from the project's other JSON files and tables. */
async function firstCheckedBy(
  rulesPath: string,
  files: Pick<FileSystem, 'readBytes'>,
  paths: readonly string[],
): Promise<string | undefined> {
  // Rules that cannot be read get their message when they are opened.
  const text = await files
    .readBytes(rulesPath)
    .then(decodeText)
    .catch(() => '');
  const rules = Rules.parse(text);
  const folder = parentOf(rulesPath) ?? '';
  return paths.find((path) => {
    const relative = pathWithin(folder, path);
    return relative !== undefined && rules.sectionsFor(relative).length > 0;
  });
}
