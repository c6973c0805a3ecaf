import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of `core`, each with the others that it may import. */
const coreLayers = {
  geometry: [],
  findings: [],
  syntax: ['geometry', 'findings'],
  model: ['geometry', 'findings', 'syntax'],
  layout: ['geometry', 'findings', 'syntax', 'model'],
  puzzle: ['geometry', 'findings', 'syntax', 'model'],
  solver: ['findings', 'puzzle'],
  document: ['geometry', 'findings', 'syntax', 'model', 'layout', 'puzzle', 'solver'],
  drawing: ['geometry', 'syntax', 'model', 'layout', 'puzzle', 'document'],
  formats: ['geometry', 'findings', 'syntax', 'model', 'layout', 'puzzle', 'document', 'drawing'],
  ide: [
    'geometry',
    'findings',
    'syntax',
    'model',
    'layout',
    'puzzle',
    'solver',
    'document',
    'drawing',
  ],
};

const layering = Object.entries(coreLayers).map(([folder, allowed]) => {
  const others = Object.keys(coreLayers).filter((it) => it !== folder && !allowed.includes(it));
  const regex = `^(node:|vscode$|(\\.\\./)+(${[...others, 'server', 'client'].join('|')})/)`;
  const message = `core/${folder} may import only: ${allowed.join(', ') || 'nothing'}.`;
  return {
    files: [`core/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
});

export default defineConfig(
  globalIgnores(['dist', '.cache', '.vscode-test', 'test/**/fixtures', 'library/api']),
  js.configs.recommended,
  {
    files: ['{core,server,client,library}/**/*.{ts,tsx}'],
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
      'max-lines': ['error', { max: 350, skipBlankLines: true, skipComments: true }],
    },
  },
  {
    files: ['{test,scripts}/**/*.{ts,mjs,cjs}', '*.mjs'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.mocha } },
  },
  { rules: { eqeqeq: 'error' } },
  layering,
);
