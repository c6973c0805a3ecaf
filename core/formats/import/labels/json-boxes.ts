// Any JSON, with the JSONPath of `boxes=` to say where its boxes are.
import type { Span } from '../../../diagnostics';
import {
  BOX_HEADINGS,
  type Columns,
  columnsOf,
  headingsIn,
  isIdHeading,
  isRotated,
  NO_BOX_COLUMNS,
} from '../csv/columns';
import type { DraftField, DraftRect, LayoutDraft } from '../drafts/layout-draft';
import { cited, ImportError, ValueError } from '../import-error';
import { MAX_TREE_BYTES, tooLarge } from '../limits';
import { canonicalJson, type Json, JsonObject, parseJson } from '../parsing/json';
import { type InputFile, type LayoutReader, stemOf } from '../reader';
import { selectJson } from './json-path';

export const reader: LayoutReader = { kind: 'layouts', recognises: () => true, read };

interface Found {
  readonly value: JsonObject | Json[];
  readonly path: string;
  /** The path of the nearest list around it. */
  readonly list: string | undefined;
}

const START: Span = { start: 0, end: 0 };

/** The boxes of one list make a field, and those in no list make one together. */
function read({ name, content: { text }, options }: InputFile, draft: LayoutDraft): void {
  if (text.length > MAX_TREE_BYTES) throw new ImportError(tooLarge(MAX_TREE_BYTES));
  const listSpans = new Map<Json[], Span>();
  const root = parseJson(text, 0, (list, span) => listSpans.set(list, span));
  const { boxes: path = '$' } = options;
  const headings = options.columns === undefined ? undefined : headingsIn(options.columns);
  if (headings && !columnsOf(headings)) throw new ImportError(NO_BOX_COLUMNS);

  const selected = selectJson(root, path).filter((value) => value !== null);
  const isBox = (value: Json): boolean =>
    headings ? Array.isArray(value) && !isListOfBoxes(value) : value instanceof JsonObject;
  const wanted = new Set<Json>(selected.filter(isBox));
  if (wanted.size === 0) {
    throw new ImportError(`The path ${cited(path)} finds no box. ${adviceFor(selected)}`);
  }
  if (!selected.every(isBox)) {
    const message = `The path ${cited(path)} also finds values that are not boxes, and are not checked.`;
    draft.unchecked(START, message, ['no-box']);
  }

  const objects: JsonObject[] = [];
  const fields = new Map<string | undefined, DraftField>();
  for (const { value, path: id, list } of inOrder(root, wanted, '$', undefined)) {
    const object = Array.isArray(value)
      ? withKeys(value, headings ?? [], listSpans.get(value) ?? START)
      : value;
    const field = fields.get(list) ?? draft.addField(object.span, list ?? stemOf(name));
    fields.set(list, field);
    objects[draft.count] = object;
    draft.attempt(() => addBox(object, id, field, draft));
  }
  draft.idWord = '';
  draft.propertiesOf = (rect) => {
    const { keys } = objects[rect];
    const { box } = columnsIn(objects[rect]);
    const others = keys.filter((key, at) => box.includes(at) || isIdHeading(key));
    return canonicalJson(objects[rect], others);
  };
}

function isListOfBoxes(list: Json[]): boolean {
  return list.every((entry) => typeof entry === 'object');
}

function adviceFor(selected: readonly Json[]): string {
  const first = selected.at(0);
  if (first === undefined) return 'It matches nothing in this file.';
  if (first instanceof JsonObject)
    return 'It finds objects, and --columns is for lists of numbers.';
  if (Array.isArray(first) && isListOfBoxes(first))
    return 'It finds a list. Add [*] for its entries.';
  const columns = '--columns "x y w h" or --columns "x1 y1 x2 y2" (columns= in rules.rects)';
  return Array.isArray(first)
    ? `It finds lists of numbers. Say what they mean, as in ${columns}.`
    : `It finds single values. End it at the object that has them, or at their list with ${columns}.`;
}

function withKeys(list: readonly Json[], keys: readonly string[], span: Span): JsonObject {
  const object = new JsonObject(span.start);
  object.span.end = span.end;
  list.forEach((value, at) => {
    object.keys.push(keys.at(at) ?? String(at));
    object.values.push(value);
    object.offsets.push(span.start, span.end);
  });
  return object;
}

function* inOrder(
  json: Json,
  wanted: ReadonlySet<Json>,
  path: string,
  list: string | undefined,
): Generator<Found> {
  if (json === null || typeof json !== 'object') return;
  if (wanted.has(json)) yield { value: json, path, list };
  const isList = Array.isArray(json);
  for (const [at, value] of (isList ? json : json.values).entries()) {
    if (typeof value !== 'object') continue;
    yield* inOrder(value, wanted, path + step(isList ? at : json.keys[at]), isList ? path : list);
  }
}

function step(key: string | number): string {
  return /^[a-z_]\w*$/i.test(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

function columnsIn({ keys, span }: JsonObject): Columns {
  const columns = columnsOf(keys);
  if (!columns) throw new ValueError(`A box needs the keys ${BOX_HEADINGS}.`, span);
  return columns;
}

function addBox(object: JsonObject, id: string, field: DraftField, draft: LayoutDraft): void {
  const { keys, span } = object;
  const columns = columnsIn(object);
  const textIn = (column: number | undefined): string =>
    column === undefined ? '' : (object.text(keys[column]) ?? '');
  const tags = [...new Set(columns.tags.map(textIn))].filter(Boolean);
  const rect: DraftRect = {
    ...columns.form.read(columns.box.map((column) => object.number(keys[column]))),
    span,
    id,
    name: textIn(columns.name),
    className: tags.at(0),
    confidence: parseFloat(textIn(columns.confidence)),
    tags,
    layer: textIn(columns.layer),
  };
  if (isRotated(textIn(columns.angle))) {
    const message = 'This box is rotated about an unknown point, so it is not checked.';
    draft.unchecked(span, message, ['rotated', ...draft.wordsOf(rect)]);
  } else draft.addLabel(field, rect, 'object');
}
