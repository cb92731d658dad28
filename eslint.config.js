import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // Names and metadata from files stay text.
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }))],
    },
  },
  { files: ['ports/web/page/script/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.worklet.js'], languageOptions: { globals: globals.audioWorklet } },
  { files: ['ports/web/page/offline.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['ports/web/make/*.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
