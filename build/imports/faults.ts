import { alg, Graph } from '@dagrejs/graphlib';
import { cruise, type ICruiseResult, type IModule } from 'dependency-cruiser';
import { RULES, TEST_CODE } from './rules';

/**
 * Cycles among what lies directly in a part, such as `screens/coach` and `screens/context.ts`.
 * dependency-cruiser's own rule for folders misses those through a deeper folder or a single file.
 */
function subfolderCycles(modules: IModule[]): string[][] {
  const subfolderOf = (path: string): string => path.split('/').slice(0, 3).join('/');
  const graph = new Graph();
  for (const { source, dependencies } of modules.filter(({ source }) => !source.match(TEST_CODE))) {
    for (const { resolved } of dependencies) {
      const [from, to] = [subfolderOf(source), subfolderOf(resolved)];
      if (from !== to) graph.setEdge(from, to);
    }
  }
  return alg.findCycles(graph);
}

/** One line for each import in the project's source that breaks a rule. */
export async function importFaults(project: string): Promise<string[]> {
  const { output } = await cruise(
    ['src-shared', 'src-main', 'src-renderer'],
    {
      baseDir: project,
      validate: true,
      ruleSet: RULES,
      // Without this, imports of types are not seen.
      tsPreCompilationDeps: true,
      doNotFollow: { path: '^(?!src-)' },
      skipAnalysisNotInRules: true,
    },
    { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  );
  const { summary, modules } = output as ICruiseResult;
  return [
    ...summary.violations.map(({ rule, from, to, cycle }) => {
      const files = new Set([from, to, ...(cycle ?? []).map(({ name }) => name)]);
      return `${rule.name}: ${[...files].join(' -> ')}`;
    }),
    ...subfolderCycles(modules).map((cycle) => `subfolder-cycle: ${cycle.sort().join(', ')}`),
  ];
}
