/** Runs asynchronous jobs one at a time, in order. A job that fails does not stop the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(job: () => Result | PromiseLike<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
