// What is known of a code: the symbols still possible ("open") in each slot, and bounds on each
// symbol's count.
import type { Code, CodeSpace } from '../engine/code';
import { RULE_LIMITS } from '../engine/rules';
import { range, sum } from '../numbers';

export interface Facts {
  /** For each slot, a bit for every symbol that can be there. Symbol 1 has the lowest. */
  readonly open: readonly number[];
  /** For symbols 1, 2, 3... */
  readonly least: readonly number[];
  readonly most: readonly number[];
}

/** Slots count from 0, and symbols from 1. */
export interface SlotFact {
  readonly kind: 'in' | 'not-in';
  readonly symbol: number;
  readonly slot: number;
}

export interface CountFact {
  readonly kind: 'least' | 'most';
  readonly symbol: number;
  readonly count: number;
}

export type Fact = SlotFact | CountFact;

export const isIn = (symbol: number, slot: number): SlotFact => ({ kind: 'in', symbol, slot });

export const notIn = (symbol: number, slot: number): SlotFact => ({ kind: 'not-in', symbol, slot });

export const atLeast = (symbol: number, count: number): CountFact => ({
  kind: 'least',
  symbol,
  count,
});

export const atMost = (symbol: number, count: number): CountFact => ({
  kind: 'most',
  symbol,
  count,
});

export const isSlotFact = (fact: Fact): fact is SlotFact => 'slot' in fact;

export const ofKind = (facts: readonly Fact[], kind: SlotFact['kind']): SlotFact[] =>
  facts.filter(isSlotFact).filter((fact) => fact.kind === kind);

export const countsAmong = (facts: readonly Fact[]): CountFact[] =>
  facts.filter((fact) => 'count' in fact);

/** Whether it strikes or settles a cell of the notes, and is not merely a count. */
export const changesGrid = (fact: Fact): boolean =>
  isSlotFact(fact) || (fact.kind === 'most' && fact.count === 0);

export function opposite(fact: Fact): Fact {
  switch (fact.kind) {
    case 'in':
      return notIn(fact.symbol, fact.slot);
    case 'not-in':
      return isIn(fact.symbol, fact.slot);
    case 'least':
      return atMost(fact.symbol, fact.count - 1);
    case 'most':
      return atLeast(fact.symbol, fact.count + 1);
  }
}

/** Whether one fact makes the other true at a glance. */
export function implies(one: Fact, other: Fact): boolean {
  if (one.symbol !== other.symbol)
    return one.kind === 'in' && other.kind === 'not-in' && one.slot === other.slot;
  switch (one.kind) {
    case 'in':
      return other.kind === 'in'
        ? one.slot === other.slot
        : other.kind === 'least' && other.count === 1;
    case 'not-in':
      return other.kind === 'not-in' && one.slot === other.slot;
    case 'least':
      return other.kind === 'least' && one.count >= other.count;
    case 'most':
      return other.kind === 'most'
        ? one.count <= other.count
        : other.kind === 'not-in' && one.count === 0;
  }
}

const KIND_NUMBERS = { in: 0, 'not-in': 1, least: 2, most: 3 };

/** A number that no other fact has. */
export const keyOf = (fact: Fact): number =>
  (fact.symbol * 16 + (isSlotFact(fact) ? fact.slot : fact.count)) * 4 + KIND_NUMBERS[fact.kind];

export function isTrueOf(code: Code, fact: Fact): boolean {
  if (isSlotFact(fact)) return (code[fact.slot] === fact.symbol) === (fact.kind === 'in');
  let count = 0;
  for (const symbol of code) if (symbol === fact.symbol) count++;
  return fact.kind === 'least' ? count >= fact.count : count <= fact.count;
}

const bitOf = (symbol: number): number => 1 << (symbol - 1);

// Made once for each size of board, since every technique walks them.
const SLOT_LISTS = range(RULE_LIMITS.pegs.most + 1).map(range);
const SYMBOL_LISTS = range(RULE_LIMITS.symbols.most + 1).map((count) =>
  range(count).map((index) => index + 1),
);

export const slotsIn = ({ open }: Facts): readonly number[] => SLOT_LISTS[open.length] ?? [];

export const symbolsIn = ({ least }: Facts): readonly number[] => SYMBOL_LISTS[least.length] ?? [];

export const leastOf = ({ least }: Facts, symbol: number): number => least[symbol - 1] ?? 0;

export const mostOf = ({ most }: Facts, symbol: number): number => most[symbol - 1] ?? 0;

export const isOpen = ({ open }: Facts, symbol: number, slot: number): boolean =>
  ((open[slot] ?? 0) & bitOf(symbol)) !== 0;

/** A symbol is placed once it is the last one open in a slot. */
export const isPlaced = ({ open }: Facts, symbol: number, slot: number): boolean =>
  open[slot] === bitOf(symbol);

/** The slots in which, of the symbols in `mask`, just those in `bits` are open. */
function slotsWith({ open }: Facts, bits: number, mask: number): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < open.length; slot++)
    if (((open[slot] ?? 0) & mask) === bits) slots.push(slot);
  return slots;
}

const EVERY_SYMBOL = ~0;

export const openSlots = (facts: Facts, symbol: number): number[] =>
  slotsWith(facts, bitOf(symbol), bitOf(symbol));

export const placedSlots = (facts: Facts, symbol: number): number[] =>
  slotsWith(facts, bitOf(symbol), EVERY_SYMBOL);

export const isSolved = (known: Facts): boolean =>
  slotsIn(known).every((slot) => symbolsIn(known).some((symbol) => isPlaced(known, symbol, slot)));

/** How many ways the notes leave to fill the slots, as a power of two. */
export const doubtIn = (known: Facts): number =>
  sum(
    slotsIn(known).map((slot) =>
      Math.log2(symbolsIn(known).filter((symbol) => isOpen(known, symbol, slot)).length),
    ),
  );

export function holds(facts: Facts, fact: Fact): boolean {
  switch (fact.kind) {
    case 'in':
      return isPlaced(facts, fact.symbol, fact.slot);
    case 'not-in':
      return !isOpen(facts, fact.symbol, fact.slot);
    case 'least':
      return leastOf(facts, fact.symbol) >= fact.count;
    case 'most':
      return mostOf(facts, fact.symbol) <= fact.count;
  }
}

/** What the rules alone say. */
export function noFacts({ pegs, symbols, repeats }: CodeSpace): Facts {
  return {
    open: Array<number>(pegs).fill(2 ** symbols - 1),
    least: Array<number>(symbols).fill(0),
    most: Array<number>(symbols).fill(repeats ? pegs : 1),
  };
}

/**
 * Adds facts, and what goes without saying: an absent symbol is in no slot, and a symbol's count
 * lies between the slots where it is placed and those where it is open.
 */
export function withFacts(facts: Facts, added: readonly Fact[]): Facts {
  const open = facts.open.slice();
  const least = facts.least.slice();
  const most = facts.most.slice();
  function keepOnly(slot: number, bits: number): void {
    open[slot] = (open[slot] ?? 0) & bits;
  }

  for (const fact of added) {
    const index = fact.symbol - 1;
    const bit = bitOf(fact.symbol);
    if (isSlotFact(fact)) keepOnly(fact.slot, fact.kind === 'in' ? bit : ~bit);
    else if (fact.kind === 'least') least[index] = Math.max(least[index] ?? 0, fact.count);
    else most[index] = Math.min(most[index] ?? 0, fact.count);
    if (most[index] === 0) for (const slot of slotsIn(facts)) keepOnly(slot, ~bit);
  }
  // Plain loops: a hard hint runs this thousands of times, before the JIT has optimised it.
  for (let index = 0; index < least.length; index++) {
    let placed = 0;
    let possible = 0;
    for (let slot = 0; slot < open.length; slot++) {
      const bits = open[slot] ?? 0;
      if (bits === 1 << index) placed++;
      if (bits & (1 << index)) possible++;
    }
    least[index] = Math.max(least[index] ?? 0, placed);
    most[index] = Math.min(most[index] ?? 0, possible);
  }
  return { open, least, most };
}

/** What the open slots say by themselves, without the counts. */
export const gridOf = ({ open, least }: Facts): Facts =>
  withFacts({ open, least: least.map(() => 0), most: least.map(() => open.length) }, []);

/** Everything that `after` knows and `before` does not. */
export function factsBetween(before: Facts, after: Facts): Fact[] {
  const facts: Fact[] = [];
  for (const symbol of symbolsIn(after)) {
    const least = leastOf(after, symbol);
    const most = mostOf(after, symbol);
    if (least > leastOf(before, symbol)) facts.push(atLeast(symbol, least));
    if (most < mostOf(before, symbol)) facts.push(atMost(symbol, most));
    for (const slot of slotsIn(after)) {
      if (after.open[slot] === before.open[slot]) continue;
      if (isPlaced(after, symbol, slot)) facts.push(isIn(symbol, slot));
      else if (isOpen(before, symbol, slot) && !isOpen(after, symbol, slot))
        facts.push(notIn(symbol, slot));
    }
  }
  return facts;
}
