import assert from 'node:assert/strict';
import { OPTIONS, parseLine, STATEMENTS, usagesOf } from '../../../core/syntax';

function statementsOf({ example }) {
  const statements = example.split('\n').map(parseLine);
  for (const statement of statements) assert.equal(statement.error?.message, undefined, example);
  return statements;
}

describe("the grammar's tables", () => {
  it('have an example that shows each statement', () => {
    for (const [kind, entry] of Object.entries(STATEMENTS)) {
      assert.equal(statementsOf(entry)[0].kind, kind);
    }
  });

  it('have an example that shows each option', () => {
    for (const [key, entry] of Object.entries(OPTIONS)) {
      assert.equal(statementsOf(entry)[0].options.at(-1).key, key);
    }
  });

  it('give the usage of a statement', () => {
    assert.equal(usagesOf('field'), 'field [NAME] [WIDTH HEIGHT]');
    assert.equal(usagesOf('exit'), 'exit X Y SIDE [LENGTH]');
  });
});
