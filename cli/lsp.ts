import { createRequire } from 'node:module';
import type { Command } from 'commander';

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('run the language server on standard input and output')
    .option('--stdio', 'accepted for the editors that pass it')
    .option('--clientProcessId <id>', 'end when this process does')
    .action(() => {
      // The server is a bundle of its own, so that no other command pays for loading it.
      // It reads its transport and the client's id from the arguments.
      process.argv.push('--stdio');
      createRequire(__filename)('./server.js');
    });
}
