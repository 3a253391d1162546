/** The items under each key, in the order in which the keys first come. */
export function groupedBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): [Key, T[]][] {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups];
}

export const beginsWith = <T>(whole: readonly T[], start: readonly T[]): boolean =>
  start.every((item, index) => item === whole[index]);
