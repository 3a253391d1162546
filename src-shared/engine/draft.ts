import { clamp, wrap } from '../numbers';
import type { Code } from './code';

export const UNSET = 0;

/** The row being built: a symbol or UNSET in each slot. */
export interface Draft {
  readonly slots: readonly number[];
  readonly cursor: number;
}

export const emptyDraft = (pegs: number): Draft => draftOf(Array<number>(pegs).fill(UNSET));
export const draftOf = (code: Code): Draft => ({ slots: code, cursor: 0 });

export const isFull = (draft: Draft): boolean => !draft.slots.includes(UNSET);
export const isBlank = (draft: Draft): boolean => draft.slots.every((slot) => slot === UNSET);
export const filledSlots = (draft: Draft): Code => draft.slots.filter((slot) => slot !== UNSET);

export function placeCursor(draft: Draft, slot: number): Draft {
  return { ...draft, cursor: clamp(slot, 0, draft.slots.length - 1) };
}

function setSlot(draft: Draft, slot: number, symbol: number): Draft {
  return { slots: draft.slots.with(slot, symbol), cursor: slot };
}

/** The first empty slot from the cursor on, coming round to the start; -1 on a full row. */
function nextEmptySlot({ slots, cursor }: Draft): number {
  const ahead = slots.indexOf(UNSET, cursor);
  return ahead >= 0 ? ahead : slots.indexOf(UNSET);
}

/** The next empty slot, or on a full row the cursor's. */
export const slotToTypeIn = (draft: Draft): number =>
  isFull(draft) ? draft.cursor : nextEmptySlot(draft);

export function typeSymbol(draft: Draft, symbol: number): Draft {
  const typed = setSlot(draft, slotToTypeIn(draft), symbol);
  return placeCursor(typed, isFull(typed) ? typed.cursor + 1 : nextEmptySlot(typed));
}

/** Steps the cursor's symbol round the ring. An unset slot enters it at either end. */
export function stepSymbol(draft: Draft, step: 1 | -1, symbols: number): Draft {
  const current = draft.slots[draft.cursor] ?? UNSET;
  const entry = step === 1 ? 1 : symbols;
  const next = current === UNSET ? entry : wrap(current - 1 + step, symbols) + 1;
  return setSlot(draft, draft.cursor, next);
}

/** The cursor's slot if it is set, or else the nearest set one before it, or else the last; or -1. */
export function lastSetSlot({ slots, cursor }: Draft): number {
  const isSet = (symbol: number): boolean => symbol !== UNSET;
  const behind = slots.slice(0, cursor + 1).findLastIndex(isSet);
  return behind >= 0 ? behind : slots.findLastIndex(isSet);
}

/** The cursor follows the erasing. An emptied row is typed from its first slot, as a new one is. */
export function erase(draft: Draft): Draft {
  const slot = lastSetSlot(draft);
  const erased = slot >= 0 ? setSlot(draft, slot, UNSET) : draft;
  return isBlank(erased) ? placeCursor(erased, 0) : erased;
}

export function fillEmpty(draft: Draft, symbol: number): Draft {
  return { ...draft, slots: draft.slots.map((slot) => (slot === UNSET ? symbol : slot)) };
}
