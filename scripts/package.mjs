// Builds the release bundles and packs the .vsix. Arguments go to `vsce package`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { installDependencies } from './dependencies.mjs';
import { runNode } from './programs.mjs';

/** Relative links and pictures lead nowhere until the manifest names a repository. */
function writeReadmeWithoutRelativeLinks() {
  const readme = readFileSync('README.md', 'utf8')
    .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)\n?/g, '')
    .replace(/\[([^\]]*)\]\((?!https?:|#)[^)]*\)/g, '$1');
  writeFileSync('.cache/README.md', readme);
  return '.cache/README.md';
}

installDependencies();
mkdirSync('.cache', { recursive: true });

const { repository } = JSON.parse(readFileSync('package.json', 'utf8'));
const listing = repository
  ? ['--no-gitHubIssueLinking'] // `#3` is a rectangle's number.
  : ['--allow-missing-repository', '--readme-path', writeReadmeWithoutRelativeLinks()];
const vsce = ['node_modules/@vscode/vsce/vsce', 'package', '--no-dependencies', ...listing];

const packed =
  runNode('scripts/build.mjs', '--release') && runNode(...vsce, ...process.argv.slice(2));
process.exitCode = packed ? 0 : 1;
