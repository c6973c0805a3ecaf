import type { SavedEntry, SavedPreview } from '../../messages';

/** The state is written out whole on each save, so only that of recent fields is kept. */
const MAX_ENTRIES = 100;

export interface StateApi {
  getState(): SavedPreview | undefined;
  setState(state: SavedPreview): void;
}

type Address = Omit<SavedEntry, 'value'>;

/** View state by file, field and key, in the place that VS Code keeps for a webview. */
export class SavedState {
  private entries: readonly SavedEntry[];
  private uri = '';

  constructor(private readonly api: StateApi) {
    this.entries = api.getState()?.entries ?? [];
  }

  open(uri: string): void {
    this.uri = uri;
    this.write(this.entries);
  }

  load(address: Address): unknown {
    return this.entries.findLast((entry) => isAt(entry, address))?.value;
  }

  save(address: Address, value: unknown): void {
    this.write([...this.entries.filter((entry) => !isAt(entry, address)), { ...address, value }]);
  }

  /** Hands a file's state to another, or with no other drops it. */
  moveFile(from: string, to: string | undefined): void {
    const others = this.entries.filter(({ uri }) => uri !== from && uri !== to);
    const own = this.entries.filter(({ uri }) => uri === from);
    this.write(to === undefined ? others : [...others, ...own.map((it) => ({ ...it, uri: to }))]);
  }

  /** Drops the state of each field that gets no number. */
  renumberFields(uri: string, numberAfter: (field: number) => number | undefined): void {
    this.write(
      this.entries.flatMap((entry) => {
        if (entry.uri !== uri || entry.field === undefined) return entry;
        const field = numberAfter(entry.field);
        return field === undefined ? [] : { ...entry, field };
      }),
    );
  }

  private write(entries: readonly SavedEntry[]): void {
    this.entries = entries.slice(-MAX_ENTRIES);
    this.api.setState({ uri: this.uri, entries: this.entries });
  }
}

function isAt(entry: SavedEntry, { uri, field, key }: Address): boolean {
  return entry.uri === uri && entry.field === field && entry.key === key;
}
