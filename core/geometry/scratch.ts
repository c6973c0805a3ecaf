interface ArrayType<T> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** Pages that are never touched cost nothing, and save growing again for the next slab. */
const HEADROOM = 1.25;

/** The last job's memory, until the collector wants it. */
let spare: WeakRef<Scratch> | undefined;

/**
 * Typed arrays that are used as a stack, and so over and over. Fresh memory costs several times
 * more than filling it, and is not in the processor's cache. An array starts with any contents.
 */
export class Scratch {
  private readonly buffers: ArrayBuffer[] = [];
  private used = 0;

  /** Runs a job with the memory that the last one used. A job may start another. */
  static lend<T>(job: (scratch: Scratch) => T): T {
    const kept = spare?.deref();
    const scratch = kept ?? new Scratch();
    if (!kept) spare = new WeakRef(scratch);
    return scratch.within(() => job(scratch));
  }

  /** The arrays that `job` takes are free again when it ends. */
  within<T>(job: () => T): T {
    const { used } = this;
    try {
      return job();
    } finally {
      this.used = used;
    }
  }

  take<T>(type: ArrayType<T>, length: number): T {
    const bytes = length * type.BYTES_PER_ELEMENT;
    const at = this.used++;
    if (at === this.buffers.length || this.buffers[at].byteLength < bytes) {
      this.buffers[at] = new ArrayBuffer(Math.ceil(bytes * HEADROOM));
    }
    return new type(this.buffers[at], 0, length);
  }
}
