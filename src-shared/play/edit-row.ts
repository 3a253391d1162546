import { rowsOf } from '../engine/board';
import { secretFromSeed } from '../engine/deal';
import {
  draftOf,
  erase,
  filledSlots,
  fillEmpty,
  isFull,
  lastSetSlot,
  placeCursor,
  stepSymbol,
  typeSymbol,
  UNSET,
  type Draft,
} from '../engine/draft';
import type { RowAction } from './actions';
import { NEVER, withSaved, type ActiveGame } from './active-game';
import { turnsRowDown } from './board-message';
import { quietly, withRefusal, type Update } from './events';
import { copiedRow, nextDraft } from './next-row';
import { hasRow, isHiding, purposeOf, symbolCount } from './purpose';
import type { SavedGame } from './saved-game';
import { submit } from './submit';

/** Typing over a full row that was refused or held back begins it again. */
export function draftToTypeIn({ saved: { game, draft, held }, message }: ActiveGame): Draft {
  const isSpent = message && turnsRowDown(message) && isFull(draft);
  return isSpent ? nextDraft(game.board, held, draft) : draft;
}

/** A held symbol is erased only when no other is left. In a row that began as a copy, a change is undone. */
function erased({ game, draft, held }: SavedGame): Draft {
  const copied = copiedRow(game.board);
  const isKept = (symbol: number, slot: number): boolean =>
    held.includes(slot) || symbol === copied?.[slot];
  const erasable = draft.slots.map((symbol, slot) => (isKept(symbol, slot) ? UNSET : symbol));
  const slot = lastSetSlot({ ...draft, slots: erasable });
  if (!copied) return erase(slot >= 0 ? placeCursor(draft, slot) : draft);
  return slot >= 0 ? { slots: draft.slots.with(slot, copied[slot] ?? UNSET), cursor: slot } : draft;
}

/** The row after the action, or null if the action has nothing to do. */
function editedDraft(active: ActiveGame, action: RowAction): Draft | null {
  const { draft } = active.saved;
  const { board } = active.saved.game;
  const isSymbol = (symbol: number): boolean => symbol >= 1 && symbol <= symbolCount(board);
  switch (action.kind) {
    case 'type':
      return isSymbol(action.symbol) ? typeSymbol(draftToTypeIn(active), action.symbol) : null;
    case 'erase':
      return erased(active.saved);
    case 'move-cursor': {
      const moved = placeCursor(draft, draft.cursor + action.step);
      return moved.cursor === draft.cursor ? null : moved;
    }
    case 'place-cursor':
      return placeCursor(draft, action.slot);
    case 'step-symbol':
      return stepSymbol(
        placeCursor(draft, action.slot ?? draft.cursor),
        action.step,
        symbolCount(board),
      );
    case 'fill': {
      const symbol = draft.slots[lastSetSlot(draft)] ?? UNSET;
      return isSymbol(symbol) ? fillEmpty(draft, symbol) : null;
    }
    case 'repeat-row': {
      const last = rowsOf(board).at(-1);
      const unlessHeld = (symbol: number, slot: number): number =>
        active.saved.held.includes(slot) ? (draft.slots[slot] ?? symbol) : symbol;
      return last && purposeOf(board) === 'guess' ? draftOf(last.guess.map(unlessHeld)) : null;
    }
    case 'deal-secret':
      return purposeOf(board) === 'secret'
        ? draftOf(secretFromSeed(board.rules, action.seed))
        : null;
  }
}

export function editRow(active: ActiveGame, action: RowAction, now: number): Update<ActiveGame> {
  const { board } = active.saved.game;
  if (!hasRow(board)) return quietly(active);
  const draft = editedDraft(active, action);
  if (!draft)
    return action.kind === 'fill'
      ? withRefusal(active, { kind: 'nothing-to-fill-with' })
      : quietly(active);
  const isNew = (symbol: number, slot: number): boolean =>
    symbol !== UNSET && symbol !== active.saved.draft.slots[slot];

  const edited: ActiveGame = {
    ...withSaved(active, { draft }),
    hint: action.kind === 'move-cursor' || action.kind === 'place-cursor' ? active.hint : null,
    uncoveredAt: NEVER,
    placed: {
      at: now,
      slots: draft.slots.flatMap((symbol, slot) => (isNew(symbol, slot) ? [slot] : [])),
    },
  };
  const isJustFilled = isFull(draft) && !isFull(active.saved.draft);
  const submits = action.kind === 'type' && action.submitsWhenFull === true && isJustFilled;
  const { state, events } = submits ? submit(edited, now) : quietly(edited);
  const isWholeRow = action.kind === 'fill' || action.kind === 'repeat-row';
  const filled = isWholeRow && purposeOf(board) === 'guess' ? draft.slots : undefined;
  // While a secret is being set, a listener could count the clicks as a slot steps to its symbol.
  const isSilent =
    isHiding(board) &&
    action.kind === 'step-symbol' &&
    filledSlots(draft).length === filledSlots(active.saved.draft).length;
  return { state, events: isSilent ? events : [{ kind: 'row-edited', filled }, ...events] };
}
