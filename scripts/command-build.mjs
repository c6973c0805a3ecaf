// The command's part of the build.
export const commandBuild = {
  entryPoints: { cli: 'server/cli/main.ts', 'cli-worker': 'server/cli/pool/worker.ts' },
  supported: { 'dynamic-import': false },
};
