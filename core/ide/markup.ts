import { MarkupKind, type MarkupContent } from 'vscode-languageserver-types';
import type { Entry } from '../syntax';

/** Writes for a client that shows Markdown, or for one that shows plain text. */
export interface Markup {
  /** A line of text that shows as it is. The user's names go through here, and nowhere else. */
  code(text: string): string;
  /** Our own words, with `code` in backticks. */
  prose(text: string): string;
  /** Our own lines of the language. */
  example(text: string): string;
  content(paragraphs: readonly string[]): MarkupContent;
}

export const MARKDOWN: Markup = {
  code(text) {
    const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = '`'.repeat(longestRun + 1);
    return longestRun > 0 ? `${fence} ${text} ${fence}` : fence + text + fence;
  },
  prose: (text) => text,
  example: (text) => `\`\`\`rects\n${text}\n\`\`\``,
  content: (paragraphs) => ({ kind: MarkupKind.Markdown, value: paragraphs.join('\n\n') }),
};

export const PLAIN_TEXT: Markup = {
  code: (text) => text,
  prose: (text) => text.replaceAll('`', ''),
  example: (text) => text,
  content: (paragraphs) => ({ kind: MarkupKind.PlainText, value: paragraphs.join('\n\n') }),
};

/** VS Code's lists draw `$(zap)` as an icon. An invisible word joiner keeps it as text. */
export function asListLabel(text: string): string {
  return text.replaceAll('$(', '$\u2060(');
}

/** What a word of the language means, and an example. */
export function explain({ description, example }: Entry, markup: Markup): string[] {
  return [markup.prose(description), markup.example(example)];
}
