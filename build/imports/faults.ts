import type { ImportGraph } from './graph';
import { IMPORT_ORDER } from './order';

interface Place {
  readonly root: string;
  readonly part: string;
  /** Its line in the order, or -1 if it has none. */
  readonly level: number;
}

/** Null outside the folders that have an order. */
function placeOf(path: string): Place | null {
  const [root = '', part = ''] = path.split('/');
  const level = IMPORT_ORDER[root]?.findIndex((parts) => parts.includes(part));
  return level === undefined ? null : { root, part, level };
}

function orderFaults(path: string, imports: readonly string[]): string[] {
  const from = placeOf(path);
  if (!from) return [];
  if (from.level < 0) return [`${path}: ${from.part} has no place in build/imports/order.ts`];

  const breaksOrder = (imported: string): boolean => {
    const to = placeOf(imported);
    if (to?.root !== from.root || to.part === from.part) return false;
    const isTestHelper = to.part === 'testing' && path.endsWith('.test.ts');
    return to.level >= from.level && !isTestHelper;
  };
  return imports.filter(breaksOrder).map((imported) => `${path} may not import ${imported}`);
}

/** A walk in depth: an import of a file that is still being walked closes a cycle. */
function cycles(graph: ImportGraph): string[] {
  const found: string[] = [];
  const finished = new Set<string>();
  const walk = (path: string, trail: readonly string[]): void => {
    if (trail.includes(path)) {
      found.push(`A cycle: ${[...trail.slice(trail.indexOf(path)), path].join(' -> ')}`);
    } else if (!finished.has(path)) {
      for (const imported of graph.get(path) ?? []) walk(imported, [...trail, path]);
      finished.add(path);
    }
  };
  for (const path of graph.keys()) walk(path, []);
  return found;
}

/** Every import that goes against the order, and the cycles among files. */
export function importFaults(graph: ImportGraph): string[] {
  return [...[...graph].flatMap(([path, imports]) => orderFaults(path, imports)), ...cycles(graph)];
}
