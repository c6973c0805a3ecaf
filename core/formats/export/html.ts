// One page that plays a puzzle or a pack of them, and needs no other file and no network.
import type { DocumentPuzzle, RectsDocument } from '../../document';
import { meantKind } from '../../syntax';
import { textElement } from './svg/markup';

/** Text that a page holds inline, and its SHA-256 in base 64, by which the page's policy allows it. */
export interface Inline {
  readonly text: string;
  readonly hash: string;
}

/** The player is for puzzles, and the viewer for layouts. */
export type BundleName = 'player' | 'viewer';

export interface PageBundle {
  readonly script: Inline;
  readonly style: Inline;
}

export interface PlayerOptions {
  /** Whether the page has the overlay of the adjacency table. */
  readonly adjacency: boolean;
  /** Whether the page has Hint and Solve, and warns of dead ends. */
  readonly hints: boolean;
}

export interface Pack extends PlayerOptions {
  readonly document: RectsDocument;
  /** At least one, in the order of the file. */
  readonly levels: readonly DocumentPuzzle[];
  /** The heading of a page with several levels. */
  readonly title: string;
}

/** What a page holds for its script, as JSON in the element `PAGE_DATA_ID`. */
export interface PageData extends PlayerOptions {
  /** The levels' fields, and those whose boards they share. */
  readonly text: string;
  /** The numbers of the levels among those fields. */
  readonly levels: readonly number[];
}

export const PAGE_DATA_ID = 'data';

/** The puzzles that can be won. One whose goal is wrong is among them, so that it is not missed. */
export function levelsOf({ fields }: RectsDocument): DocumentPuzzle[] {
  return fields
    .filter((field) => field.kind === 'puzzle')
    .filter(({ parsed }) => parsed.statements.some((it) => meantKind(it.statement) === 'goal'));
}

export function exportPage(pack: Pack, bundle: PageBundle): string {
  const title = pack.levels.length > 1 ? pack.title : pack.levels[0].parsed.name;
  return htmlPage(title?.trim() ? title : 'Sliding puzzle', dataOf(pack), bundle);
}

/** Returns a page that needs no other file and no network. Its script finds `content` as JSON. */
export function htmlPage(title: string, content: object, { script, style }: PageBundle): string {
  // With no `<` in it, no name can end the element or open a comment.
  const data = JSON.stringify(content).replaceAll('<', '\\u003c');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${script.hash}'`,
    `style-src 'sha256-${style.hash}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${textElement('title', {}, title).trimEnd()}
<style>${style.text}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="${PAGE_DATA_ID}">${data}</script>
<script>${script.text}</script>
</body>
</html>
`;
}

function dataOf({ document, levels, adjacency, hints }: Pack): PageData {
  const puzzles = document.fields.filter((field) => field.kind === 'puzzle');
  const firstByName = new Map(puzzles.toReversed().map((field) => [field.parsed.name, field]));
  // It grows while it is walked.
  const needed = new Set(levels);
  for (const { check } of needed) {
    const shared = check.like === undefined ? undefined : firstByName.get(check.like);
    if (shared) needed.add(shared);
  }
  const fields = [...needed].sort((a, b) => a.number - b.number);
  const numbers = new Map(fields.map((field, number) => [field, number]));
  const lines = fields.flatMap(({ parsed }) => parsed.text.toArray());
  return {
    text: lines.join('\n'),
    levels: levels.flatMap((level) => numbers.get(level) ?? []),
    adjacency,
    hints,
  };
}
