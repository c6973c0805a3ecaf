// The page's state: which file is shown, and how the editor, the preview and the store stay in step.
import type { Command, WorkspaceEdit } from 'vscode-languageserver-types';
import { LENS_COMMANDS } from '../../core/ide';
import {
  asFileError,
  childOf,
  decodeText,
  FileError,
  nameOf,
  pathWithin,
} from '../../core/project';
import { isRectsFile } from '../../core/rules';
import { Queue } from '../../core/tasks';
import { pathOfUri, uriOfPath } from '../../protocol';
import type { RangeEdit } from '../messages';
import { TextEditor } from './editor/text-editor';
import type { FileGroup, FileStore } from './files/store';
import { TextBuffer } from './files/text-buffer';
import { editsByFile, type LanguageServer } from './language-server';
import { createPreviewPane, type PreviewPane } from './preview-pane';

/** The protocol's `FileChangeType`. The server treats all three alike. */
const FILE_CHANGED = 2;

export interface Notice {
  readonly text: string;
  /** `conflict`: the stored file is newer than the edited one, and the user must choose. */
  readonly kind: 'info' | 'error' | 'conflict';
}

export class Session {
  readonly editor: TextEditor;
  readonly preview: PreviewPane;
  readonly listeners = new Set<() => void>();
  current = new TextBuffer('', '');
  groups: readonly FileGroup[] = [];
  notice: Notice | undefined;
  /** A narrow page has room for only one of them. */
  frontPane: 'text' | 'preview' = 'preview';
  /** The shown file, and those that were left with unsaved changes. */
  private readonly buffers = new Map<string, TextBuffer>();
  /** Reads and writes take turns, so that none acts on a stale text. */
  private readonly queue = new Queue();

  constructor(
    readonly store: FileStore,
    readonly server: LanguageServer,
  ) {
    this.preview = createPreviewPane(server.connection, store, (path) => this.open(path));
    this.editor = new TextEditor(server, {
      changed: (changes, isReload) => this.didEdit(changes, isReload),
      cursorsMoved: (lines) => this.preview.bridge.moveCursors(lines),
      updated: () => this.update(),
      run: (command) => this.run(command),
    });
    store.watch({
      changed: (path) => void this.didChangeOutside(path),
      connectionLost: () =>
        this.showNotice(
          'error',
          'rects preview has stopped, so nothing can be saved. Download your changes.',
        ),
    });
  }

  get unsavedPaths(): string[] {
    return [...this.buffers.values()].filter((it) => it.isDirty).map((it) => it.path);
  }

  showNotice(kind: Notice['kind'], text: string): void {
    this.notice = { kind, text };
    this.update();
  }

  dismissNotice(): void {
    this.notice = undefined;
    this.update();
  }

  bringToFront(pane: Session['frontPane']): void {
    this.frontPane = pane;
    this.update();
  }

  /** Resolves to false, with a notice, if the file cannot be read. */
  open(path: string): Promise<boolean> {
    return this.attempt('open', path, async () => {
      const stored = await this.read(path);
      const buffer =
        this.buffers.get(path) ?? (stored === undefined ? undefined : new TextBuffer(path, stored));
      if (!buffer) throw FileError.missing();
      this.show(buffer);
      this.reconcile(stored);
    });
  }

  /** Shows a text as a file, under a name that replaces nothing: `plan.rects`, or `plan-2.rects`. */
  create(fileName: string, text: string): Promise<boolean> {
    return this.attempt('save', fileName, async () => {
      const [, stem, extension] = /^(.*?)(\.\w+)?$/s.exec(fileName.replace(/[/\\]/g, '-')) ?? [];
      for (let copy = 1; ; copy++) {
        const path = childOf(
          this.store.root,
          `${stem}${copy === 1 ? '' : `-${copy}`}${extension || ''}`,
        );
        const stored = await this.read(path);
        if ((this.buffers.get(path)?.text ?? stored ?? text) !== text) continue;
        const buffer = this.buffers.get(path) ?? new TextBuffer(path, stored);
        buffer.reset(text);
        this.show(buffer);
        if (this.store.savesEachEdit) await this.write(buffer);
        return;
      }
    });
  }

  save(): Promise<boolean> {
    const buffer = this.current;
    return this.attempt('save', buffer.path, () => this.write(buffer));
  }

  /** Replaces the user's changes with the stored text. Undo brings them back. */
  revert(): Promise<boolean> {
    return this.attempt('open', this.current.path, async () => {
      const stored = await this.read(this.current.path);
      if (stored === undefined) throw FileError.missing();
      this.load(stored);
    });
  }

  /** A fix for a map may edit its rules or the baseline. Those are saved at once. */
  async apply(edit: WorkspaceEdit): Promise<void> {
    for (const [uri, edits] of editsByFile(edit)) {
      const [path, changes] = [
        pathOfUri(uri),
        edits.map(({ range, newText }) => ({ range, text: newText })),
      ];
      if (path === this.current.path) this.editor.edit(changes);
      else await this.attempt('change', path, () => this.editStored(path, changes));
    }
  }

  /** Call it when a file has changed by any means but a save. */
  async didChangeOutside(path: string): Promise<void> {
    this.reportToServer(path);
    await this.attempt('read', path, async () => {
      const shown = this.current.path;
      if (pathWithin(path, shown) !== undefined) this.reconcile(await this.read(shown));
      await this.listFiles();
    });
  }

  async listFiles(): Promise<void> {
    this.groups = await this.store.groups();
    this.update();
  }

  private show(buffer: TextBuffer): void {
    if (!this.current.isDirty) this.buffers.delete(this.current.path);
    this.buffers.set(buffer.path, (this.current = buffer));
    this.notice = undefined;
    const { editor } = this;
    editor.show(buffer.path, buffer.editorText);
    // The client opens the document in a microtask, and the preview's requests must follow that.
    queueMicrotask(() =>
      this.preview.bridge.show({
        uri: editor.uri,
        isRects: isRectsFile(buffer.path),
        get version() {
          return editor.version;
        },
        getText: () => buffer.editorText,
        edit(edits) {
          editor.edit(edits);
          return Promise.resolve(true);
        },
        history: (step) => Promise.resolve(editor.step(step)),
        save: () => void this.save(),
        reveal: (line, character) => editor.reveal(line, character),
      }),
    );
    const file = pathWithin(this.store.root, buffer.path) ?? '';
    history.replaceState(null, '', `#${new URLSearchParams({ file }).toString()}`);
  }

  private didEdit(changes: readonly RangeEdit[], isReload: boolean): void {
    // The last comes first, so that each applies to the text that the one before it left.
    this.preview.bridge.didChange(changes.toReversed());
    if (isReload) return;
    this.current.apply(changes);
    if (this.notice?.kind === 'info') this.notice = undefined;
    if (this.store.savesEachEdit) void this.save();
  }

  /** Follows the stored text of the shown file, unless that would lose the user's changes. */
  private reconcile(stored: string | undefined): void {
    const { current } = this;
    if (stored === current.saved) {
      if (this.notice?.kind === 'conflict' || current.isMissing) this.notice = undefined;
    } else if (stored === undefined) {
      this.showNotice(
        'error',
        `${nameOf(current.path)} has been deleted or moved. Saving writes it again.`,
      );
    } else if (current.isDirty && stored !== current.text) {
      this.showConflict(current);
    } else {
      this.load(stored);
    }
    current.isMissing = stored === undefined && current.saved !== undefined;
  }

  private load(stored: string): void {
    const { current } = this;
    current.reset(stored);
    [current.saved, current.isMissing, this.notice] = [stored, false, undefined];
    this.editor.reload(current.editorText);
  }

  private async write(buffer: TextBuffer): Promise<void> {
    const { path, text, saved, isMissing } = buffer;
    if (text === saved && !isMissing) return;
    const isWritten = await this.store.write(path, {
      text,
      expected: isMissing ? undefined : saved,
    });
    if (!isWritten) {
      this.showConflict(buffer);
      return;
    }
    [buffer.saved, buffer.isMissing] = [text, false];
    if (this.notice?.kind === 'error') this.notice = undefined;
    this.reportToServer(path);
    await this.listFiles();
  }

  private async editStored(path: string, changes: readonly RangeEdit[]): Promise<void> {
    if (this.unsavedPaths.includes(path))
      throw new FileError('it has unsaved changes. Save it first');
    const buffer = new TextBuffer(path, await this.read(path));
    buffer.apply(changes);
    if (!(await this.store.write(path, { text: buffer.text, expected: buffer.saved }))) {
      throw new FileError('another program has just changed it');
    }
    this.reportToServer(path);
    this.showNotice('info', `Changed and saved ${nameOf(path)}.`);
    await this.listFiles();
  }

  private showConflict({ path }: TextBuffer): void {
    this.showNotice(
      'conflict',
      `${nameOf(path)} was changed elsewhere while you edited it, so your changes are not saved.`,
    );
  }

  private async read(path: string): Promise<string | undefined> {
    return (await this.store.stat(path)) && decodeText(await this.store.readBytes(path));
  }

  private reportToServer(path: string): void {
    const changes = [{ uri: uriOfPath(path), type: FILE_CHANGED }];
    void this.server.connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
  }

  private run({ command, arguments: args = [] }: Command): void {
    const action = (['play', 'showSolution'] as const).find((it) => LENS_COMMANDS[it] === command);
    if (!action) {
      void this.server.connection.sendRequest('workspace/executeCommand', {
        command,
        arguments: args,
      });
      return;
    }
    this.preview.bridge.order({ action, field: Number(args[1]) });
    this.bringToFront('preview');
    requestAnimationFrame(() => this.preview.frame.focus());
  }

  private attempt(verb: string, path: string, work: () => Promise<void>): Promise<boolean> {
    return this.queue.run(async () => {
      const error = await work().catch(asFileError);
      if (error) this.showNotice('error', `Cannot ${verb} ${nameOf(path)}: ${error.reason}.`);
      else this.update();
      return !error;
    });
  }

  private update(): void {
    for (const listener of this.listeners) listener();
  }
}
