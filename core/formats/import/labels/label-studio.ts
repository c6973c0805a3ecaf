// Label Studio's JSON export: a list of tasks. A task has annotations and predictions, and each of
// those has a list of results, whose coordinates are percentages of the image's size.
import { fromExact, listIn, ONE, type Exact, type Size } from '../../../geometry';
import { boxShape, ellipseShape, pointShape, polygonShape, rotateShape } from '../../../shapes';
import { CORNERS, type Geometry, geometryOf, pointsOf } from '../box-forms';
import { type DraftField, hasArea, type LayoutDraft, sizeOf } from '../drafts/layout-draft';
import { labelImagePaths } from '../image-paths';
import { cited, ImportError, ValueError } from '../import-error';
import { canonicalJson, JsonObject, jsonObjectOf, parseJson } from '../parsing/json';
import { hasJsonKeys, JsonList, TOP_LIST } from '../parsing/json-outline';
import type { InputFile, LayoutReader } from '../reader';
import { addImage } from './label-set';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

/** The keys of a task that hold sets of results. Old versions call annotations completions. */
const RESULT_SETS = ['annotations', 'completions', 'predictions'];
const GEOMETRY_KEYS = ['x', 'y', 'width', 'height', 'radiusX', 'radiusY', 'rotation', 'points'];
const PERCENT: Size = { width: 100 * ONE, height: 100 * ONE };

function recognises({ content }: InputFile): boolean {
  const first = JsonList.firstOf(content);
  return RESULT_SETS.some((key) =>
    first ? first.has('data') && first.get(key) !== undefined : hasJsonKeys(content, 'data', key),
  );
}

function read(file: InputFile, draft: LayoutDraft): void {
  if (!recognises(file)) {
    throw new ImportError(
      'Not a Label Studio file: expected tasks with "data" and "annotations". Export as JSON, not as JSON-MIN.',
    );
  }
  const { content } = file;
  const tasks = new JsonList(content, TOP_LIST);
  if (tasks.length === 0) addTask(jsonObjectOf(content), 1, draft);
  for (let at = 0; at < tasks.length; at++) {
    draft.attempt(() => addTask(tasks.entry(at).withSpans(), at + 1, draft));
  }
  draft.hasOwnIds = true;
  draft.imagePaths = (name) => labelImagePaths(file, name);
  draft.propertiesOf = (rect) => {
    const { start, end } = draft.spanOf(rect);
    const result = parseJson(content.text.slice(start, end)) as JsonObject;
    return canonicalJson(result.object('value') ?? result, GEOMETRY_KEYS);
  };
}

/** Two people may label the same image, so each set of results gets a layer of its own. */
function addTask(task: JsonObject, number: number, draft: LayoutDraft): void {
  const sets = RESULT_SETS.flatMap((key) => {
    const list = task.get(key);
    // An export may list only the ids of the predictions.
    const objects = Array.isArray(list) ? list.filter((it) => it instanceof JsonObject) : [];
    return objects.map((set, at) => ({ set, layer: `${key.slice(0, -1)} ${at + 1}` }));
  });
  const images = new Map<string, DraftField>();
  const imageOf = (result?: JsonObject): DraftField => {
    const key = `${result?.text('to_name')} ${result?.text('item_index')}`;
    const name = imageNameOf(task, result) ?? `task ${task.text('id') ?? number}`;
    const field =
      images.get(key) ?? addImage(draft, task.span, name, () => sizeIn(result) ?? PERCENT);
    images.set(key, field);
    return field;
  };
  for (const { set, layer } of sets) {
    for (const results of regionsIn(set, draft)) {
      draft.attempt(() =>
        addRegion(results, imageOf(results[0]), sets.length > 1 ? layer : '', draft),
      );
    }
  }
  if (images.size === 0) imageOf();
}

/** A region with a separate label, choice or text is written as several results with one id. */
function regionsIn(set: JsonObject, draft: LayoutDraft): JsonObject[][] {
  const regions = new Map<unknown, JsonObject[]>();
  for (const result of set.objects('result')) {
    const value = result.object('value');
    const isRegion = [...GEOMETRY_KEYS, 'rle', 'sequence', 'vertices'].some(
      (key) => value?.get(key) !== undefined,
    );
    if (!isRegion) {
      draft.omit(result.span, 'result', 'with no region');
      continue;
    }
    const id = result.text('id') ?? result;
    const isCopy = regions.get(id)?.some((it) => it.text('from_name') === result.text('from_name'));
    const key = isCopy ? result : id;
    listIn(regions, key).push(result);
  }
  return [...regions.values()];
}

function addRegion(
  results: readonly JsonObject[],
  field: DraftField,
  layer: string,
  draft: LayoutDraft,
): void {
  const [result] = results;
  const { span } = result;
  const tags = [...new Set(results.flatMap(labelsOf))];
  const value = result.object('value') ?? result;
  const id = result.text('id');
  const type = result.text('type') ?? 'region';
  const words = [type, `id ${id}`, layer, ...tags];
  const degrees = value.get('rotation') ? fromExact(value.number('rotation')) : 0;
  if (degrees % 180 !== 0 && (field.size ?? PERCENT) === PERCENT) {
    const message = 'This region is rotated in an image of unknown size, so it is not checked.';
    draft.unchecked(span, message, ['rotated', ...words]);
    return;
  }
  const geometry = geometryIn(value, field.size ?? PERCENT, degrees);
  if (!geometry) {
    draft.unchecked(span, `The region ${cited(type)} is not checked.`, words);
    return;
  }

  const confidence = parseFloat(result.text('score') ?? '');
  const rect = { ...geometry, span, id, className: tags.at(0), confidence, tags, layer };
  if (geometry.shape?.kind === 'point' && !value.get('points')) field.rects.push(draft.keep(rect));
  else draft.addLabel(field, rect, 'region');
}

/** A box rotates clockwise about its top left. An ellipse's x and y are its centre. */
function geometryIn(value: JsonObject, image: Size, degrees: number): Geometry | undefined {
  const inPixels = (percentages: readonly Exact[]): Exact[] =>
    percentages.map((it, at) =>
      Math.round((it / PERCENT.width) * (at % 2 === 0 ? image.width : image.height)),
    );
  // Percentages have more than six places, so edges are added up before they are rounded.
  const precise = (key: string): number => {
    const number = value.get(key);
    return typeof number === 'number' ? number * ONE : value.number(key);
  };
  if (value.get('points') !== undefined) {
    const points = value.numberLists('points');
    if (points.length === 0 || points.some(({ length }) => length !== 2)) {
      throw new ValueError('"points" should be a list of [x, y].', value.spanOf('points'));
    }
    return geometryOf(polygonShape(pointsOf(inPixels(points.flat()))));
  }
  if (value.get('x') === undefined) return undefined;
  const [x, y] = [precise('x'), precise('y')];
  const [pivot] = pointsOf(inPixels([x, y]));
  const isEllipse = value.get('radiusX') !== undefined;
  // A key point has a width, which is only the size of its marker.
  if (!isEllipse && value.get('height') === undefined) return geometryOf(pointShape(pivot));

  const [dx, dy] = (isEllipse ? ['radiusX', 'radiusY'] : ['width', 'height']).map(precise);
  const topLeft = isEllipse ? [x - dx, y - dy] : [x, y];
  const { box } = CORNERS.read(inPixels([...topLeft, x + dx, y + dy]));
  if (!hasArea(sizeOf(box))) return { box };
  return geometryOf(rotateShape((isEllipse ? ellipseShape : boxShape)(box), degrees, pivot));
}

/** The labels are under a key that is named after the tool: `rectanglelabels`, `labels`. */
function labelsOf(result: JsonObject): string[] {
  const value = result.object('value');
  const labels = value?.values.filter((_, at) => value.keys[at].endsWith('labels')).flat() ?? [];
  return labels.filter((it): it is string => typeof it === 'string' && it !== '');
}

function sizeIn(result: JsonObject | undefined): Size | undefined {
  if (!result?.get('original_width') || !result.get('original_height')) return undefined;
  return { width: result.number('original_width'), height: result.number('original_height') };
}

/** The last part of the image's address, such as `a.jpg` for `/data/local-files/?d=set/a.jpg`. */
function imageNameOf(task: JsonObject, result: JsonObject | undefined): string | undefined {
  const data = task.object('data');
  const found = data?.get(result?.text('to_name') ?? '') ?? data?.get('image') ?? data?.values[0];
  const address = Array.isArray(found) ? found[Number(result?.get('item_index') ?? 0)] : found;
  if (typeof address !== 'string' || address.startsWith('data:')) return undefined;
  const [path] = address.replace('?d=', '/').split('?');
  return path.split(/[/\\]/).at(-1) || undefined;
}
