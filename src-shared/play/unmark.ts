import { rowsOf, statusOf, type Game } from '../engine/game';
import { withRefusal, withRemark, type Update } from './events';
import { withSession, type Hand } from './hand';
import { marksDraft, purposeOf } from './purpose';

export const canUnmark = (game: Game): boolean =>
  purposeOf(game) === 'marks' && game.moves.length > 0 && statusOf(game) === 'playing';

export function unmark(hand: Hand): Update<Hand> {
  const { game } = hand.session;
  const last = rowsOf(game).at(-1);
  if (!last || !canUnmark(game)) return withRefusal(hand, 'There are no marks to take back.');
  const moves = game.moves.slice(0, -1);
  const unmarked = withSession(hand, {
    game: { ...game, moves },
    draft: marksDraft(last, game.rules.pegs),
  });
  return withRemark(unmarked, { kind: 'taken-back', rowIndex: moves.length });
}
