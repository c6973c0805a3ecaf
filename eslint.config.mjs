import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of `core`, each with the others that it may import. */
const coreLayers = {
  geometry: '',
  shapes: 'geometry',
  diagnostics: '',
  scene: 'geometry shapes diagnostics',
  syntax: 'geometry diagnostics scene',
  model: 'geometry diagnostics scene syntax',
  evaluation: 'geometry diagnostics scene syntax model',
  layout: 'geometry shapes diagnostics scene',
  routes: 'geometry shapes diagnostics scene layout',
  puzzle: 'geometry diagnostics scene syntax model',
  solver: 'puzzle',
  generator: 'geometry diagnostics scene syntax puzzle solver',
  tasks: 'solver generator document formats',
  document: 'geometry diagnostics scene syntax model evaluation layout routes puzzle solver',
  edits: 'geometry diagnostics scene syntax evaluation layout puzzle document',
  fixes: 'geometry diagnostics scene syntax layout document edits',
  drawing: 'geometry shapes diagnostics scene syntax layout puzzle',
  formats: 'geometry shapes diagnostics scene syntax model layout routes puzzle document drawing',
  rules: 'diagnostics scene syntax document formats',
  project: 'geometry diagnostics scene syntax document fixes formats rules',
  ide: 'geometry shapes diagnostics scene syntax model evaluation layout puzzle solver document edits fixes drawing',
};
const coreFolders = Object.keys(coreLayers);

/** Subfolders with their own index.ts, which keeps the preview's code out of the other bundles. */
const PREVIEW_ENTRY_POINTS = '(edits/layout|edits/puzzle|layout/arranging)$';

const restrictImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const noDeepImports = (toCore) => ({
  regex: `^${toCore}(?!${PREVIEW_ENTRY_POINTS})(${coreFolders.join('|')})/`,
  message: 'Import a folder of core through its index.ts.',
});

// A rule for each depth, since `../rules` is a folder of core at one depth and a subfolder at another.
const layering = Object.entries(coreLayers).flatMap(([folder, names]) => {
  const allowed = names.split(' ').filter(Boolean);
  const others = coreFolders.filter((it) => it !== folder && !allowed.includes(it));
  const message = `core/${folder} may import only: ${allowed.join(', ') || 'nothing'}.`;
  return [1, 2, 3].map((depth) => {
    const toCore = `(\\.\\./){${depth}}`;
    const regex = `^(node:|vscode$|${toCore}(\\.\\.|${others.join('|')})(/|$))`;
    const files = [`core/${folder}${'/*'.repeat(depth)}.ts`];
    return restrictImports(files, { regex, message }, noDeepImports(toCore));
  });
});

/** The folders around `core`, each with the others that it may import. */
const shellLayers = {
  node: '',
  protocol: '',
  library: '',
  cli: 'node protocol',
  server: 'node protocol',
  client: 'node protocol',
};

const shellLayering = Object.entries(shellLayers).map(([folder, names]) => {
  const allowed = [folder, ...names.split(' ').filter(Boolean)];
  const others = Object.keys(shellLayers).filter((it) => !allowed.includes(it));
  const message = `${folder} may import only: core, ${allowed.join(', ')}.`;
  const regex = `^(\\.\\./)+(${others.join('|')})(/|$)`;
  return restrictImports([`${folder}/**`], { regex, message }, noDeepImports('(\\.\\./)+core/'));
});

const noLineArithmetic = {
  files: ['core/{ide,edits,drawing,rules}/**', '{node,cli,server,client,library}/**'],
  rules: {
    'no-restricted-syntax': [
      'error',
      {
        selector: 'BinaryExpression[operator=/^[-+]$/] > MemberExpression[property.name=firstLine]',
        message: 'Convert line numbers with lineInFile and lineInField.',
      },
    ],
  },
};

export default defineConfig(
  globalIgnores(['dist', '.cache', '.vscode-test', 'test/**/fixtures', 'library/api']),
  js.configs.recommended,
  {
    files: ['{core,node,protocol,cli,server,client,library}/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // An empty name counts as none.
      '@typescript-eslint/prefer-nullish-coalescing': [
        'error',
        { ignorePrimitives: { string: true } },
      ],
      // Indexed loops over typed arrays are several times faster than iterators.
      '@typescript-eslint/prefer-for-of': 'off',
      'no-restricted-properties': [
        'error',
        { object: 'AbortSignal', property: 'any', message: 'It needs Node 20.3 and Firefox 124.' },
      ],
      'max-lines': ['error', { max: 350, skipBlankLines: true, skipComments: true }],
    },
  },
  {
    files: ['{test,scripts}/**/*.{ts,mjs,cjs}', '*.mjs'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.mocha } },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { rules: { eqeqeq: 'error' } },
  layering,
  shellLayering,
  noLineArithmetic,
);
