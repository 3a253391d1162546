// Plain English, for the reasoner and the screens alike.

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);

/** 1296 is "1,296". */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** "a", "a and b", "a, b and c". */
export function listed(parts: readonly string[], joint: 'and' | 'or' = 'and'): string {
  const last = parts.at(-1) ?? '';
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} ${joint} ${last}` : last;
}
