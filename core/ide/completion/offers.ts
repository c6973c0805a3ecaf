import type { CompletionItem } from 'vscode-languageserver-types';
import type { Word } from '../../syntax';
import type { Cursor } from '../cursor';
import type { Markup } from '../markup';

export interface CompletionClient {
  readonly markup: Markup;
  readonly hasSnippets: boolean;
  /** What `format=` can be. The server knows, since the readers are not part of every bundle. */
  readonly formats?: readonly string[];
  /** The client's command that opens the list again, if it has one. */
  readonly suggestCommand?: string;
}

export interface CompletionRequest {
  readonly cursor: Cursor;
  /** What an item replaces. */
  readonly word: Word;
  readonly after: readonly Word[];
  readonly client: CompletionClient;
}

/** An item, and the text that it inserts where that is not its label. */
export type Suggestion = CompletionItem & { readonly inserts?: string };

export interface Suggestions {
  readonly items: Suggestion[];
  /** The list depends on what is typed, so the client must ask again. */
  readonly isIncomplete?: boolean;
}

export function suggestAgain({ suggestCommand: command }: CompletionClient): Suggestion['command'] {
  return command === undefined ? undefined : { title: 'Suggest', command };
}
