import { secretFromSeed } from '../engine/deal';
import {
  draftOf,
  emptyDraft,
  erase,
  fillEmpty,
  filledSlots,
  isFull,
  lastSetSlot,
  placeCursor,
  stepSymbol,
  typeSymbol,
  UNSET,
  type Draft,
} from '../engine/draft';
import { rowsOf } from '../engine/game';
import type { RowAction } from './actions';
import { quietly, withRefusal, type Update } from './events';
import { NEVER, withSession, type Hand } from './hand';
import { hasRow, purposeOf, symbolCount } from './purpose';
import { turnsRowDown } from './remark';
import { submit } from './submit';

/** Typing over a full row that was refused or held back begins it again. */
export function draftToTypeIn({ session: { draft }, remark }: Hand): Draft {
  return remark && turnsRowDown(remark) && isFull(draft) ? emptyDraft(draft.slots.length) : draft;
}

/** The row after the action, or null if the action has nothing to do. */
function editedDraft(hand: Hand, action: RowAction): Draft | null {
  const { game, draft } = hand.session;
  const isSymbol = (symbol: number): boolean => symbol >= 1 && symbol <= symbolCount(game);
  switch (action.kind) {
    case 'type':
      return isSymbol(action.symbol) ? typeSymbol(draftToTypeIn(hand), action.symbol) : null;
    case 'erase':
      return erase(draft);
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
        symbolCount(game),
      );
    case 'fill': {
      const symbol = draft.slots[lastSetSlot(draft)] ?? UNSET;
      return isSymbol(symbol) ? fillEmpty(draft, symbol) : null;
    }
    case 'repeat-row': {
      const last = rowsOf(game).at(-1);
      return last && purposeOf(game) === 'guess' ? draftOf(last.guess) : null;
    }
    case 'deal-secret':
      return purposeOf(game) === 'secret' ? draftOf(secretFromSeed(game.rules, action.seed)) : null;
  }
}

export function editRow(hand: Hand, action: RowAction, now: number): Update<Hand> {
  if (!hasRow(hand.session.game)) return quietly(hand);
  const draft = editedDraft(hand, action);
  if (!draft)
    return action.kind === 'fill'
      ? withRefusal(hand, 'Set one symbol, and Fill copies it.')
      : quietly(hand);
  const isNew = (symbol: number, slot: number): boolean =>
    symbol !== UNSET && symbol !== hand.session.draft.slots[slot];

  const edited: Hand = {
    ...withSession(hand, { draft }),
    hint: action.kind === 'move-cursor' || action.kind === 'place-cursor' ? hand.hint : null,
    uncoveredAt: NEVER,
    placed: {
      at: now,
      slots: draft.slots.flatMap((symbol, slot) => (isNew(symbol, slot) ? [slot] : [])),
    },
  };
  const isJustFilled = isFull(draft) && !isFull(hand.session.draft);
  const submits = action.kind === 'type' && action.submitsWhenFull === true && isJustFilled;
  const { state, events } = submits ? submit(edited, now) : quietly(edited);
  const isWholeRow = action.kind === 'fill' || action.kind === 'repeat-row';
  const filled = isWholeRow && purposeOf(hand.session.game) === 'guess' ? draft.slots : undefined;
  // A click for each step would count a secret's symbol out.
  const isSilent =
    purposeOf(hand.session.game) === 'secret' &&
    action.kind === 'step-symbol' &&
    filledSlots(draft).length === filledSlots(hand.session.draft).length;
  return { state, events: isSilent ? events : [{ kind: 'row-edited', filled }, ...events] };
}
