// Preloaded into a measured process. At exit it writes its peak resident bytes to descriptor 3.
import { readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function peakKibibytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  // On Linux, maxRSS starts from the size of the parent process.
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]);
}

// In the command's child process, descriptor 3 is standard error.
if (isMainThread && !process.env.RECTS_SUPERVISED)
  process.on('exit', () => writeSync(3, String(1024 * peakKibibytes())));
