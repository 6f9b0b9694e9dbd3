import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importArrows } from './tooling/src/import-arrows.js';

const tests = ['**/*.test.ts', '**/test/**', '**/*.stories.*', 'apps/storybook/stories/**'];
const logic = ['packages/*/src/**/*.ts'];
const notLogic = [...tests, '**/svelte/**', '**/node/**', '**/bin.ts'];

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/dist-server',
    'bundle',
    'test/fixtures',
    '**/.scratch',
    '**/.turbo',
    '**/generated',
  ]),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { parlour: { rules: { 'import-arrows': importArrows } } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      'parlour/import-arrows': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker does this, and knows the DOM's types too.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: logic,
    ignores: notLogic,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'process', 'Buffer'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Logic takes a seeded Random.' },
      ],
    },
  },
);
