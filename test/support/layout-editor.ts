// The layout preview with no browser: its editor on an in-memory host that is slow to answer.
import { setImmediate } from 'node:timers/promises';
import type { View } from '../../client/webview/layout/actions';
import { describeStatus } from '../../client/webview/layout/descriptions';
import { LayoutEditor } from '../../client/webview/layout/editor';
import { LayoutModel } from '../../client/webview/layout/model';
import { MemoryHost } from '../../client/webview/memory-host';
import { RectsDocument, type RectsLayout } from '../../core/document';

type At = [x: number, y: number];

/** Each edit arrives in a later turn of the event loop, after any input that is given with it. */
class SlowHost extends MemoryHost {
  edits = 0;
  readonly revealed: number[] = [];

  override async edit(document, edits) {
    await setImmediate();
    this.edits++;
    return super.edit(document, edits);
  }

  override async history(step) {
    await setImmediate();
    return super.history(step);
  }

  override reveal(line?: number) {
    this.revealed.push(line!);
  }
}

/** Takes names such as `Shift+ArrowLeft` and `Meta+z`. */
function keyEvent(name: string, rest = {}) {
  const [key, ...modifiers] = name.split(/\+(?=.)/).reverse();
  const [shiftKey, ctrlKey, metaKey, altKey] = ['Shift', 'Control', 'Meta', 'Alt'].map((it) =>
    modifiers.includes(it),
  );
  return { key, code: '', shiftKey, ctrlKey, metaKey, altKey, ...rest } as KeyboardEvent;
}

/** Input is given at once, with no waiting. Whatever reads a result waits for the queue first. */
export function openLayout(text: string, scale = 5.5) {
  const announcements: string[] = [];
  const fieldOf = ({ document }: MemoryHost) => document.fields[0] as RectsLayout;
  const host: SlowHost = new SlowHost(
    RectsDocument.parse(text),
    () => model.follow(host.document, fieldOf(host)),
    (it) => announcements.push(it),
  );
  const settings = { snapToGrid: true, snapToEdges: true };
  const model = new LayoutModel(host, host.document, fieldOf(host), settings);
  const pans: At[] = [];
  const view: View = {
    currentView: () => ({ center: { x: 50, y: 50 }, scale }),
    panBy: (dx, dy) => void pans.push([dx, dy]),
    fit() {},
    zoomBy() {},
    reveal() {},
    keepInSight() {},
  };
  const editor = new LayoutEditor(model, view);
  const settled = <T>(read: () => T) => editor.queue.idle.then(read);
  const clipboard = { text: '' };
  const write = (copied: string) => void (clipboard.text = copied);
  const pointer = ([x, y]: At, modifiers = {}) => ({
    x,
    y,
    scale,
    event: { pointerType: 'mouse', ...modifiers } as PointerEvent,
  });
  const hold = (from: At, modifiers = {}) => {
    const gesture = editor.press(pointer(from, modifiers))!;
    return {
      move: (to: At, held = modifiers) => gesture.move(pointer(to, held)),
      release: () => gesture.end(pointer(from)),
    };
  };
  const drag = (from: At, to: At, modifiers = {}) => {
    const gesture = hold(from, modifiers);
    gesture.move(to);
    gesture.release();
  };
  return {
    editor,
    model,
    host,
    pans,
    clipboard,
    hold,
    drag,
    click: (at: At, modifiers = {}) => drag(at, at, modifiers),
    press: (...names: string[]) => names.forEach((name) => editor.key(keyEvent(name))),
    key: (name: string, rest = {}) => editor.key(keyEvent(name, rest)),
    copy: () => editor.clipboard.copy(write),
    cut: () => editor.clipboard.copy(write, true),
    paste: () => editor.clipboard.paste(clipboard.text),
    hide: (...hiddenLayers: string[]) => model.set({ hiddenLayers }),
    text: () => settled(() => host.document.text),
    status: () => settled(() => describeStatus(model)),
    announcement: () => settled(() => announcements.at(-1)),
    problems: () => settled(() => editor.problems.list.take(Infinity).map((it) => it.message)),
  };
}
