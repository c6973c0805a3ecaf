// Preloaded into a measured process and its children. At exit, each adds its peak bytes to a file.
import { appendFileSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function peakKibibytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  // On Linux, maxRSS starts from the size of the parent process.
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]);
}

if (isMainThread)
  process.on('exit', () => appendFileSync(process.env.PEAKS_FILE!, `${1024 * peakKibibytes()}\n`));
