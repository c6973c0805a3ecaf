// Draws the server's code lenses, inlay hints and semantic tokens in the text.
import { StateEffect, StateField, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import type { MessageConnection } from 'vscode-jsonrpc';
import type { CodeLens, Command, InlayHint, SemanticTokens } from 'vscode-languageserver-types';
import { listIn } from '../../../core/geometry';
import { offsetOf, rangeOf } from './positions';

const replaceAnnotations = StateEffect.define<DecorationSet>();

/** After an edit the old annotations move with the text, until the new ones arrive. */
export const annotations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((it) => it.is(replaceAnnotations))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Annotator {
  private isAsking = false;
  private isStale = false;

  constructor(
    private readonly view: EditorView,
    private readonly server: MessageConnection,
    private readonly shownUri: () => string,
    private readonly run: (command: Command) => void,
  ) {
    for (const kind of ['codeLens', 'inlayHint']) {
      server.onRequest(`workspace/${kind}/refresh`, () => this.refresh());
    }
  }

  /** Only one set of requests is under way at a time, however fast the user types. */
  refresh(): void {
    this.isStale = true;
    if (this.isAsking) return;
    this.isAsking = true;
    // By the next frame, the client has sent the text that this asks about.
    requestAnimationFrame(() => {
      this.isStale = false;
      void this.annotate().finally(() => {
        this.isAsking = false;
        if (this.isStale) this.refresh();
      });
    });
  }

  private async annotate(): Promise<void> {
    const { view, server } = this;
    const text = view.state.doc;
    const { from, to } = view.viewport;
    const params = { textDocument: { uri: this.shownUri() }, range: rangeOf(text, from, to) };
    const ask = <Answer>(feature: string): Promise<Answer | null> =>
      server.sendRequest<Answer | null>(`textDocument/${feature}`, params).catch(() => null);
    const [lenses, hints, tokens] = await Promise.all([
      ask<CodeLens[]>('codeLens'),
      ask<InlayHint[]>('inlayHint'),
      ask<SemanticTokens>('semanticTokens/range'),
    ]);
    if (view.state.doc !== text) return;
    const decorations = [
      ...lensDecorations(text, lenses ?? [], this.run),
      ...(hints ?? []).map((hint) => hintDecoration(text, hint)),
      ...tokenDecorations(text, tokens?.data ?? []),
    ];
    view.dispatch({ effects: replaceAnnotations.of(Decoration.set(decorations, true)) });
  }
}

function lensDecorations(
  text: Text,
  lenses: readonly CodeLens[],
  run: (command: Command) => void,
): Range<Decoration>[] {
  const byLine = new Map<number, Command[]>();
  for (const { range, command } of lenses)
    if (command) listIn(byLine, range.start.line).push(command);
  return Array.from(byLine, ([line, commands]) =>
    Decoration.widget({ widget: new LensWidget(commands, run), block: true, side: -1 }).range(
      offsetOf(text, { line, character: 0 }),
    ),
  );
}

function hintDecoration(text: Text, { position, label }: InlayHint): Range<Decoration> {
  const words = typeof label === 'string' ? label : label.map((part) => part.value).join('');
  return Decoration.widget({ widget: new HintWidget(words), side: 1 }).range(
    offsetOf(text, position),
  );
}

/** Each token is five numbers: lines and characters since the last, length, type and modifiers. */
function tokenDecorations(text: Text, data: readonly number[]): Range<Decoration>[] {
  const decorations: Range<Decoration>[] = [];
  for (let at = 0, line = 0, character = 0; at < data.length; at += 5) {
    line += data[at];
    character = (data[at] === 0 ? character : 0) + data[at + 1];
    const from = offsetOf(text, { line, character });
    decorations.push(
      Decoration.mark({ class: `piece-${data[at + 3]}` }).range(from, from + data[at + 2]),
    );
  }
  return decorations;
}

class HintWidget extends WidgetType {
  constructor(private readonly label: string) {
    super();
  }

  override eq(other: HintWidget): boolean {
    return other.label === this.label;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('span'), {
      className: 'inlay-hint',
      textContent: this.label,
    });
  }
}

class LensWidget extends WidgetType {
  constructor(
    private readonly commands: readonly Command[],
    private readonly run: (command: Command) => void,
  ) {
    super();
  }

  override eq(other: LensWidget): boolean {
    return JSON.stringify(other.commands) === JSON.stringify(this.commands);
  }

  toDOM(): HTMLElement {
    const row = Object.assign(document.createElement('div'), { className: 'code-lenses' });
    for (const command of this.commands) {
      const lens = row.appendChild(document.createElement(command.command ? 'button' : 'span'));
      lens.textContent = command.title;
      if (command.command) lens.onclick = () => this.run(command);
    }
    return row;
  }
}
