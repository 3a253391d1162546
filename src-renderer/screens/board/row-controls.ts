// What the player's intents do to the row being built.
import type { Game } from '../../../src-shared/engine/game';
import type { GameAction } from '../../../src-shared/play/actions';
import { symbolCount } from '../../../src-shared/play/purpose';
import type { Direction, Preferences } from '../../../src-shared/profile/settings';
import { machineById } from '../../machines';
import { ZERO_KEY_SYMBOL, type ScreenIntent } from '../../model/intent';
import { symbolAtTurn } from '../dial-symbol';
import { isOriginalGame } from '../layout-choice';

/** Whether the symbol that fills a row also plays it, as in the machine's own original. */
export function submitsWhenFull(game: Game, preferences: Preferences): boolean {
  const { submitsOnLastSymbol } = machineById(preferences.machine);
  return isOriginalGame(game) && submitsOnLastSymbol && !preferences.enterConfirms;
}

const MOVES: Record<Direction, GameAction> = {
  up: { kind: 'step-symbol', step: 1 },
  down: { kind: 'step-symbol', step: -1 },
  left: { kind: 'move-cursor', step: -1 },
  right: { kind: 'move-cursor', step: 1 },
};

/** Null if the intent means nothing to a row. */
export function rowActionOf(
  intent: ScreenIntent,
  game: Game,
  preferences: Preferences,
): GameAction | null {
  switch (intent.kind) {
    case 'symbol': {
      const { symbol } = intent;
      if (symbol === ZERO_KEY_SYMBOL && symbol > symbolCount(game)) return { kind: 'erase' };
      return { kind: 'type', symbol, submitsWhenFull: submitsWhenFull(game, preferences) };
    }
    case 'dial':
      return { kind: 'type', symbol: symbolAtTurn(game, intent.turn) };
    case 'fill':
      return { kind: 'fill' };
    case 'move':
      return MOVES[intent.direction];
    case 'fire':
      return { kind: 'submit' };
    case 'erase':
      return { kind: 'erase' };
    case 'repeat':
      return { kind: 'repeat-row' };
    case 'cursor':
      return { kind: 'place-cursor', slot: intent.slot };
    case 'slot':
      return { kind: 'step-symbol', step: 1, slot: intent.slot };
    default:
      return null;
  }
}
