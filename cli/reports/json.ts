import { toPlainDiagnostic } from '../../core/diagnostics';
import { stdout } from '../output';
import { printableJson } from '../printable';
import type { Report } from './report';

export function jsonReport(): Report {
  let files = 0;
  let diagnostics = 0;
  const OPENING = '{"files":[';
  return {
    startFile({ path }) {
      const before = files++ > 0 ? ']},' : OPENING;
      stdout.write(`${before}\n{"path":${printableJson(path)},"diagnostics":[`);
      diagnostics = 0;
    },
    add(found) {
      stdout.write(`${diagnostics++ > 0 ? ',' : ''}\n  ${printableJson(toPlainDiagnostic(found))}`);
    },
    end() {
      stdout.write(`${files > 0 ? ']}' : OPENING}]}\n`);
    },
  };
}
