import { rowsOf, statusOf, type Game } from '../engine/game';
import { withSaved, type ActiveGame } from './active-game';
import { withMessage, withRefusal, type Update } from './events';
import { marksDraft, purposeOf } from './purpose';

export const canUnmark = (game: Game): boolean =>
  purposeOf(game) === 'marks' && game.moves.length > 0 && statusOf(game) === 'playing';

export function unmark(active: ActiveGame): Update<ActiveGame> {
  const { game } = active.saved;
  const last = rowsOf(game).at(-1);
  if (!last || !canUnmark(game)) return withRefusal(active, 'There are no marks to take back.');
  const moves = game.moves.slice(0, -1);
  const unmarked = withSaved(active, {
    game: { ...game, moves },
    draft: marksDraft(last, game.rules.pegs),
  });
  return withMessage(unmarked, { kind: 'taken-back', rowIndex: moves.length });
}
