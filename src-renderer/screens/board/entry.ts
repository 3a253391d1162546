// What the row being built means: a guess, a secret being set, or the marks for the machine's guess.
import { shallowRef } from 'vue';
import type { Game } from '../../../src-shared/engine/game';
import { isRuledOut } from '../../../src-shared/engine/notes';
import { variantOf } from '../../../src-shared/engine/rules';
import { range } from '../../../src-shared/numbers';
import { draftToText } from '../../../src-shared/profile/session';
import { useBreakerStore } from '../../stores/breaker';
import { useGameStore } from '../../stores/game';
import { usePreferencesStore } from '../../stores/preferences';
import { EXACT, MASKED, NEAR, NO_MARK, RULED_OUT, symbolText } from '../../model/text';
import type { BoardView, Entry } from '../../model/view';

export type Purpose = 'guess' | 'secret' | 'marks';

/** While marking, these are the row's symbols 1, 2 and 3. */
export const MARK_SYMBOLS = [EXACT, NEAR, NO_MARK];

/** Whether a secret's slot under the cursor shows. Stepping through symbols blind would be hopeless. */
export const isPeeking = shallowRef(false);

export function purposeOf({ codemaker }: Game): Purpose {
  if (codemaker.kind === 'awaited') return 'secret';
  return codemaker.kind === 'player' ? 'marks' : 'guess';
}

export const symbolCount = (game: Game): number =>
  purposeOf(game) === 'marks' ? MARK_SYMBOLS.length : game.rules.symbols;

/** Whether the symbol that fills a row also submits it. */
export function submitsItself(): boolean {
  const { machine, current } = usePreferencesStore();
  const { mode, rules } = useGameStore().game;
  const isClassic = mode === 'classic' && variantOf(rules) === 'classic';
  return isClassic && machine.submitsOnLastSymbol && !current.enterConfirms;
}

export function entryView(): Entry | null {
  const { game, draft, status } = useGameStore();
  const purpose = purposeOf(game);
  const beside = purpose === 'marks' ? useBreakerStore().guess : null;
  if (status !== 'playing' || (purpose === 'marks' && !beside)) return null;

  const cellOf = (symbol: number, slot: number): string => {
    if (purpose === 'marks') return MARK_SYMBOLS[symbol - 1] ?? '';
    const isHidden = purpose === 'secret' && !(isPeeking.value && slot === draft.cursor);
    return symbol ? (isHidden ? MASKED : symbolText(symbol)) : '';
  };
  const digits = draftToText(draft);
  return {
    cells: draft.slots.map(cellOf),
    cursor: draft.cursor,
    values: purpose === 'secret' ? draft.slots.map(Math.sign) : draft.slots,
    beside,
    digits: purpose === 'secret' ? digits.replace(/\d/g, '*') : digits,
  };
}

export function palette(): BoardView['palette'] {
  const { game, session, draft } = useGameStore();
  if (purposeOf(game) === 'marks') return MARK_SYMBOLS.join('');
  const cellOf = (symbol: number): string =>
    isRuledOut(session.notes, symbol, draft.cursor) ? RULED_OUT : symbolText(symbol);
  return range(game.rules.symbols)
    .map((index) => cellOf(index + 1))
    .join('');
}
