import { RectsDocument, type Document } from '../../core/document';
import type { Diagnostic } from '../../core/diagnostics';
import type { MatchedWords } from '../../core/formats';
import { diagnosticsToShow } from '../../core/ide';
import { isRulesFile, Rules, RuleUsage } from '../../core/rules';
import { Queue } from '../../core/tasks';
import type { CheckSummary } from '../../protocol';
import { readRuled, unreadable } from '../ruled/reading';
import type { Ruling } from './rules-lookup';
import { atOrIn, folderOf } from './uris';
import type { SavedChange, Workspace } from './workspace';

/** So many files are asked for at once, since each is a round trip to the editor. */
const FILES_AT_ONCE = 8;

/** What a check needs of the rest of the server. */
export interface CheckHost {
  /** The text of a file that is open, saved or not. */
  openTextOf(uri: string): string | undefined;
  verdictsOf(document: Document, signal: AbortSignal): Promise<Diagnostic[]>;
  /** Shows a file's diagnostics. One that is open shows those of its newest text. */
  show(uri: string, diagnostics: readonly Diagnostic[]): void;
}

/** What is kept of a file, to know when to check it again and which rules it used. */
interface Checked {
  readonly hasDiagnostics: boolean;
  readonly neighbours?: readonly string[];
  readonly ruling?: Ruling;
  readonly matched?: MatchedWords;
}

const isRects = (uri: string): boolean => /\.rects$/i.test(uri);

/** Checks every `.rects` file and every ruled file, and keeps their diagnostics up as they are saved. */
export class WorkspaceCheck {
  private readonly checked = new Map<string, Checked>();
  private readonly unused = new Map<string, { text: string; diagnostics: Diagnostic[] }>();
  /** Only when no file was passed over can a rule be called unused. */
  private isComplete = false;
  private current = new AbortController();
  private readonly queue = new Queue();

  constructor(
    private readonly workspace: Workspace,
    private readonly host: CheckHost,
  ) {}

  /** It takes over from a check that is under way. */
  run(cancel: AbortSignal, onProgress: (summary: CheckSummary) => void): Promise<CheckSummary> {
    this.current.abort();
    this.current = new AbortController();
    const { current } = this;
    const { signal } = current;
    if (cancel.aborted) current.abort();
    cancel.addEventListener('abort', () => current.abort());
    return this.queue.run(async () => {
      this.workspace.forget();
      const files = await this.wantedAmong(await this.workspace.list());
      const wanted = new Set(files);
      for (const uri of this.checked.keys()) if (!wanted.has(uri)) this.drop(uri);

      const summary = { files: files.length, checked: 0, withDiagnostics: 0 };
      this.isComplete = true;
      await this.checkAll(files, signal, (hasDiagnostics) => {
        summary.checked++;
        summary.withDiagnostics += Number(hasDiagnostics);
        onProgress(summary);
      });
      return summary;
    });
  }

  /** Checks again the files that a change bears on, and those that are new or newly named. */
  follow({ touches, rulesFiles, created }: SavedChange): Promise<void> {
    return this.queue.run(async () => {
      if (this.checked.size === 0) return;
      const folders = rulesFiles.map(folderOf);
      const isRuledAnew = atOrIn(folders);
      const known = [...this.checked]
        .filter(
          ([uri, { neighbours }]) => touches(uri) || isRuledAnew(uri) || neighbours?.some(touches),
        )
        .map(([uri]) => uri);
      const listed = await Promise.all(
        [...folders, ...created].map((it) => this.workspace.list(it)),
      );
      const files = new Set([...known, ...(await this.wantedAmong(listed.flat()))]);
      // Which of their rules are used may change with them.
      for (const uri of [...files]) {
        const ruling = (await this.workspace.rules.rulingOf(uri)) ?? this.checked.get(uri)?.ruling;
        if (ruling) files.add(ruling.rulesFile.uri);
      }
      if (this.current.signal.aborted) this.current = new AbortController();
      await this.checkAll([...files], this.current.signal);
    });
  }

  /** The `unused-rule` warnings of a `rules.rects`, if it was checked with this very text. */
  unusedRulesOf(uri: string, text: string): Diagnostic[] {
    const known = this.unused.get(uri);
    return known?.text === text ? known.diagnostics : [];
  }

  private async wantedAmong(files: readonly string[]): Promise<string[]> {
    const wanted: string[] = [];
    for (const uri of files.toSorted()) {
      if (isRects(uri) || (await this.workspace.rules.rulingOf(uri))) wanted.push(uri);
    }
    return wanted;
  }

  /** Rules come last, when it is known what they matched. */
  private async checkAll(
    files: readonly string[],
    signal: AbortSignal,
    onChecked?: (hasDiagnostics: boolean) => void,
  ): Promise<void> {
    for (const group of [files.filter((it) => !isRulesFile(it)), files.filter(isRulesFile)]) {
      const waiting = group.values();
      const work = async (): Promise<void> => {
        for (const uri of waiting) {
          await this.check(uri, signal);
          if (signal.aborted) return;
          onChecked?.(this.checked.get(uri)?.hasDiagnostics ?? false);
        }
      };
      await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
      if (signal.aborted) {
        this.isComplete = false;
        return;
      }
    }
  }

  private async check(uri: string, signal: AbortSignal): Promise<void> {
    const ruling = await this.workspace.rules.rulingOf(uri);
    const saved = (ruling ?? isRects(uri)) && (await this.workspace.read(uri));
    if (!saved || ('refusal' in saved && saved.isMissing)) {
      this.drop(uri);
    } else if ('refusal' in saved) {
      this.record(uri, [unreadable(saved.refusal)], { ruling });
    } else {
      const text = this.host.openTextOf(uri) ?? saved.text;
      await (ruling
        ? this.checkRuled(uri, text, ruling, signal)
        : this.checkRects(uri, text, signal));
    }
  }

  private async checkRects(uri: string, text: string, signal: AbortSignal): Promise<void> {
    const document = RectsDocument.parse(text, { isRulesFile: isRulesFile(uri) });
    const ofRules = isRulesFile(uri) ? this.checkRules(uri, text, Rules.of(document)) : [];
    const verdicts = await this.host.verdictsOf(document, signal);
    this.record(uri, diagnosticsToShow(document, 0, [...verdicts, ...ofRules]), {});
  }

  private checkRules(uri: string, text: string, rules: Rules): Diagnostic[] {
    const usage = new RuleUsage(rules);
    for (const { ruling, matched } of this.checked.values()) {
      if (ruling?.rulesFile.uri === uri) usage.add(ruling.path, matched);
    }
    const diagnostics = this.isComplete ? usage.diagnostics() : [];
    this.unused.set(uri, { text, diagnostics });
    return [...rules.valueErrors, ...diagnostics];
  }

  private async checkRuled(
    uri: string,
    text: string,
    ruling: Ruling,
    signal: AbortSignal,
  ): Promise<void> {
    const { document, refusal, neighbours } = await readRuled(this.workspace, uri, text, ruling);
    const diagnostics = document
      ? diagnosticsToShow(document, 0, await this.host.verdictsOf(document, signal))
      : [refusal];
    this.record(uri, diagnostics, { ruling, neighbours, matched: document?.matchedWords });
  }

  private record(
    uri: string,
    diagnostics: readonly Diagnostic[],
    more: Omit<Checked, 'hasDiagnostics'>,
  ): void {
    const hasDiagnostics = diagnostics.some(
      ({ severity }) => severity === 'error' || severity === 'warning',
    );
    this.checked.set(uri, { ...more, hasDiagnostics });
    this.host.show(uri, diagnostics);
  }

  private drop(uri: string): void {
    this.unused.delete(uri);
    if (this.checked.delete(uri)) this.host.show(uri, []);
  }
}
