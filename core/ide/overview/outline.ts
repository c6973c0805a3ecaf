import {
  SymbolKind,
  type DocumentSymbol,
  type SymbolInformation,
} from 'vscode-languageserver-types';
import type { RectsField, RectsLayout, DocumentPuzzle, RectsDocument } from '../../document';
import type { Value } from '../../evaluation';
import {
  counted,
  inFile,
  lineInFile,
  placeOf,
  rangeOf,
  shortened,
  withCommas,
  type Place,
  type Positioned,
} from '../../diagnostics';
import { formatExact } from '../../geometry';
import { regionOf } from '../../layout';
import { namesAreCodes } from '../../puzzle';
import { writeName } from '../../scene';
import { declaredName, type Lines } from '../../syntax';
import { asListLabel } from '../markup';
import { lastLineOf, lastLineOfRules, sectionsOf } from './sections';

/** The outline is sent again after each edit, so its size is what an edit costs. */
const MAX_SYMBOLS = 2000;

/** Lines count from the field's first. */
interface Entry {
  readonly name: string;
  readonly kind: SymbolKind;
  readonly detail?: string;
  readonly place: Place;
  /** Only for one that holds others. */
  readonly lastLine?: number;
}

/** Values, `files` sections, and fields with their layers, rectangles, probes, pieces and tests. */
export function outlineOf(document: RectsDocument): DocumentSymbol[] {
  const fields = document.fields.slice(0, MAX_SYMBOLS);
  let room = MAX_SYMBOLS - fields.length;
  let isCut = fields.length < document.fields.length;
  const symbols = fields.flatMap((field) => {
    const entries: Entry[] = [];
    if (!isCut) {
      for (const entry of field.kind === 'layout' ? inLayout(field) : inPuzzle(field)) {
        if ((isCut = room-- === 0)) break;
        entries.push(entry);
      }
    }
    const children = nested(field, entries);
    return field.parsed.header ? [symbolOf(field, fieldEntry(field), children)] : children;
  });
  const all = [...outsideFields(document), ...symbols].sort(
    (a, b) => a.range.start.line - b.range.start.line,
  );
  if (!isCut) return all;
  const end = document.source.lineCount - 1;
  const { length } = document.source.line(end);
  const range = rangeOf({ line: end, start: length, end: length });
  const name = `The outline stops at ${withCommas(MAX_SYMBOLS)} entries`;
  return [...all, { name, kind: SymbolKind.Null, range, selectionRange: range }];
}

function outsideFields({ source, values, sections }: RectsDocument): DocumentSymbol[] {
  const file = { parsed: { text: source }, firstLine: 0 };
  const globs = sections.slice(0, MAX_SYMBOLS).map((section) => {
    const { header, firstLine } = section;
    const glob = header.kind === 'files' ? header.glob : undefined;
    const place = placeOf(firstLine, glob ?? header.keyword);
    return {
      name: titleOf(glob?.value, 'files'),
      kind: SymbolKind.File,
      place,
      lastLine: lineInFile(section, lastLineOfRules(section)),
    };
  });
  const entries = [
    ...values.all.slice(0, MAX_SYMBOLS).map((it) => valueEntry(source, it)),
    ...globs,
  ];
  return entries.map((entry) => symbolOf(file, entry));
}

function valueEntry(text: Lines, { name, line, value }: Value): Entry {
  const statement = text.statementAt(line);
  return {
    name: titleOf(name, 'let'),
    kind: SymbolKind.Constant,
    detail: Number.isNaN(value) ? undefined : formatExact(value),
    place: placeOf(line, (statement && declaredName(statement)) ?? { start: 0, end: 0 }),
  };
}

/** Flattens an outline, for a client that cannot show a tree. */
export function flattened(
  uri: string,
  symbols: readonly DocumentSymbol[],
  containerName?: string,
): SymbolInformation[] {
  return symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, location: { uri, range }, containerName },
    ...flattened(uri, children, name),
  ]);
}

function fieldEntry(field: RectsField): Entry {
  const { parsed, number } = field;
  const puzzle = field.kind === 'puzzle' ? field.check.puzzle : undefined;
  return {
    name: titleOf(parsed.name, `field ${number}`),
    kind: SymbolKind.Class,
    detail:
      field.kind === 'layout'
        ? counted(field.layout.rects.count, 'rectangle')
        : puzzle && `${puzzle.board.width}×${puzzle.board.height} ${puzzle.rule} puzzle`,
    place: parsed.place,
    lastLine: lastLineOf(parsed),
  };
}

function* inLayout(field: RectsLayout): Generator<Entry> {
  const { layout, origins, probes } = field;
  const { rects } = layout;
  for (const { name, place, lastLine } of sectionsOf(field)) {
    yield { name: titleOf(name, 'layer'), kind: SymbolKind.Namespace, place, lastLine };
  }
  for (const value of field.evaluation.values) yield valueEntry(field.parsed.text, value);
  for (const { line, statement, box } of probes) {
    const [name, place] = [
      statement.name?.value,
      placeOf(line, statement.name ?? statement.keyword),
    ];
    yield { name: titleOf(name, 'probe'), kind: SymbolKind.Event, detail: regionOf(box), place };
  }
  for (let n = 0; n < rects.count; n = origins.copiesOf(n).end) {
    const copies = origins.copiesOf(n).end - n;
    const count = copies > 1 ? `${withCommas(copies)} copies of ` : '';
    const detail = rects.hasBox(n) ? count + regionOf(rects.box(n)) : undefined;
    const name = titleOf(rects.declaredName(n), `#${n}`);
    yield { name, kind: SymbolKind.Field, detail, place: origins.place(n) };
  }
}

function* inPuzzle(field: DocumentPuzzle): Generator<Entry> {
  for (const { name, place, lastLine } of sectionsOf(field)) {
    yield { name: titleOf(name, 'test'), kind: SymbolKind.Method, place, lastLine };
  }
  const { puzzle, sources } = field.check;
  // Codes, and all the pieces of a `shift` field, are colours rather than things to go to.
  if (!puzzle || namesAreCodes(puzzle.rule)) return;
  for (let piece = 0; piece < sources.length; piece++) {
    const { label, width, height } = puzzle.pieces[piece];
    if (typeof label === 'number') continue;
    const { title, place } = sources[piece];
    yield {
      name: titleOf(label, title),
      kind: SymbolKind.Field,
      detail: `${width}×${height}`,
      place,
    };
  }
}

/** Puts each entry under the layer or test whose lines it is on. */
function nested(field: RectsField, entries: Entry[]): DocumentSymbol[] {
  const symbols: DocumentSymbol[] = [];
  let section: { lastLine: number; children: DocumentSymbol[] } | undefined;
  for (const entry of entries.sort((a, b) => a.place.line - b.place.line)) {
    if (entry.lastLine === undefined) {
      const siblings = section && entry.place.line <= section.lastLine ? section.children : symbols;
      siblings.push(symbolOf(field, entry));
    } else {
      section = { lastLine: entry.lastLine, children: [] };
      symbols.push(symbolOf(field, entry, section.children));
    }
  }
  return symbols;
}

function symbolOf(
  field: Positioned & { readonly parsed: { readonly text: Lines } },
  entry: Entry,
  children?: DocumentSymbol[],
): DocumentSymbol {
  const { name, kind, detail, place, lastLine = place.line } = entry;
  const range = {
    start: { line: lineInFile(field, place.line), character: 0 },
    end: { line: lineInFile(field, lastLine), character: field.parsed.text.line(lastLine).length },
  };
  return { name, kind, detail, range, selectionRange: rangeOf(inFile(field, place)), children };
}

/** A name goes without its quotes, unless it would then be blank or break the line. */
function titleOf(name: string | undefined, fallback: string): string {
  if (name === undefined) return fallback;
  return asListLabel(shortened(/^\s*$|\p{Cc}/u.test(name) ? writeName(name) : name));
}
