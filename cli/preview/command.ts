import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { ancestorsOf, childOf, FileError, parentOf, pathWithin } from '../../core/project';
import { RULES_FILE_NAME } from '../../core/rules';
import { nodeFileSystem, toFileError, toProjectPath } from '../../node/file-system';
import { cannot, CannotRun } from '../exit';
import { complain, stdout } from '../output';
import { ServedFolder } from './served-folder';

interface PreviewFlags {
  readonly port?: number;
  readonly open: boolean;
}

const MAX_PORT = 65_535;

export function addPreview(program: Command): void {
  program
    .command('preview')
    .description('edit and preview your files in a browser page, which follows saves by any editor')
    .argument('[file-or-folder]', 'the file to open, or the folder to serve', '.')
    .option('--port <number>', 'listen on this port (default: any free one)', parsePort)
    .option('--no-open', 'only print the address, and do not open a browser')
    .action(servePreview);
}

/** Returns once it is listening. The server keeps the process alive. */
async function servePreview(argument: string, { port = 0, open }: PreviewFlags): Promise<void> {
  const { root, file } = await locate(argument).catch((error: unknown) => {
    throw cannot('read', argument, error);
  });
  const { PreviewServer } = await import('./server');
  const server = new PreviewServer(new ServedFolder(root), path.join(__dirname, 'playground'));
  const page = await server.listen(port).catch((error: unknown) => {
    throw new CannotRun(`cannot listen on port ${port}: ${toFileError(error).reason}.`);
  });
  const fragment = new URLSearchParams({ file: pathWithin(root, file ?? root) ?? '' });
  const address = file === undefined ? page : `${page}#${fragment.toString()}`;
  stdout.writeLine(`Serving ${path.normalize(root)} until you press Ctrl+C:`);
  stdout.writeLine(address);
  stdout.flush();

  const rulesFolder = await nearestRulesFolder(root);
  if (rulesFolder !== undefined && rulesFolder !== root) {
    const above = path.relative('.', rulesFolder) || '.';
    complain(
      `${RULES_FILE_NAME} in ${above} is outside this folder, and does not apply. To use it, preview that folder.`,
    );
  }
  if (open) await openInBrowser(address);
}

/** A file is served with the folder of its rules, or else with the working folder if it is in that. */
async function locate(argument: string): Promise<{ root: string; file?: string }> {
  const named = toProjectPath(argument);
  const stat = await nodeFileSystem.stat(named);
  if (!stat) throw FileError.missing();
  const real = await nodeFileSystem.realPath(named);
  if (stat.kind === 'folder') return { root: real };
  const folder = parentOf(real) ?? real;
  const working = await nodeFileSystem.realPath(toProjectPath('.'));
  const isInWorking = pathWithin(working, real) !== undefined;
  const rulesFolder = await nearestRulesFolder(folder);
  const isRulesAbove = rulesFolder !== undefined && pathWithin(rulesFolder, working) !== undefined;
  return { root: isInWorking && !isRulesAbove ? working : (rulesFolder ?? folder), file: real };
}

async function nearestRulesFolder(folder: string): Promise<string | undefined> {
  for (const candidate of [folder, ...ancestorsOf(folder)]) {
    const rules = childOf(candidate, RULES_FILE_NAME);
    if (await nodeFileSystem.stat(rules).catch(() => undefined)) return candidate;
  }
  return undefined;
}

async function openInBrowser(address: string): Promise<void> {
  const failed = (): void => complain('could not start a browser. Open the address yourself.');
  const { default: open } = await import('open');
  await open(address).then((child) => child.on('error', failed), failed);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${MAX_PORT}.`);
}
