import { listIn } from '../../geometry';

/**
 * Tracks which owners of a `NumberGraph` are invalid: those with an error, and all that refer to
 * one, directly or not. Only the first get a message, so that one typo is one error.
 */
export class ErrorPropagation {
  /** 1 for each invalid owner. */
  readonly isInvalid: Uint8Array;
  /** The reverse of `references`. It is built only once something is invalid. */
  private dependents: Map<number, number[]> | undefined;

  /** `references` has flat pairs of an owner and an owner that it refers to. */
  constructor(
    ownerCount: number,
    private readonly references: readonly number[],
  ) {
    this.isInvalid = new Uint8Array(ownerCount);
  }

  /** Marks an owner, and all that depend on it. */
  invalidate(first: number): void {
    const { isInvalid } = this;
    if (isInvalid[first]) return;
    const dependents = (this.dependents ??= this.findDependents());
    isInvalid[first] = 1;
    const waiting = [first];
    for (let owner = waiting.pop(); owner !== undefined; owner = waiting.pop()) {
      for (const other of dependents.get(owner) ?? []) {
        if (isInvalid[other]) continue;
        isInvalid[other] = 1;
        waiting.push(other);
      }
    }
  }

  private findDependents(): Map<number, number[]> {
    const { references } = this;
    const dependents = new Map<number, number[]>();
    for (let at = 0; at < references.length; at += 2) {
      listIn(dependents, references[at + 1]).push(references[at]);
    }
    return dependents;
  }
}
