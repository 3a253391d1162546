// What may import what. Each path is a regular expression, as dependency-cruiser takes them.
import type { IFlattenedRuleSet, IForbiddenRuleType } from 'dependency-cruiser';
import { MACHINE_IDS } from '../../src-shared/machine-ids';

/** Each file directly in the folder, but for the two that are named below, is a part of its own. */
const LOOSE_FILE = '(?!bridge[.]|refusals[.]|.*/)[^.]+[.]';

/**
 * The parts of each source folder, from the top down. A part may import only those above it, so
 * two on one line may not import each other.
 */
const ORDER: Record<string, string[][]> = {
  'src-shared': [
    [LOOSE_FILE],
    ['refusals.ts'],
    ['engine/'],
    ['reasoning/'],
    ['course/'],
    ['solver/'],
    ['heist/'],
    ['games/'],
    ['play/'],
    ['profile/'],
    ['languages/'],
    ['bridge.ts'],
    ['testing/'],
  ],
  'src-renderer': [
    ['model/', 'vue-files.d.ts'],
    ['tube/'],
    ['input/'],
    ['machines/'],
    ['services/'],
    ['screens/'],
    ['cabinet/', 'semantic/'],
    ['app/'],
    ['main.ts', 'index.html'],
    ['testing/'],
  ],
};

const TEST_HELPERS = '/testing/';
export const TEST_CODE = `[.]test[.]ts$|${TEST_HELPERS}`;

const anyOf = (root: string, parts: string[]): string => `^${root}/(${parts.join('|')})`;
const packages = (...names: string[]): string => `(^|/)node_modules/(${names.join('|')})/`;

/** `$1` is the importing file's own part. */
const orderRules = Object.entries(ORDER).flatMap(([root, rows]) =>
  rows.map((row, index): IForbiddenRuleType => ({
    name: 'against-the-order',
    from: { path: anyOf(root, row) },
    to: {
      path: `^${root}/`,
      pathNot: [anyOf(root, ['$1', ...rows.slice(0, index).flat()]), TEST_HELPERS],
    },
  })),
);

const inProduct = (path: string): { path: string; pathNot: string } => ({
  path,
  pathNot: TEST_CODE,
});

const forbidden: IForbiddenRuleType[] = [
  ...orderRules,
  { name: 'cycle', from: {}, to: { circular: true } },
  { name: 'unresolved', from: {}, to: { couldNotResolve: true } },
  { name: 'only-for-tests', from: inProduct('^src-'), to: { path: TEST_HELPERS } },
  {
    name: 'only-for-main',
    from: inProduct('^src-(shared|renderer)/'),
    to: { path: ['^src-main/', packages('electron')] },
  },
  {
    name: 'only-for-main',
    from: inProduct('^src-(shared|renderer)/'),
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'only-for-the-renderer',
    from: inProduct('^src-(shared|main)/'),
    to: { path: ['^src-renderer/', packages('vue', 'pinia')] },
  },
  {
    name: 'only-for-the-app',
    from: inProduct('^src-renderer/(?!app/)'),
    to: { path: packages('pinia') },
  },
  {
    name: 'only-for-machines',
    from: inProduct('^src-renderer/(?!machines/)'),
    to: { path: `^src-renderer/machines/(${MACHINE_IDS.join('|')})/` },
  },
];

export const RULES: IFlattenedRuleSet = {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: 'error' })),
  // No import has an empty path, so this fails for each file outside the order, even one that imports nothing.
  required: Object.entries(ORDER).map(([root, rows]) => ({
    name: 'no-place-in-the-order',
    severity: 'error',
    module: { path: `^${root}/`, pathNot: anyOf(root, rows.flat()) },
    to: { path: '^$' },
  })),
};
