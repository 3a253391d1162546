/** The items under each key, in the order in which the keys first come. */
export function groupedBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): [Key, T[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [
    key,
    items.filter((item) => keyOf(item) === key),
  ]);
}

export const beginsWith = <T>(whole: readonly T[], start: readonly T[]): boolean =>
  start.every((item, index) => item === whole[index]);
