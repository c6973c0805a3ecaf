// Proposes the `files` line for "Check Files Like This One".
import type { ImportedFile } from '../document';
import { isCertainByName, LABEL_IOU, YOLO_CLASSES_NAME, YOLO_CONFIG_NAME } from '../formats';
import { formatExact } from '../geometry';
import { literalGlob } from '../rules';
import type { Refusal } from '../scene';
import { childOf, nameOf, parentOf, pathWithin, resolveFrom } from './paths';
import type { Project } from './project';

/** How many of a folder's files to read, to see whether they are all of one format. */
const MAX_SAMPLED = 100;

/** `rulesFolder` is where the `rules.rects` is, or will be. */
export async function firstRuleFor(
  project: Project,
  path: string,
  rulesFolder: string,
): Promise<string | Refusal> {
  const { document, failure } = await project.load(path);
  if (failure) return { refusal: failure.message };
  const imported = document.imported;
  if (!imported) return { refusal: 'It is not in a format that Rects reads.' };
  const relative = pathWithin(rulesFolder, path) ?? '';
  const folder = relative.slice(0, -nameOf(path).length);
  const line = (glob: string, option = ''): string => `files ${JSON.stringify(glob)}${option}`;

  if (imported.format === 'yolo') {
    const labels = /^(?:.*\/)?labels\//i.exec(folder)?.[0];
    // The format is named because an image with no objects has an empty file.
    if (labels) return line(yoloGlob(path, imported, rulesFolder, labels), ' format=yolo');
  }
  const glob = literalGlob(folder) + (await patternFor(project, path, imported, folder === ''));
  const first = document.fields.at(0);
  const isLabelTable =
    imported.format === 'csv' && first?.kind === 'layout' && first.layout.scene.objects?.areLabels;
  if (isLabelTable) return line(glob, ` iou=${formatExact(LABEL_IOU)}`);
  return line(glob, imported.format === 'yolo' ? ' format=yolo' : '');
}

/** A data set that is split as `train/labels` and `valid/labels` gets one glob for all its parts. */
function yoloGlob(
  path: string,
  { dependencies }: ImportedFile,
  rulesFolder: string,
  labels: string,
): string {
  const config = Object.keys(dependencies).find((it) => nameOf(it) === YOLO_CONFIG_NAME);
  const top =
    config &&
    pathWithin(rulesFolder, resolveFrom(path, config))?.slice(0, -YOLO_CONFIG_NAME.length);
  const isSplit = top !== undefined && labels.slice(top.length).split('/').length > 2;
  return `${isSplit ? `${literalGlob(top)}**/labels/` : literalGlob(labels)}**/*.txt`;
}

/** Returns the widest pattern that matches only files of the same format in the file's folder. */
async function patternFor(
  project: Project,
  path: string,
  { format }: ImportedFile,
  isAtTop: boolean,
): Promise<string> {
  const [folder, name] = [parentOf(path) ?? '', nameOf(path)];
  const names = (await project.files.list(folder).catch(() => [])).map((it) => it.name);
  // For `hero.atlas.json`, these are `.json` and then `.atlas.json`.
  const endings = [...name.matchAll(/(?<=.)\./g)].map(({ index }) => name.slice(index)).reverse();
  for (const ending of endings) {
    // The top folder has a `package.json` or the like, or soon will.
    if (isAtTop && /^\.(json|xml|txt)$/i.test(ending)) continue;
    const others = names.filter(
      (it) => it !== name && it.toLowerCase().endsWith(ending.toLowerCase()),
    );
    if (isCertainByName(name) || (await areAll(project, folder, others, format)))
      return `*${literalGlob(ending)}`;
  }
  return literalGlob(name);
}

async function areAll(
  project: Project,
  folder: string,
  names: readonly string[],
  format: string | undefined,
): Promise<boolean> {
  if (names.includes('package.json')) return false;
  for (const name of names.slice(0, MAX_SAMPLED)) {
    const { document } = await project.load(childOf(folder, name));
    const isAlike = document?.imported !== undefined && document.imported.format === format;
    // Empty label files and `classes.txt` are read only once the rule names the format.
    if (
      !isAlike &&
      !(
        format === 'yolo' &&
        (name === YOLO_CLASSES_NAME || (await isEmpty(project, childOf(folder, name))))
      )
    )
      return false;
  }
  return true;
}

async function isEmpty(project: Project, path: string): Promise<boolean> {
  return (await project.files.fileSystem.stat(path).catch(() => undefined))?.size === 0;
}
