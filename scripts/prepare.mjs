// npm runs this to build the package, also when it installs it from a git URL. For a global install,
// which is how pre-commit does it, npm leaves out the tools that the build needs.
import { existsSync } from 'node:fs';
import { installDependencies } from './dependencies.mjs';
import { runNode } from './programs.mjs';

if (!existsSync('node_modules/esbuild')) installDependencies();
process.exitCode = runNode('scripts/build.mjs', '--release') ? 0 : 1;
