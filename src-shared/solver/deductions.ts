import type { Space, Values } from '../engine/space';
import { range } from '../numbers';

/** Something that is true of every code that fits. */
export type Deduction =
  | { readonly kind: 'slot-is' | 'slot-is-not'; readonly slot: number; readonly symbol: number }
  | { readonly kind: 'absent'; readonly symbol: number }
  | { readonly kind: 'at-least' | 'at-most'; readonly symbol: number; readonly count: number };

/** Every deduction there is, the most useful kinds first. */
export function deductions(space: Space, secrets: Values): Deduction[] {
  const { pegs, symbols, repeats } = space;
  const inSlot = new Int32Array(pegs);
  const bags = new Set<number>();
  for (const secret of secrets) {
    bags.add(space.bag[secret]!);
    for (let slot = pegs - 1, rest = secret; slot >= 0; slot--, rest = (rest / symbols) | 0) {
      inSlot[slot]! |= 1 << (rest % symbols);
    }
  }

  const found: Deduction[] = [];
  for (const index of range(symbols)) {
    const symbol = index + 1;
    const counts = [...bags].map((bag) => space.bagCounts[bag]![index]!);
    const [least, most] = [Math.min(...counts), Math.max(...counts)];
    const placed = range(pegs).filter((slot) => inSlot[slot] === 1 << index);
    const barred = range(pegs).filter((slot) => !(inSlot[slot]! & (1 << index)));
    found.push(...placed.map((slot) => ({ kind: 'slot-is', slot, symbol }) as const));
    if (most === 0) found.push({ kind: 'absent', symbol });
    else found.push(...barred.map((slot) => ({ kind: 'slot-is-not', slot, symbol }) as const));
    // With as many pegs as symbols and no repeats, the rules alone say that each is there.
    if (least > placed.length && (repeats || symbols > pegs))
      found.push({ kind: 'at-least', symbol, count: least });
    if (repeats && most > 0 && most < pegs) found.push({ kind: 'at-most', symbol, count: most });
  }
  const order: Deduction['kind'][] = ['slot-is', 'absent', 'at-least', 'slot-is-not', 'at-most'];
  return found.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

/** The most useful deduction that the last row made possible, or else the most useful of all. */
export function bestDeduction(space: Space, before: Values, now: Values): Deduction | null {
  const old = new Set(deductions(space, before).map((deduction) => JSON.stringify(deduction)));
  const all = deductions(space, now);
  return all.find((deduction) => !old.has(JSON.stringify(deduction))) ?? all[0] ?? null;
}
