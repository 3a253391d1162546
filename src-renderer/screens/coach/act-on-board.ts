import type { GameAction } from '../../../src-shared/play/actions';
import type { Needs } from '../context';

/** Acts on the game, and returns to the board to show it. Closing last guards the row against a double press. */
export function actOnBoard(
  { play, navigation }: Needs<'play' | 'navigation'>,
  action: GameAction,
): void {
  play.act(action);
  navigation.closeAll();
}
