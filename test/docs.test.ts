// Runs every example in the manual, and holds its tables and links to the code.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { CODES } from '../core/diagnostics/codes';
import { KEYWORDS, OPTION_ONLY } from '../core/syntax/grammar';
import { folderWith, root, runRects } from './support/cli';
import { blocksOf } from './support/manual';

const read = (file) => readFileSync(path.join(root, file), 'utf8');
const pagesIn = (folder) =>
  readdirSync(path.join(root, folder))
    .filter((it) => it.endsWith('.md'))
    .map((it) => path.posix.join(folder, it));
const pages = [
  ...pagesIn('.'),
  ...['guide', 'reference', 'internals'].flatMap((it) => pagesIn(`docs/${it}`)),
];

describe('the manual', () => {
  // A whole file. A comment such as `// warning overlap` announces each error and warning.
  for (const { where, text } of pages.flatMap((page) => blocksOf(page, 'rects'))) {
    it(`has the diagnostics that it announces at ${where}`, async () => {
      const announced = text.split('\n').flatMap((line, at) => {
        const diagnostic = /\/\/ ((?:error|warning) [\w-]+)/.exec(line);
        return diagnostic ? `${at + 1} ${diagnostic[1]}` : [];
      });
      const name = /^files /m.test(text) ? 'rules.rects' : 'example.rects';
      const cwd = folderWith({ [name]: text });
      const args = ['check', name, '--format', 'json', '--ignore', 'unused-rule'];
      const [{ diagnostics }] = JSON.parse((await runRects(args, { cwd })).stdout).files;
      const found = diagnostics.filter(
        ({ severity }) => severity === 'error' || severity === 'warning',
      );
      assert.deepEqual(
        found.map((it) => `${it.line} ${it.severity} ${it.code}`),
        announced,
      );
    });
  }

  // Commands with their output, in which a line of `…` stands for any lines.
  for (const { where, text } of pages.flatMap((page) => blocksOf(page, 'console'))) {
    it(`shows what the command prints at ${where}`, async () => {
      const runs = text.split(/^\$ rects /m);
      assert.equal(runs.shift(), '');
      for (const run of runs) {
        const [command, ...shown] = run.split(/(?<=\n)/);
        const { stdout, stderr } = await runRects(command.trim().split(' '));
        const pattern = shown.map((line) =>
          line.trim() === '…' ? '[^]*' : line.replace(/[^\w\s]/g, (it) => `\\${it}`),
        );
        assert.match(stdout + stderr, new RegExp(`^${pattern.join('')}$`));
      }
    });
  }

  it('lists every diagnostic code, with its severity and meaning', () => {
    const rows = [
      ...read('docs/reference/diagnostics.md').matchAll(/^\| `(.*?)` +\| (\w+) +\| (.*?) +\|/gm),
    ];
    assert.deepEqual(
      Object.fromEntries(rows.map(([, code, severity, meaning]) => [code, { severity, meaning }])),
      CODES,
    );
  });

  it('describes every statement and option', () => {
    const words = [
      ...KEYWORDS.map((it) => `\`${it} `),
      ...Object.keys(OPTION_ONLY).map((it) => `\`${it}=`),
    ];
    assert.deepEqual(
      words.filter((word) => !read('docs/reference/language.md').includes(word)),
      [],
    );
  });

  it('names every flag, editor command and setting', async () => {
    const helpOf = async (...command) => (await runRects([...command, '--help'])).stdout;
    const flags = [];
    for (const command of (await helpOf()).match(/(?<=^ {2})(?!help)[a-z]+/gm)) {
      flags.push(...((await helpOf(command)).match(/(?<=^ {2})--\w[\w-]*/gm) ?? []));
    }
    const { contributes } = JSON.parse(read('package.json'));
    const ids = [
      ...contributes.commands.map((it) => it.command),
      ...Object.keys(contributes.configuration.properties),
    ];
    const manual = pages.map(read).join('');
    assert.deepEqual(
      [...flags, ...ids].filter((it) => !manual.includes(it)),
      [],
    );
  });

  it('links only to files and headings that exist', () => {
    const anchorsOf = (page) =>
      read(page)
        .match(/(?<=^#+ ).*/gm)
        .map((it) =>
          it
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
        );
    const broken = pages.flatMap((page) =>
      [
        ...read(page)
          .replace(/`.*?`/g, '')
          .matchAll(/\]\((?!https?:)([^)#]*)(?:#(.*?))?\)/g),
      ].flatMap(([link, file, anchor]) => {
        const target = file ? path.posix.join(path.posix.dirname(page), file) : page;
        const exists =
          existsSync(path.join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
        return exists ? [] : `${page} ${link}`;
      }),
    );
    assert.deepEqual(broken, []);
  });
});
