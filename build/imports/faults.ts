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

const isTestCode = (path: string): boolean =>
  path.endsWith('.test.ts') || path.includes('/testing/');

function mayImport(path: string, imported: string): boolean {
  if (imported.includes('/testing/')) return isTestCode(path);
  const [from, to] = [placeOf(path), placeOf(imported)];
  return !from || to?.root !== from.root || to.part === from.part || to.level < from.level;
}

function faultsOf(path: string, graph: ImportGraph): string[] {
  const place = placeOf(path);
  if (place?.level === -1) return [`${path}: ${place.part} has no place in build/imports/order.ts`];
  return (graph.get(path) ?? []).flatMap((imported) => {
    if (!graph.has(imported)) return [`${path} imports ${imported}, which is no file`];
    return mayImport(path, imported) ? [] : [`${path} may not import ${imported}`];
  });
}

/** The graph with each folder inside a part, such as one feature's screens, as a single node. */
function amongSubfolders(graph: ImportGraph): ImportGraph {
  const nodeOf = (path: string): string => path.split('/').slice(0, 3).join('/');
  const merged = new Map<string, string[]>();
  for (const [path, imports] of graph) {
    if (isTestCode(path)) continue;
    const node = nodeOf(path);
    const others = imports.map(nodeOf).filter((imported) => imported !== node);
    merged.set(node, [...(merged.get(node) ?? []), ...others]);
  }
  return merged;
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

/** Every import that goes against the order, and the cycles among files and among subfolders. */
export function importFaults(graph: ImportGraph): string[] {
  const faults = [...graph.keys()].flatMap((path) => faultsOf(path, graph));
  return [...new Set([...faults, ...cycles(graph), ...cycles(amongSubfolders(graph))])];
}
