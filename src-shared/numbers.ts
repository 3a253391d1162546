export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** `value` brought into 0 to `length` - 1, as on a ring. */
export const wrap = (value: number, length: number): number => ((value % length) + length) % length;

/** 0, 1, ... `length` - 1. It is called in inner loops, where `Array.from` is ten times slower. */
export function range(length: number): number[] {
  const indices: number[] = [];
  for (let index = 0; index < Math.floor(length); index++) indices.push(index);
  return indices;
}

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** Without repeats. */
export const ascending = (numbers: readonly number[]): number[] =>
  [...new Set(numbers)].sort((a, b) => a - b);
