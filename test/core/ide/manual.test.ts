import assert from 'node:assert/strict';
import { OPTION_MANUAL, STATEMENT_MANUAL } from '../../../core/ide/manual';
import { parseLine } from '../../../core/syntax/parse-line';

function statementsOf({ example }) {
  const statements = example.split('\n').map(parseLine);
  for (const statement of statements) assert.equal(statement.error?.message, undefined, example);
  return statements;
}

describe("the manual's examples", () => {
  it('parse, and show their statement', () => {
    for (const [kind, entry] of Object.entries(STATEMENT_MANUAL)) {
      assert.equal(statementsOf(entry)[0].kind, kind);
    }
  });

  it('parse, and show their option', () => {
    for (const [key, entry] of Object.entries(OPTION_MANUAL)) {
      assert.equal(statementsOf(entry)[0].options.at(-1).key, key);
    }
  });
});
