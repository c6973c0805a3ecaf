// Proposes the `files` line that the suggested rules go under. Once there is a `rules.rects`, a
// folder's check covers only what it matches, so the line must match every file that was checked.
import { isCertainByName } from '../../core/formats';
import { literalGlob, RULES_FILE_NAME } from '../../core/rules';

/** With more folders than this, `**` is easier to read than a list. */
const MAX_LISTED_FOLDERS = 5;
const OUTSIDE = /^(\/|[a-z]:\/|\.\.\/)/i;

/** The paths have `/`, and start from the current folder or from that of their rules. */
export function whereRulesGo(paths: readonly string[]): string {
  const steps = paths.map((path) => path.split('/').filter((it) => it !== '.'));
  const names = new Set(steps.map((it) => it[it.length - 1]));
  const folders = [
    ...new Map(steps.map((it) => [it.slice(0, -1).join('/'), it.slice(0, -1)])).values(),
  ];
  const start = commonStart(folders);
  const rest = folders.map((it) => it.slice(start.length));
  // A glob cannot leave the folder of its rules.
  const [home, lead] = paths.some((it) => OUTSIDE.test(it)) ? [start, []] : [[], start];
  const glob = [...lead.map(literalGlob), ...patternsForFolders(rest), patternForNames([...names])];
  const rulesFile = [...home, RULES_FILE_NAME].join('/');
  return `Rules go in ${rulesFile}, under: files ${JSON.stringify(glob.join('/'))}`;
}

/** `{train,valid}` and `labels`, for folders that have no common start. */
function patternsForFolders(folders: readonly string[][]): string[] {
  if (folders.length === 1) return [];
  const end = commonStart(folders.map((it) => it.toReversed())).reverse();
  const middles = folders.map((it) => it.slice(0, it.length - end.length).join('/'));
  const isListed = middles.length <= MAX_LISTED_FOLDERS && !middles.includes('');
  return [isListed ? anyOf(middles) : '**', ...end.map(literalGlob)];
}

/** One name stays as it is, since a `*.json` could take in a `package.json`. */
function patternForNames(names: readonly string[]): string {
  if (names.length === 1 && !isCertainByName(names[0])) return literalGlob(names[0]);
  const extensions = new Set(
    names.map((name) => /(?<=.\.)\w+$/.exec(name)?.[0].toLowerCase() ?? ''),
  );
  return extensions.has('') ? '*' : `*.${anyOf([...extensions])}`;
}

function anyOf(texts: readonly string[]): string {
  if (texts.length === 1) return literalGlob(texts[0]);
  return `{${texts.map((it) => literalGlob(it).replaceAll(',', '\\,')).join()}}`;
}

function commonStart(lists: readonly string[][]): string[] {
  const [first] = lists;
  const length = first.findIndex((item, at) => lists.some((it) => it[at] !== item));
  return length < 0 ? [...first] : first.slice(0, length);
}
