import { declaredName, meantKind, optionOf } from '../statements';
import type { Statement, StatementKind } from '../statements';

/** A longer chain of `from=` goes no further to the right. */
const DEEPEST_CHILD = 6;

/** Follows a file's statements, and says how many levels deep each one stands. */
export class Indentation {
  private inField = 0;
  private section: 'layer' | 'test' | undefined;
  private previous: StatementKind | undefined;
  private previousDepth = 0;
  /** The names of the last `rect` and of those that it stands under, outermost first. */
  private family: (string | undefined)[] = [];

  /** Undefined for a line that is not a statement. */
  depthOf(statement: Statement): number | undefined {
    const kind = meantKind(statement);
    if (!kind) return undefined;
    const depth = this.enter(kind, statement);
    [this.previous, this.previousDepth] = [kind, depth];
    return depth;
  }

  private enter(kind: StatementKind, statement: Statement): number {
    switch (kind) {
      case 'field':
      case 'files':
        [this.inField, this.section, this.family] = [1, undefined, []];
        return 0;
      case 'layer':
      case 'test':
        [this.section, this.family] = [kind, []];
        return this.inField;
      case 'rect':
        return this.inField + Number(this.section === 'layer') + this.generationOf(statement);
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

  /** A rectangle stands under the one that it is `from=`, if only that one's descendants are between them. */
  private generationOf(rect: Statement): number {
    const parent = optionOf(rect.options, 'from')?.value;
    const generation = parent === undefined ? 0 : this.family.lastIndexOf(parent) + 1;
    this.family.length = generation;
    this.family.push(declaredName(rect)?.value);
    return Math.min(generation, DEEPEST_CHILD);
  }
}
