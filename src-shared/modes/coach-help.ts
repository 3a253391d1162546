import { isDone } from '../contests/contest';
import type { Game } from '../engine/game';
import { accept, refuse, type Result } from '../result';
import { descriptorOf } from '.';

/** Why the coach may not help in this game, or null if it may. */
export function helpRefusalIn(game: Game): string | null {
  if (isDone(game)) return 'The game is over.';
  const { helpRefusal } = descriptorOf(game.mode);
  return helpRefusal ?? (game.codemaker.kind === 'awaited' ? 'Set the code first.' : null);
}

/** The same for all help but hints. */
export const aidRefusalIn = (game: Game): string | null =>
  helpRefusalIn(game) ?? (descriptorOf(game.mode).hasAids ? null : 'Only hints are given here.');

export function takeBack(game: Game): Result<Game> {
  const problem =
    aidRefusalIn(game) ?? (game.moves.length === 0 ? 'There is no row to take back.' : null);
  return problem
    ? refuse(problem)
    : accept({ ...game, moves: game.moves.slice(0, -1), assisted: true });
}
