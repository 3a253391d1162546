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
