import type { StatementKind } from '../statements';

/** Follows a file's statements, and says how many levels deep each one stands. */
export class Indentation {
  private inField = 0;
  private section: 'layer' | 'test' | undefined;
  private previous: StatementKind | undefined;
  private previousDepth = 0;

  depthOf(kind: StatementKind): number {
    const depth = this.enter(kind);
    [this.previous, this.previousDepth] = [kind, depth];
    return depth;
  }

  private enter(kind: StatementKind): number {
    switch (kind) {
      case 'field':
      case 'files':
        [this.inField, this.section] = [1, undefined];
        return 0;
      case 'layer':
      case 'test':
        this.section = kind;
        return this.inField;
      case 'rect':
        return this.inField + Number(this.section === 'layer');
      case 'move':
      case 'expect':
        return this.inField + Number(this.section === 'test');
      case 'row':
        return this.previous === 'expect' || this.previous === 'row'
          ? this.previousDepth
          : this.inField;
      default:
        return this.inField;
    }
  }
}
