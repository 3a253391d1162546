import type { ToolMove } from '../engine/board';
import type { Code } from '../engine/code';
import type { Game } from '../games/game';
import type { Layout } from '../layouts';
import type { Fact } from '../reasoning/facts';
import type { Refusal } from '../refusals';
import type { RowLesson } from '../solver/lessons';
import type { Suggestion } from '../solver/suggestion';

/** Something to tell the player on the board. The screens put it into words. */
export type BoardMessage =
  | { readonly kind: 'refused'; readonly reason: Refusal }
  /** The guess waits for a second press, because these earlier rows rule it out. */
  | { readonly kind: 'held-back'; readonly rows: readonly number[] }
  /** It waits because this earlier row is the same guess. */
  | { readonly kind: 'repeats-row'; readonly rowIndex: number }
  | { readonly kind: 'taken-back'; readonly rowIndex: number }
  | { readonly kind: 'suggested'; readonly suggestion: Suggestion }
  | { readonly kind: 'graded'; readonly row: RowLesson }
  /** The solver failed to give a hint. */
  | { readonly kind: 'coach-stuck' }
  | { readonly kind: 'secret-set'; readonly gameCode: string }
  | { readonly kind: 'tools-worked'; readonly moves: readonly ToolMove[] }
  | { readonly kind: 'result-copied' }
  /** A game, active or not, was not finished in time. */
  | { readonly kind: 'lapsed'; readonly game: Game }
  /** A past day's daily has been dealt as practice. */
  | { readonly kind: 'past-daily'; readonly day: number }
  /** Today's daily is practice, since another game has shown its code. */
  | { readonly kind: 'code-was-seen' }
  /** The player is back before a guess that missed a deduction. */
  | { readonly kind: 'past-mistake'; readonly guess: Code }
  /** Whether the new guess heeds what was missed. */
  | {
      readonly kind: 'second-try';
      readonly missed: Fact;
      readonly isHeeded: boolean;
    }
  /** The player asked for a new game, and has been brought back to their own. */
  | { readonly kind: 'own-game-waited' }
  /** A layout has been chosen, in a game that is always shown Large. */
  | { readonly kind: 'layout-for-classic'; readonly layout: Layout }
  /** The solver failed to give the machine's next guess. */
  | { readonly kind: 'machine-stuck' };

/** Whether the row was not played, but will be at a second press. */
export const holdsRowBack = ({ kind }: BoardMessage): boolean =>
  kind === 'held-back' || kind === 'repeats-row';

export const turnsRowDown = (message: BoardMessage): boolean =>
  message.kind === 'refused' || holdsRowBack(message);
