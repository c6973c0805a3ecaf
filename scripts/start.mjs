// Builds, and opens the samples in VS Code or code-server. With neither, it checks them here.
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { installDependencies } from './dependencies.mjs';
import { codeServerEnvironment, findProgram, runNode, runProgram } from './programs.mjs';

const samples = path.resolve('samples');

/** A development host runs the extension from the checkout, and installs nothing. */
function openInDesktop(code) {
  const args = ['--new-window', `--extensionDevelopmentPath=${process.cwd()}`];
  return runProgram(code, [...args, samples, path.join(samples, 'floor-plan.rects')]).status === 0;
}

/** The extension goes into a profile of its own, under .cache. */
function openInCodeServer(codeServer) {
  const profile = path.resolve('.cache/start');
  const vsix = path.resolve('.cache/start.vsix');
  const password = randomBytes(6).toString('hex');
  const folders = [
    `--user-data-dir=${profile}`,
    `--extensions-dir=${path.join(profile, 'extensions')}`,
    `--config=${path.join(profile, 'config.yaml')}`,
  ];
  const env = { ...codeServerEnvironment(codeServer), PASSWORD: password };
  const run = (...args) => runProgram(codeServer, [...folders, ...args], { env }).status === 0;

  const settings = { 'workbench.startupEditor': 'none', 'chat.disableAIFeatures': true };
  mkdirSync(path.join(profile, 'User'), { recursive: true });
  writeFileSync(path.join(profile, 'User/settings.json'), JSON.stringify(settings));
  if (!runNode('scripts/package.mjs', '--out', vsix)) return false;
  if (!run('--install-extension', vsix, '--force')) return false;
  console.log(`\nOpen the address below. The password is ${password}. Ctrl+C stops the editor.\n`);
  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-workspace-trust'];
  return run('--bind-addr=127.0.0.1:0', '--open', ...quiet, samples);
}

function checkInTerminal() {
  console.log('Neither `code` nor `code-server` is on the PATH, so the samples are checked here.');
  console.log('Some of them overlap on purpose.\n\n$ rects check samples');
  const { status } = runProgram(process.execPath, ['dist/cli.js', 'check', 'samples']);
  console.log(`
To see this as you type, with the preview, install the extension in VS Code:
  1. Run \`npm run package\`, which leaves a .vsix file in this folder.
  2. In VS Code, run "Extensions: Install from VSIX…" and pick that file.`);
  return status === 0 || status === 1; // 1 says that the command found something.
}

function showSamples() {
  const code = findProgram('code');
  if (code) return openInDesktop(code);
  const codeServer = findProgram('code-server');
  return codeServer ? openInCodeServer(codeServer) : checkInTerminal();
}

installDependencies();
process.exitCode = runNode('scripts/build.mjs') && showSamples() ? 0 : 1;
