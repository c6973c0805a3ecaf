/** Skips a test, or from a `before` hook its suite, and says why. In CI it fails instead. */
export function skipForLackOf(what, context): never {
  if (process.env.CI) throw new Error(`These tests need ${what}, and CI may not skip them.`);
  console.warn(`\n  SKIPPED: these tests need ${what}. See docs/internals/contributing.md.\n`);
  return context.skip();
}
