import { expect, test } from 'vitest';
import { importFaults } from './faults';
import { importGraph, readSources } from './graph';

test('imports run one way, with no cycle', () => {
  const graph = importGraph(readSources(['src-shared', 'src-main', 'src-renderer']));
  expect(graph.get('src-renderer/main.ts')).toContain('src-renderer/app/App.vue');
  expect(importFaults(graph)).toEqual([]);
});

function faultsIn(files) {
  const sources = Object.entries(files).map(([path, text]) => [`src-renderer/${path}`, text]);
  return importFaults(importGraph(new Map(sources))).map((fault) =>
    fault.replaceAll('src-renderer/', ''),
  );
}

test.each([
  ['tube/a.ts', "import { b } from '../screens';"],
  ['tube/a.ts', "import type { B } from '../screens';"],
  ['tube/a.ts', "import '../screens';"],
  ['tube/a.ts', "export type { B } from '../screens';"],
  ['tube/a.ts', "const b = await import('../screens');"],
  ['tube/a.ts', "type B = import('../screens').B;"],
  ['tube/a.ts', "export * as b from '../screens/';"],
  ['tube/a.ts', "new Worker(new URL('../screens/index.ts', import.meta.url));"],
  ['tube/A.vue', '<script lang="ts" src="../screens/index.ts"></script>'],
  ['tube/a.test.ts', "import { b } from '../screens';"],
  ['tube/A.vue', `<script setup lang="ts">import type { B } from '../screens';</script>`],
])('an import against the order is found: %s, %s', (path, text) => {
  expect(faultsIn({ [path]: text, 'screens/index.ts': '' })).toEqual([
    `${path} may not import screens/index.ts`,
  ]);
});

test('folders on one line may not import each other, and only tests may import the test helpers', () => {
  const files = {
    'cabinet/a.ts': "import '../semantic/B.vue'; import '../testing/c.ts'; import '../model/d.ts';",
    'cabinet/a.test.ts': "import '../testing/c.ts';",
    'semantic/B.vue': '<template><p /></template>',
    'testing/c.ts': '',
    'model/d.ts': '',
  };
  expect(faultsIn(files)).toEqual([
    'cabinet/a.ts may not import semantic/B.vue',
    'cabinet/a.ts may not import testing/c.ts',
  ]);
});

test('a cycle inside one folder is found, through a type and a Vue file', () => {
  const files = {
    'cabinet/a.ts': "import B from './B.vue';",
    'cabinet/B.vue': `<script setup lang="ts">import type { A } from './a';</script>`,
  };
  expect(faultsIn(files)).toEqual(['A cycle: cabinet/a.ts -> cabinet/B.vue -> cabinet/a.ts']);
});

test('a new folder must be given its place', () => {
  expect(faultsIn({ 'stores/a.ts': '' })).toEqual([
    'stores/a.ts: stores has no place in build/imports/order.ts',
  ]);
});

test('a cycle between two features is found, though no files form one', () => {
  const files = {
    'screens/coach/a.ts': "import '../menu/b';",
    'screens/menu/b.ts': '',
    'screens/menu/c.ts': "import '../coach/a';",
  };
  expect(faultsIn(files)).toEqual(['A cycle: screens/coach -> screens/menu -> screens/coach']);
});

test('an import that cannot be followed is a fault, so that none goes unseen', () => {
  expect(faultsIn({ 'tube/a.ts': "import './b.js';", 'tube/b.ts': '' })).toEqual([
    'tube/a.ts imports tube/b.js, which is no file',
  ]);
});
