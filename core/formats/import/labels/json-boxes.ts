// Any JSON, with the JSONPath of `boxes=` to say where its boxes are.
import { query } from 'jsonpath-rfc9535';
import type { Span } from '../../../diagnostics';
import { BOX_HEADINGS, columnsOf } from '../csv/columns';
import { cited, ImportError, ValueError } from '../import-error';
import { type Json, JsonObject, jsonOf, type PlainJson, plainOf } from '../parsing/json';
import type { DraftField, DraftRect, LayoutDraft } from '../drafts/layout-draft';
import { type InputFile, type LayoutReader, stemOf } from '../reader';

export const reader: LayoutReader = { kind: 'layouts', recognises: () => true, read };

interface Found {
  readonly object: JsonObject;
  readonly path: string;
  /** The path of the nearest array around it. */
  readonly array: string | undefined;
}

/** The boxes of one array make a field, and those in no array make one together. */
function read({ name, content, options: { boxes = '$' } }: InputFile, draft: LayoutDraft): void {
  const root = jsonOf(content);
  const wanted = objectsAt(root, boxes, draft);
  if (wanted.size === 0) draft.notes.push(`The path ${cited(boxes)} leads to no object.`);
  draft.idWord = '';

  const fields = new Map<string | undefined, DraftField>();
  for (const { object, path, array } of inOrder(root, wanted, '$', undefined)) {
    const field = fields.get(array) ?? draft.addField(object.span, array ?? stemOf(name));
    fields.set(array, field);
    draft.attempt(() => addBox(object, path, field, draft));
  }
}

function objectsAt(root: Json, path: string, draft: LayoutDraft): Set<JsonObject> {
  const twins = new Map<unknown, JsonObject>();
  const plain = plainOf(root, (object, twin) => twins.set(twin, object));
  const matches = matchesOf(plain, path).filter((match) => match !== null);
  const others = matches.filter((match) => !twins.has(match));
  if (others.length === matches.length && others.some(Array.isArray)) {
    throw new ImportError(`The path ${cited(path)} leads to a list. Add [*] for its entries.`);
  }
  const start: Span = { start: 0, end: 0 };
  others.forEach(() => draft.omit(start, 'value', 'other than an object'));
  return new Set(matches.flatMap((match) => twins.get(match) ?? []));
}

function matchesOf(json: PlainJson, path: string): unknown[] {
  try {
    return query(json, path);
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    throw new ImportError(`${cited(path)} is no JSONPath. ${cause}`);
  }
}

function* inOrder(
  json: Json,
  wanted: ReadonlySet<JsonObject>,
  path: string,
  array: string | undefined,
): Generator<Found> {
  if (Array.isArray(json)) {
    for (const [at, entry] of json.entries()) {
      if (typeof entry === 'object') yield* inOrder(entry, wanted, `${path}[${at}]`, path);
    }
  } else if (json instanceof JsonObject) {
    if (wanted.has(json)) yield { object: json, path, array };
    for (const [at, value] of json.values.entries()) {
      if (typeof value === 'object')
        yield* inOrder(value, wanted, path + step(json.keys[at]), array);
    }
  }
}

function step(key: string): string {
  return /^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

function addBox(object: JsonObject, path: string, field: DraftField, draft: LayoutDraft): void {
  const { keys, span } = object;
  const columns = columnsOf(keys);
  if (!columns) throw new ValueError(`This object needs the keys ${BOX_HEADINGS}.`, span);
  const textIn = (column: number | undefined): string =>
    column === undefined ? '' : (object.text(keys[column]) ?? '');
  const rect: DraftRect = {
    span,
    box: columns.form.toBox(columns.box.map((column) => object.number(keys[column]))),
    name: textIn(columns.name),
    id: path,
    tags: [...new Set(columns.tags.map(textIn))].filter(Boolean),
    layer: textIn(columns.layer),
  };
  draft.addLabel(field, rect, 'object');
}
