import type { Game } from '../../../src-shared/engine/game';
import { descriptorOf } from '../../../src-shared/modes';
import { reviewQuestionOf } from '../../../src-shared/solver/position';
import { skillOf } from '../../../src-shared/solver/skill';
import type { Needs } from '../context';
import { canBeRated } from '../game-view/rating';

/** Copies the text to share, once the solver has given the game's skill. */
export function copyResult(
  { bridge, solver }: Needs<'bridge' | 'solver'>,
  game: Game,
  onCopied: () => void,
): void {
  function copy(skill?: number): void {
    void bridge.request('copy', descriptorOf(game.mode).shareTextOf?.(game, skill) ?? '');
    onCopied();
  }
  if (!canBeRated(game)) copy();
  else
    solver.ask('review', reviewQuestionOf(game), {
      answer: (review) => copy(skillOf(review)),
      fail: copy,
    });
}
