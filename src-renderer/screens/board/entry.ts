// What the row being built means: a guess, a secret being set, or the marks for the machine's guess.
import { shallowRef } from 'vue';
import { UNSET } from '../../../src-shared/engine/draft';
import type { Game } from '../../../src-shared/engine/game';
import { isRuledOut } from '../../../src-shared/engine/notes';
import { variantOf } from '../../../src-shared/engine/rules';
import { range } from '../../../src-shared/numbers';
import { MARKS, purposeOf, symbolCount } from '../../../src-shared/play/purpose';
import type { Entry, PaletteKey, Piece } from '../../model/view';
import { useBreakerStore } from '../../stores/breaker';
import { useGameStore } from '../../stores/game';
import { usePreferencesStore } from '../../stores/preferences';

/** Whether a secret's slot under the cursor shows. Stepping through symbols blind would be hopeless. */
export const isPeeking = shallowRef(false);

/** Whether the symbol that fills a row also submits it. */
export function submitsItself(): boolean {
  const { machine, current } = usePreferencesStore();
  const { mode, rules } = useGameStore().game;
  const isClassic = mode === 'classic' && variantOf(rules) === 'classic';
  return isClassic && machine.submitsOnLastSymbol && !current.enterConfirms;
}

function pieceOf(game: Game, symbol: number): Piece {
  if (symbol === UNSET) return { kind: 'empty' };
  const mark = purposeOf(game) === 'marks' && MARKS[symbol - 1];
  return mark ? { kind: 'mark', mark } : { kind: 'symbol', symbol };
}

export function entryView(): Entry | null {
  const { game, draft, status } = useGameStore();
  const purpose = purposeOf(game);
  const proposal = purpose === 'marks' ? useBreakerStore().guess : null;
  if (status !== 'playing' || (purpose === 'marks' && !proposal)) return null;

  const slots = draft.slots.map((symbol, slot): Piece => {
    const isShown = purpose !== 'secret' || (isPeeking.value && slot === draft.cursor);
    return isShown || symbol === UNSET ? pieceOf(game, symbol) : { kind: 'hidden' };
  });
  return { purpose, slots, cursor: draft.cursor, proposal };
}

export function palette(): PaletteKey[] {
  const { game, session, draft } = useGameStore();
  return range(symbolCount(game)).map((index) => ({
    piece: pieceOf(game, index + 1),
    isRuledOut: purposeOf(game) !== 'marks' && isRuledOut(session.notes, index + 1, draft.cursor),
  }));
}
