// Writes library/api: all that the library exports, as declarations with no reference to the core.
// They are the types that the package ships, and a test checks them against the source.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';

const library = fileURLToPath(new URL('../library/', import.meta.url));
const HEADER = '// Made by `npm run api`. It lists the public API.';

const parse = (text) => ts.createSourceFile('', text, ts.ScriptTarget.Latest, true);
const read = (module) => readFileSync(`${library}${module}.ts`, 'utf8');
const nameOf = (statement) =>
  (statement.name ?? statement.declarationList?.declarations[0].name)?.text;

/** The declarations of the names that an entry's `export … from` lines list. */
function declarationsOf(entry) {
  return parse(read(entry)).statements.flatMap(({ exportClause, moduleSpecifier }) => {
    const names = exportClause.elements.map(({ name }) => name.text);
    if (names.length === 0) return [];
    const { outputText } = ts.transpileDeclaration(read(moduleSpecifier.text), {});
    const declarations = parse(outputText).statements.filter((it) => names.includes(nameOf(it)));
    const missing = names.find((name) => !declarations.some((it) => nameOf(it) === name));
    if (missing) throw new Error(`${moduleSpecifier.text} must declare ${missing} itself.`);
    return declarations;
  });
}

/** The text of each file of the report, by its path. */
export async function apiReport() {
  const [main, formats] = ['index', 'formats'].map(declarationsOf);
  const textOf = (statements) => statements.map((it) => it.getFullText().trim()).join('\n\n');
  const shared = [...new Set(main.map(nameOf))].filter((name) =>
    new RegExp(`(extends|[:<,]) ?(readonly )?${name}\\b`).test(textOf(formats)),
  );
  const texts = {
    index: textOf(main),
    formats: `import type { ${shared.join(', ')} } from './index.js';\n\n${textOf(formats)}`,
  };
  const report = {};
  for (const [entry, text] of Object.entries(texts)) {
    const filepath = `${library}api/${entry}.d.ts`;
    const options = { ...(await resolveConfig(filepath)), filepath };
    report[filepath] = await format(`${HEADER}\n\n${text}`, options);
  }
  return report;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  void apiReport().then((report) => Object.entries(report).forEach((it) => writeFileSync(...it)));
}
