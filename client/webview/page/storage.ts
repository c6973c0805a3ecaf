/** Stores JSON values in `localStorage`, or in memory if the browser refuses. */
export class BrowserStorage {
  /** False once the browser has refused to store something. */
  isLasting = true;
  private readonly refused = new Map<string, unknown>();

  constructor() {
    this.save('rects probe', undefined);
  }

  load(key: string): unknown {
    if (this.refused.has(key)) return this.refused.get(key);
    try {
      return JSON.parse(localStorage.getItem(key) ?? '');
    } catch {
      return undefined;
    }
  }

  save(key: string, value: unknown): void {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      this.refused.delete(key);
    } catch {
      this.refused.set(key, value);
      this.isLasting = false;
    }
  }
}
