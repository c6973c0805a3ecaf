import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createRegistry } from 'vscode-tmgrammar-test/dist/common';
import { parseGrammarTestCase, runGrammarTestCase } from 'vscode-tmgrammar-test/dist/unit/index';
import { FUNCTION_NAMES, KEYWORDS, MEASURES, OPTIONS, STATEMENTS } from '../../core/syntax';
import { isFixedWord } from '../../core/syntax';

describe('the TextMate grammar', () => {
  let registry, grammar;
  before(async () => {
    const file = path.join(__dirname, '../../syntaxes/rects.tmLanguage.json');
    registry = createRegistry([{ path: file, scopeName: 'source.rects' }]);
    grammar = await registry.loadGrammar('source.rects');
  });

  /** Asserts that the word between « and » is one token, with this scope. */
  function colours(marked: string, scope: RegExp) {
    const { tokens } = grammar.tokenizeLine(marked.replace(/[«»]/g, ''), null);
    const token = tokens.find(({ startIndex }) => startIndex === marked.indexOf('«'));
    assert.equal(token?.endIndex, marked.indexOf('»') - 1, marked);
    assert.match(token.scopes.at(-1), scope, marked);
  }

  for (const name of readdirSync(`${__dirname}/fixtures`)) {
    it(`gives the scopes that ${name} marks`, async () => {
      const marked = parseGrammarTestCase(readFileSync(`${__dirname}/fixtures/${name}`, 'utf8'));
      assert.deepEqual(await runGrammarTestCase(registry, marked), []);
    });
  }

  it("colours the fixed words of every form in the parser's table", () => {
    const sampleOf = ({ words, names }) => (names ? 'a' : words ? Object.keys(words)[0] : '1');
    for (const keyword of KEYWORDS) {
      for (const { parameters } of STATEMENTS[keyword].forms) {
        const words = parameters.map(sampleOf);
        colours(`«${keyword}» ${words.join(' ')}`, /^(keyword|storage)\./);
        parameters.forEach((parameter, at) => {
          if (!parameter.words || parameter.names) return;
          const scope = isFixedWord(parameter) ? /^keyword\./ : /^support\.constant\./;
          colours(`${keyword} ${words.with(at, `«${words[at]}»`).join(' ')}`, scope);
        });
      }
    }
  });

  it('colours every option, and its fixed values', () => {
    for (const keyword of KEYWORDS) {
      for (const key of STATEMENTS[keyword].options) {
        colours(`${keyword} a «${key}»=1`, /^entity\.other\.attribute-name\./);
        for (const value of Object.keys(OPTIONS[key].value.words ?? {})) {
          colours(`${keyword} a ${key}=«${value}»`, /^support\.constant\./);
        }
      }
    }
  });

  it('colours every function and measure', () => {
    for (const name of FUNCTION_NAMES) colours(`rect («${name}»(1))`, /^support\.function\./);
    for (const name of MEASURES) colours(`let a = b.«${name}»`, /^variable\.other\.property\./);
  });
});
