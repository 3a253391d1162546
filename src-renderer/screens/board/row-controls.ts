// What the player's intents do to the row being built.
import type { GameAction } from '../../../src-shared/play/actions';
import { copiedRow } from '../../../src-shared/play/next-row';
import { isHiding, purposeOf, symbolCount } from '../../../src-shared/play/purpose';
import type { Direction } from '../../../src-shared/profile/settings';
import { machineById } from '../../machines';
import { ZERO_KEY_SYMBOL, type ScreenIntent } from '../../model/intent';
import { boardInPlay, gameInPlay, type Needs } from '../context';
import { symbolAtTurn } from '../game-view/focus';

/** Whether the symbol that fills a row also plays it, as in the machine's own original. With the suspects on, its piles come first. */
export function submitsWhenFull(context: Needs<'play' | 'preferences' | 'present'>): boolean {
  const { machine, enterConfirms } = context.preferences.current;
  const { submitsOnLastSymbol } = machineById(machine);
  const waits = enterConfirms || context.play.state.active.saved.showsSuspects;
  return submitsOnLastSymbol && !waits && context.present(gameInPlay(context)).isOriginal;
}

const MOVES: Record<Direction, GameAction> = {
  up: { kind: 'step-symbol', step: 1 },
  down: { kind: 'step-symbol', step: -1 },
  left: { kind: 'move-cursor', step: -1 },
  right: { kind: 'move-cursor', step: 1 },
};

/** Null if the intent means nothing to a row. */
export function rowActionOf(
  context: Needs<'play' | 'preferences' | 'present' | 'randomText'>,
  intent: ScreenIntent,
): GameAction | null {
  const board = boardInPlay(context);
  const isSecret = purposeOf(board) === 'secret';
  switch (intent.kind) {
    case 'symbol': {
      const { symbol } = intent;
      if (symbol === ZERO_KEY_SYMBOL && symbol > symbolCount(board)) return { kind: 'erase' };
      return { kind: 'type', symbol, submitsWhenFull: submitsWhenFull(context) };
    }
    case 'dial':
      return { kind: 'type', symbol: symbolAtTurn(board, intent.turn) };
    case 'fill':
      return isSecret ? { kind: 'deal-secret', seed: context.randomText() } : { kind: 'fill' };
    case 'move':
      // A hidden code is set by counting steps, and those of a held stick cannot be counted.
      return isHiding(board) && intent.repeated ? null : MOVES[intent.direction];
    case 'fire':
      return { kind: 'submit' };
    case 'erase':
      return { kind: 'erase' };
    case 'repeat':
      return { kind: 'repeat-row' };
    case 'hold':
      return { kind: 'hold' };
    case 'cursor':
      return { kind: 'place-cursor', slot: intent.slot };
    case 'slot':
      // In a copy, the first click only picks the slot, so that it spends no change.
      return copiedRow(board) && intent.slot !== context.play.state.active.saved.draft.cursor
        ? { kind: 'place-cursor', slot: intent.slot }
        : { kind: 'step-symbol', step: 1, slot: intent.slot };
    default:
      return null;
  }
}
