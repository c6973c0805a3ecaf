import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { cliPath, root } from './cli';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
};

/** Serves the built playground below a path, as a static host does. */
export async function serveSite() {
  const requests: string[] = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const name = url.replace('/site/', '') || 'index.html';
    try {
      const body = readFileSync(path.join(root, 'dist/playground', path.basename(name)));
      response.writeHead(200, { 'Content-Type': TYPES[path.extname(name)] }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/site/`;
  return { address, requests, close: () => server.close().closeAllConnections() };
}

export async function addressPrintedBy(child) {
  for await (const line of createInterface(child.stdout))
    if (line.startsWith('http://')) return line;
  throw new Error('rects preview printed no address.');
}

/** Runs `rects preview` until `stop` is called. */
export async function startPreview(cwd: string, args: string[] = [], command = cliPath) {
  const child = spawn(process.execPath, [command, 'preview', '--no-open', ...args], { cwd });
  const exit = once(child, 'exit');
  const stop = () => (child.kill(), exit);
  return { address: await addressPrintedBy(child), child, stop };
}
