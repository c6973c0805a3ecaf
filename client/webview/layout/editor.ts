import type { LineSpan } from '../../messages';
import type { Gesture, Pointer } from '../viewport/content';
import { Actions, type View } from './actions';
import { Clipboard } from './clipboard';
import { commandFor } from './input/keys';
import { Pointing } from './input/pointing';
import { InputQueue, type Command } from './input/queue';
import { LineActions } from './line-actions';
import type { LayoutModel } from './model';
import { Problems } from './problems';
import { Selection } from './selection';

export interface PanelProps {
  readonly editor: LayoutEditor;
}

/**
 * The layout preview without its DOM: it turns input into changes of the model and of the text.
 * All input goes through `run`, so that it takes effect in the order given.
 */
export class LayoutEditor {
  readonly queue = new InputQueue();
  readonly actions: Actions;
  readonly lines: LineActions;
  readonly clipboard: Clipboard;
  readonly problems: Problems;
  private readonly pointing: Pointing;

  constructor(
    readonly model: LayoutModel,
    readonly view: View,
  ) {
    this.actions = new Actions(model, view);
    this.lines = new LineActions(model, this.actions);
    this.clipboard = new Clipboard(this.queue, model, this.lines);
    this.problems = new Problems(model, this.actions, view);
    this.pointing = new Pointing(model, this.actions, this.lines);
  }

  run(command: Command): void {
    this.queue.run(command);
  }

  /** Returns whether the key is one of the editor's. */
  key(event: KeyboardEvent): boolean {
    const command = commandFor(this, event);
    // A key that is held down must not run ahead of the text.
    if (command && !(event.repeat && this.queue.isBusy)) this.run(command);
    return command !== undefined;
  }

  /** Returns undefined if the press should pan. */
  press(start: Pointer): Gesture | undefined {
    const { queue, pointing, model } = this;
    if (queue.isBusy ? model.state.tool === 'pan' : !pointing.press(start)) return undefined;
    let gesture: ReturnType<Pointing['press']>;
    this.run(() => void (gesture = pointing.press(start)));
    return {
      move: (pointer) => this.run(() => gesture?.move(pointer)),
      end: () => this.run(() => gesture?.end()),
      cancel: () => this.run(() => gesture?.cancel()),
    };
  }

  /** Returns the CSS cursor that shows what a press would do. */
  hover(pointer: Pointer): string {
    return this.pointing.hover(pointer);
  }

  /** Selects what the text editor's cursors are on. */
  showCursors(cursors: readonly LineSpan[]): void {
    const { model } = this;
    this.run(() => {
      const selection = Selection.ofCursors(model.visible, model.document, cursors);
      model.set({ selection, probe: selection.isEmpty ? model.state.probe : undefined });
      this.actions.keepSelectionInSight();
    });
  }
}
