// A wrong answer to a level: it is counted, the solver gives its reason, and the player tries again.
import type { WrongAnswer } from '../course/answers';
import { emptyDraft } from '../engine/draft';
import type { Game } from '../engine/game';
import type { Objection, Rewind } from '../solver/hint-kinds';
import { withSaved, type ActiveGame } from './active-game';
import { withRefusal, type Update } from './events';
import { withoutNoted } from './noted-facts';

const withSlip = (game: Game): Game =>
  game.exercise
    ? { ...game, exercise: { ...game.exercise, slips: game.exercise.slips + 1 } }
    : game;

/** The row is cleared for the next try. The same answer twice running counts once. */
export function turnDown(
  active: ActiveGame,
  wrongAnswer: WrongAnswer,
  now: number,
): Update<ActiveGame> {
  const isRepeat = JSON.stringify(wrongAnswer) === JSON.stringify(active.wrongAnswer);
  const { game } = active.saved;
  const draft = emptyDraft(game.rules.pegs);
  const counted = withSaved(active, { game: isRepeat ? game : withSlip(game), draft });
  const reason = wrongAnswer.kind === 'strike' ? 'That one is still open.' : 'Not that. Try again.';
  return withRefusal({ ...counted, wrongAnswer, heldBackAt: now }, reason);
}

/** The notes that rested on the rows go with them, and so may the counts. */
function rewound(active: ActiveGame, { keptMoves, withdrawn }: Rewind): ActiveGame {
  const { saved, heldBackAt } = active;
  const game = { ...saved.game, moves: saved.game.moves.slice(0, keptMoves) };
  const notes = { ...withoutNoted(saved, withdrawn), counts: [] };
  return {
    ...withSaved(active, { game, draft: emptyDraft(game.rules.pegs), ...notes }),
    heldBackAt,
  };
}

export function showObjection(active: ActiveGame, objection: Objection): Update<ActiveGame> {
  const shown = { hint: objection, stage: 'reason' } as const;
  const before = objection.rewind ? rewound(active, objection.rewind) : active;
  return { state: { ...before, hint: shown, hintsAsked: 0 }, events: [{ kind: 'hinted', shown }] };
}
