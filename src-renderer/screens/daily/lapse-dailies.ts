import { hasLapsed } from '../../../src-shared/engine/daily';
import { statusOf } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { gameInHand } from '../context';
import { enterMode, type StartNeeds } from '../starting/enter-game';

/** Ends the dailies that can no longer be finished. The player cannot stay at one that had not begun. */
export function lapseDailies(context: StartNeeds): void {
  const today = context.today();
  context.play.act({ kind: 'turn-calendar', today });
  const game = gameInHand(context);
  if (statusOf(game) === 'playing' && hasLapsed(game, today)) enterMode(context, DEFAULT_MODE);
}
