import { stdout } from '../output';
import type { Report } from './report';

export function jsonReport(): Report {
  let files = 0;
  let diagnostics = 0;
  stdout.write('{"files":[');
  return {
    startFile({ path }) {
      stdout.write(`${files++ > 0 ? ']},' : ''}\n{"path":${JSON.stringify(path)},"diagnostics":[`);
      diagnostics = 0;
    },
    add(_file, { code, severity, message, line, start, end }) {
      const place = { line: line + 1, column: start + 1, endLine: line + 1, endColumn: end + 1 };
      const diagnostic = JSON.stringify({ code, severity, message, ...place });
      stdout.write(`${diagnostics++ > 0 ? ',' : ''}\n  ${diagnostic}`);
    },
    end() {
      stdout.write(`${files > 0 ? ']}' : ''}]}\n`);
    },
  };
}
