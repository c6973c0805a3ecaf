// SARIF 2.1.0, which code scanning services read.
import {
  CODES,
  counted,
  withCommas,
  type Code,
  type Diagnostic,
  type Place,
} from '../../core/diagnostics';
import { version } from '../../package.json';
import { complain, stdout } from '../output';
import { uriOf } from '../paths';
import { printableJson } from '../printable';
import type { Report } from './report';
import { inWorkspace } from './workspace';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note' } as const;

type Level = (typeof LEVELS)[keyof typeof LEVELS];

/** GitHub refuses a whole run that has more. */
const MAX_RESULTS = 25_000;

/** It prints at the end, when it knows which results there is room for: the most severe. */
export function sarifReport(): Report {
  const kept: { level: Level; json: string }[] = [];
  const counts = { error: 0, warning: 0, note: 0 };
  let uri = '';
  return {
    startFile({ path }) {
      uri = uriOf(inWorkspace(path));
    },
    add(found) {
      const level = LEVELS[found.severity];
      if (counts[level]++ >= MAX_RESULTS) return;
      kept.push({ level, json: printableJson(resultOf(uri, found)) });
    },
    end() {
      const { error, warning, note } = counts;
      const room = {
        error: MAX_RESULTS,
        warning: MAX_RESULTS - error,
        note: MAX_RESULTS - error - warning,
      };
      const results = kept.filter(({ level }) => room[level]-- > 0).map(({ json }) => json);
      printLog(results, error + warning + note - results.length);
    },
  };
}

function printLog(results: readonly string[], leftOut: number): void {
  const rules = (Object.keys(CODES) as Code[]).map(ruleOf);
  const tool = JSON.stringify({ driver: { name: 'rects', version, rules } });
  stdout.write(`{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"tool":${tool},`);
  if (leftOut > 0) {
    const text = `SARIF leaves out ${counted(leftOut, 'diagnostic')}, since GitHub takes at most ${withCommas(MAX_RESULTS)}. --format json has them all.`;
    const toolExecutionNotifications = [{ level: 'warning', message: { text } }];
    const invocation = { executionSuccessful: true, toolExecutionNotifications };
    stdout.write(`"invocations":[${JSON.stringify(invocation)}],`);
    complain(text);
  }
  stdout.write('"columnKind":"utf16CodeUnits","results":[');
  results.forEach((json, at) => stdout.write(`${at > 0 ? ',' : ''}\n${json}`));
  stdout.write(']}]}\n');
}

function ruleOf(id: Code): object {
  const { meaning, severity } = CODES[id];
  const help = `${meaning} Open the file in an editor with Rects to see it in place, with any quick fixes. To leave it out of a check, add --ignore ${id}.`;
  return {
    id,
    shortDescription: { text: meaning },
    fullDescription: { text: `${meaning} Its code is ${id}, and its usual severity ${severity}.` },
    help: { text: help },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function resultOf(uri: string, found: Diagnostic): object {
  return {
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
