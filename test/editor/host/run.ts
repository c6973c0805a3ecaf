import { renameSync, writeFileSync } from 'node:fs';
import Mocha from 'mocha';

/** VS Code calls this in the extension host. The outcomes go to a file, for the launcher. */
export async function run() {
  const mocha = new Mocha({ timeout: 45_000, reporter: Mocha.reporters.Base });
  mocha.suite.emit('pre-require', globalThis, 'extension', mocha);
  await import('./extension');

  const outcomes: { title: string; failure?: string }[] = [];
  await new Promise((resolve) =>
    mocha
      .run(resolve)
      .on('pass', ({ title }) => outcomes.push({ title }))
      .on('fail', ({ title }, error) => outcomes.push({ title, failure: error.stack })),
  );
  const report = process.env.RECTS_TEST_REPORT!;
  writeFileSync(`${report}.part`, JSON.stringify(outcomes));
  renameSync(`${report}.part`, report);
}
