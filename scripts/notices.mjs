import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const rule = '-'.repeat(80);

/** Returns the licence of each package that is bundled, according to these esbuild metafiles. */
export function thirdPartyNotices(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map(notice);
  return ['Rects includes the following third-party software.', ...notices].join(`\n\n${rule}\n`);
}

function notice(folder) {
  const read = (file) => readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, version, license, author, repository } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const pointer = `By ${author}. The package has no licence file: see ${repository}`;
  const texts = files.length > 0 ? files.map(read) : [pointer];
  return [`${name} ${version} (${license})\n${rule}`, ...texts].join('\n\n');
}
