// SARIF 2.1.0, which code scanning services read.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { CODES, type Code } from '../../../core/findings/codes';
import type { Place } from '../../../core/findings/finding';
import { version } from '../../../package.json';
import { stdout } from '../output';
import type { Report } from './report';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note' };

export function sarifReport(): Report {
  const rules = (Object.keys(CODES) as Code[]).map((id) => ({
    id,
    shortDescription: { text: CODES[id].meaning },
    defaultConfiguration: { level: LEVELS[CODES[id].severity] },
  }));
  const tool = JSON.stringify({ driver: { name: 'rects', version, rules } });
  stdout.write(`{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"tool":${tool},`);
  stdout.write('"columnKind":"utf16CodeUnits","results":[');
  let results = 0;
  let uri = '';
  return {
    startFile(file) {
      uri = uriOf(file.path);
    },
    add(_file, found) {
      const result = {
        ruleId: found.code,
        level: LEVELS[found.severity],
        message: messageOf(found.message),
        locations: [locationOf(uri, found)],
        relatedLocations: found.related?.map((related, id) => ({
          id,
          ...locationOf(uri, related),
          message: messageOf(related.message),
        })),
      };
      stdout.write(`${results++ > 0 ? ',' : ''}\n${JSON.stringify(result)}`);
    },
    end() {
      stdout.write(']}]}\n');
    },
  };
}

function uriOf(file: string): string {
  if (path.isAbsolute(file)) return pathToFileURL(file).href;
  return path.normalize(file).split(path.sep).map(encodeURIComponent).join('/');
}

/** In SARIF, `[x](y)` is a link and `{0}` a placeholder, but a name is only ever text. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function locationOf(uri: string, { line, start, end }: Place): object {
  const region = {
    startLine: line + 1,
    startColumn: start + 1,
    endLine: line + 1,
    endColumn: end + 1,
  };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}
