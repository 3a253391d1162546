import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const MODULE_VARIABLE = ':matches(Program, ExportNamedDeclaration) > VariableDeclaration';
const NO_MODULE_STATE = 'State belongs in a store or a screen, not in a module.';

const BARRED_IN_RENDERER = [
  { selector: `${MODULE_VARIABLE}[kind='let']`, message: NO_MODULE_STATE },
  {
    selector: `${MODULE_VARIABLE} > * > CallExpression[callee.name=/^(ref|reactive|shallowRef|shallowReactive)$/]`,
    message: NO_MODULE_STATE,
  },
  {
    selector: "MemberExpression[object.type='MetaProperty'][property.name=/^(glob|url)$/]",
    message: 'The check of imports cannot see through a glob or a URL. Import the file.',
  },
  {
    selector: "MemberExpression[object.name='say']:not(:function *)",
    message: 'Read a message inside a function, so that it follows the language.',
  },
];

/** A capitalised word, two words together, or a word after a figure. */
const PROSE = '/^\\W*[A-Z][a-z]+\\W*$|[A-Za-z]{2} [A-Z]?[a-z]{2}|^ [a-z]{3}/';
/** A fault for a programmer to read, what the browser calls a key, and the game's name. */
const NOT_FOR_PLAYERS = `ThrowStatement *, [callee.name='keyName'] > *, Literal[value=/^(Escape|Alt)$/], TemplateElement[value.raw='Codebreaker Cabinet ']`;
const WORDS_IN_CODE = {
  selector: `:matches(Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}]):not(${NOT_FOR_PLAYERS})`,
  message: 'Words that a player meets belong in src-shared/languages.',
};

const PAINTED_WORDS = {
  ...WORDS_IN_CODE,
  selector: `:matches([callee.property.name=/^(write\\w*|say|warn)$/], [callee.name='text']) > Literal:first-child[value=/[A-Za-z]{2}/]`,
};

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  vue.configs['flat/essential'],
  {
    languageOptions: {
      parserOptions: {
        parser: typescript.parser,
        project: './tsconfig.json',
        extraFileExtensions: ['.vue'],
      },
    },
    rules: {
      eqeqeq: 'error',
      // The type checker knows the globals.
      'no-undef': 'off',
      'vue/no-v-html': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Naming a field beside `...rest` is the way to leave it out.
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src-renderer/**/*.ts'],
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', ...BARRED_IN_RENDERER] },
  },
  {
    files: [
      'src-renderer/{app,model,screens,machines/large}/**/*.ts',
      'src-renderer/semantic/*.ts',
    ],
    // The pictures' colours are written in letters.
    ignores: [...TESTS, '**/heist/pictures.ts'],
    rules: {
      'no-restricted-syntax': ['error', ...BARRED_IN_RENDERER, WORDS_IN_CODE, PAINTED_WORDS],
    },
  },
  {
    files: ['src-renderer/{app,cabinet,semantic}/*.vue'],
    rules: {
      'no-restricted-syntax': ['error', WORDS_IN_CODE],
      'vue/no-restricted-syntax': ['error', WORDS_IN_CODE],
      'vue/no-bare-strings-in-template': [
        'error',
        { allowlist: ['Codebreaker Cabinet', '/^\\P{L}+$/u'] },
      ],
    },
  },
  {
    files: ['src-shared/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seed.' },
      ],
      'no-restricted-globals': ['error', { name: 'Date', message: 'Take the time as a value.' }],
    },
  },
  {
    // Inner loops index typed arrays within bounds that they have just set.
    files: ['src-shared/solver/**', 'src-shared/engine/{space,marker}.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    // Its types are in JSDoc, which this rule cannot see.
    files: ['**/*.mjs'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: TESTS,
    extends: [typescript.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
