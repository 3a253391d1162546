import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importFaults } from './faults';

const EMPTY_FILES = [
  'src-shared/lists.ts',
  'src-shared/bridge.ts',
  'src-shared/engine/index.ts',
  'src-shared/testing/index.ts',
  'src-main/index.ts',
  'src-renderer/screens/index.ts',
  'src-renderer/semantic/index.ts',
  'src-renderer/machines/atari/index.ts',
  ...['electron', 'pinia', 'vue'].map((name) => `node_modules/${name}/index.js`),
];

/** The faults of a small project that has these files too. */
async function faultsIn(files) {
  const project = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'imports-')));
  onTestFinished(() => fs.rmSync(project, { recursive: true }));
  for (const [path, text = ''] of [
    ...EMPTY_FILES.map((each) => [each]),
    ...Object.entries(files),
  ]) {
    fs.mkdirSync(dirname(join(project, path)), { recursive: true });
    fs.writeFileSync(join(project, path), text);
  }
  return (await importFaults(project)).map((fault) => fault.replaceAll('src-renderer/', ''));
}

const vueFile = (script) => `<script setup lang="ts">${script}</script>`;

test.each([
  ['a.ts', "import { b } from '../screens';"],
  ['a.ts', "import type { B } from '../screens';"],
  ['a.ts', "import '../screens';"],
  ['a.ts', "export type { B } from '../screens';"],
  ['a.ts', "const b = await import('../screens');"],
  ['a.ts', "type B = import('../screens').B;"],
  ['a.ts', "export * as b from '../screens/';"],
  ['a.ts', "import Worker from '../screens/index?worker';"],
  ['a.test.ts', "import { b } from '../screens';"],
  ['A.vue', vueFile("import type { B } from '../screens';")],
])('an import against the order is found: %s, %s', async (name, text) => {
  expect(await faultsIn({ [`src-renderer/tube/${name}`]: text })).toEqual([
    `against-the-order: tube/${name} -> screens/index.ts`,
  ]);
});

test.each([
  ['against-the-order', 'src-renderer/cabinet/a.ts', '../semantic'],
  ['against-the-order', 'src-shared/new.ts', './engine'],
  ['against-the-order', 'src-shared/new.ts', './lists'],
  ['against-the-order', 'src-shared/profile/a.ts', '../bridge'],
  ['unresolved', 'src-main/a.ts', './missing'],
  ['only-for-tests', 'src-main/a.ts', '../src-shared/testing'],
  ['only-for-main', 'src-renderer/app/a.ts', '../../src-main'],
  ['only-for-main', 'src-renderer/app/a.ts', 'electron'],
  ['only-for-main', 'src-shared/engine/a.ts', 'node:fs'],
  ['only-for-the-renderer', 'src-main/a.ts', '../src-renderer/screens'],
  ['only-for-the-renderer', 'src-shared/engine/a.ts', 'vue'],
  ['only-for-the-app', 'src-renderer/screens/a.ts', 'pinia'],
  ['only-for-machines', 'src-renderer/app/a.ts', '../machines/atari'],
])('%s: %s may not import %s', async (rule, path, imported) => {
  const faults = await faultsIn({ [path]: `import type { B } from '${imported}';` });
  expect(faults.map((fault) => fault.split(':')[0])).toEqual([rule]);
});

test('a part may import itself and those above it, and a test the helpers too', async () => {
  const files = {
    'src-shared/engine/a.ts': "import '.'; import '../lists';",
    'src-shared/lists.test.ts': "import './lists'; import './testing'; import 'node:fs';",
    'src-shared/bridge.ts': "import './engine';",
    'src-renderer/app/a.ts': "import 'pinia'; import '../screens';",
  };
  expect(await faultsIn(files)).toEqual([]);
});

test('a new folder must be given its place', async () => {
  expect(await faultsIn({ 'src-renderer/stores/a.ts': '', 'src-shared/new/a.ts': '' })).toEqual([
    'no-place-in-the-order: stores/a.ts',
    'no-place-in-the-order: src-shared/new/a.ts',
  ]);
});

test('a cycle inside one folder is found, through a type and a Vue file', async () => {
  const files = {
    'src-renderer/screens/coach/a.ts': "import B from './B.vue';",
    'src-renderer/screens/coach/B.vue': vueFile("import type { A } from './a';"),
  };
  expect(await faultsIn(files)).toEqual(['cycle: screens/coach/a.ts -> screens/coach/B.vue']);
});

test.each([
  ['c.ts', ['subfolder-cycle: screens/coach, screens/menu']],
  ['c.test.ts', []],
])('two features that import each other, though no files do, by %s: %j', async (name, faults) => {
  const files = {
    'src-renderer/screens/coach/a.ts': "import '../menu/deeper/b';",
    'src-renderer/screens/menu/deeper/b.ts': '',
    [`src-renderer/screens/menu/${name}`]: "import type { A } from '../coach/a';",
  };
  expect(await faultsIn(files)).toEqual(faults);
});
