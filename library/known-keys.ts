/** Throws for an unknown key, since a typo in an option would silently change the answer. */
export function checkKeys(what: string, given: unknown, known: readonly string[]): void {
  for (const [key, value] of entriesOf(what, given)) {
    if (value === undefined || known.includes(key)) continue;
    throw new TypeError(`${what} can have ${known.join(', ')}, but not ${key}.`);
  }
}

/** Throws for a string, a list or a `Map`, whose entries are not what their caller meant. */
export function entriesOf(what: string, given: unknown): [string, unknown][] {
  if (Object.prototype.toString.call(given) === '[object Object]') {
    return Object.entries(given as object);
  }
  throw new TypeError(`${what} must be a plain object.`);
}
