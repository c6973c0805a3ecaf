import type { SavedPreview } from '../../messages';

/** The state is written out whole on each save, so only that of recent fields is kept. */
const MOST_ENTRIES = 100;

export interface StateApi {
  getState(): SavedPreview | undefined;
  setState(state: SavedPreview): void;
}

/** View state by file and key, in the place that VS Code keeps for a webview. */
export class SavedState {
  private readonly entries: Map<string, unknown>;
  private uri = '';

  constructor(private readonly api: StateApi) {
    this.entries = new Map(api.getState()?.entries);
  }

  open(uri: string): void {
    this.uri = uri;
    this.write();
  }

  load(uri: string, key: string): unknown {
    return this.entries.get(`${uri} ${key}`);
  }

  save(uri: string, key: string, value: unknown): void {
    const { entries } = this;
    entries.delete(`${uri} ${key}`);
    if (value !== undefined) entries.set(`${uri} ${key}`, value);
    for (const oldest of entries.keys()) if (entries.size > MOST_ENTRIES) entries.delete(oldest);
    this.write();
  }

  private write(): void {
    this.api.setState({ uri: this.uri, entries: [...this.entries] });
  }
}
