import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Imports point one way. Each of core's folders may use only those before it, and each package
// only the siblings listed for it, through their exports.
const CORE_LAYERS = [
  'options',
  'runtime',
  'failures',
  'targets',
  'api',
  'backoff',
  'policy',
  'nesting',
  'engine',
  'arguments',
  'drivers',
  'guards',
  'listeners',
  'hedging',
];
const SIBLINGS = {
  core: [],
  decorators: ['core'],
  http: ['core'],
  nestjs: ['core'],
  ai: ['core'],
  otel: ['core'],
  restate: ['core', 'http'],
};

function restrictImports(files, siblings, folders, up = '[.][.]/') {
  const anyOf = (names) => `(${names.join('|')})(/|$)`;
  const patterns = [
    {
      regex: '^node:',
      allowTypeImports: true,
      message: 'Published code uses web-standard globals only.',
    },
    { regex: '^luxon$', allowTypeImports: true, message: 'Only build-policy.ts may load luxon.' },
    { regex: `^@retrykit/(?!${anyOf(siblings)})`, message: 'This package may not use that one.' },
    { regex: `^${up}(?!${anyOf(folders)})`, message: 'Import only from a lower layer.' },
  ];
  return {
    files: [files],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist/', 'coverage/', '.stryker-tmp/', 'reports/']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      curly: ['error', 'multi-line'],
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['packages/*/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.entries(SIBLINGS).map(([name, siblings]) =>
    restrictImports(`packages/${name}/src/**/*.ts`, siblings, []),
  ),
  CORE_LAYERS.map((layer, index) =>
    restrictImports(`packages/core/src/${layer}/**/*.ts`, [], CORE_LAYERS.slice(0, index)),
  ),
  restrictImports('packages/core/src/registry/*.ts', [], [...CORE_LAYERS, 'retry-template.js']),
  restrictImports(
    'packages/core/src/engine/*/*.ts',
    [],
    CORE_LAYERS.slice(0, CORE_LAYERS.indexOf('engine')),
    '[.][.]/[.][.]/',
  ),
  { files: ['**/*.test.ts', 'packages/*/test/**'], rules: { 'require-yield': 'off' } },
);
