// GitHub Actions' workflow commands, which it shows as annotations on a pull request.
import { toPlainDiagnostic } from '../../core/diagnostics';
import { stdout } from '../output';
import { withSlashes } from '../paths';
import { printable } from '../printable';
import type { Report } from './report';
import { inWorkspace } from './workspace';

const COMMANDS = { error: 'error', warning: 'warning', information: 'notice', hint: 'notice' };

export function githubReport(): Report {
  let file = '';
  return {
    startFile({ path }) {
      file = withSlashes(inWorkspace(path));
    },
    add(found) {
      const { severity, code, message, line, column, endLine, endColumn } =
        toPlainDiagnostic(found);
      const place = { file, line, col: column, endLine, endColumn, title: `rects ${code}` };
      const properties = Object.entries(place).map(
        ([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
      );
      // Only ten of a kind become annotations, and the log shows the message alone.
      const text = printable(`${file}:${line}:${column}: ${message}`).replaceAll('%', '%25');
      stdout.writeLine(`::${COMMANDS[severity]} ${properties.join(',')}::${text}`);
    },
    end(tally) {
      if (tally.files > 0) stdout.writeLine(tally.summary());
    },
  };
}
