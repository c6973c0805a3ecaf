// GitHub Actions' workflow commands, which it shows as annotations on a pull request.
import path from 'node:path';
import { stdout } from '../output';
import type { Report } from './report';

const COMMANDS = { error: 'error', warning: 'warning', information: 'notice', hint: 'notice' };

export function githubReport(): Report {
  return {
    startFile: () => undefined,
    add(file, { severity, code, message, line, start, end }) {
      const properties = Object.entries({
        file: file.path.replaceAll(path.sep, '/'),
        line: line + 1,
        col: start + 1,
        endLine: line + 1,
        endColumn: end + 1,
        title: `rects ${code}`,
      }).map(([key, value]) => `${key}=${escape(String(value), /[%\r\n:,]/g)}`);
      stdout.write(
        `::${COMMANDS[severity]} ${properties.join(',')}::${escape(message, /[%\r\n]/g)}\n`,
      );
    },
    end(tally) {
      if (tally.files > 0) stdout.write(`${tally.summary()}\n`);
    },
  };
}

function escape(text: string, special: RegExp): string {
  return text.replace(special, encodeURIComponent);
}
