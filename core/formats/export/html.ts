// One page that plays a puzzle, and needs no other file and no network.
import type { PlacedPuzzle } from '../../document/document';
import { textElement } from './svg/markup';

/** Text that a page holds inline, and its SHA-256 in base 64, by which the page's policy allows it. */
export interface Inline {
  readonly text: string;
  readonly hash: string;
}

export interface PlayerBundle {
  readonly script: Inline;
  readonly style: Inline;
}

/** The element that holds the field's text, as a JSON string. */
export const FIELD_ELEMENT_ID = 'field';

export function exportHtml({ field }: PlacedPuzzle, { script, style }: PlayerBundle): string {
  const lines = Array.from({ length: field.text.lineCount }, (_, line) => field.text.line(line));
  // With no `<` in it, no name can end the element or open a comment.
  const data = JSON.stringify(lines.join('\n')).replaceAll('<', '\\u003c');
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
${textElement('title', {}, field.name?.trim() ? field.name : 'Sliding puzzle').trimEnd()}
<style>${style.text}</style>
</head>
<body>
<noscript>This puzzle needs JavaScript.</noscript>
<script type="application/json" id="${FIELD_ELEMENT_ID}">${data}</script>
<script>${script.text}</script>
</body>
</html>
`;
}
