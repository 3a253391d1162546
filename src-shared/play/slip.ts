// A wrong answer to a level: it is counted, the solver gives its reason, and the player tries again.
import type { WrongAnswer } from '../course/answers';
import { emptyDraft } from '../engine/draft';
import type { Game } from '../engine/game';
import type { Objection, Rewind } from '../solver/hint-kinds';
import { withRefusal, type Update } from './events';
import { withSession, type Hand } from './hand';
import { withoutNoted } from './noted-facts';

const withSlip = (game: Game): Game =>
  game.exercise
    ? { ...game, exercise: { ...game.exercise, slips: game.exercise.slips + 1 } }
    : game;

/** The row is cleared for the next try. The same answer twice running counts once. */
export function slip(hand: Hand, wrongAnswer: WrongAnswer, now: number): Update<Hand> {
  const isRepeat = JSON.stringify(wrongAnswer) === JSON.stringify(hand.wrongAnswer);
  const { game } = hand.session;
  const draft = emptyDraft(game.rules.pegs);
  const counted = withSession(hand, { game: isRepeat ? game : withSlip(game), draft });
  const reason = wrongAnswer.kind === 'strike' ? 'That one is still open.' : 'Not that. Try again.';
  return withRefusal({ ...counted, wrongAnswer, heldBackAt: now }, reason);
}

/** The notes that rested on the rows go with them, and so may the counts. */
function rewound(hand: Hand, { keptMoves, withdrawn }: Rewind): Hand {
  const { session, heldBackAt } = hand;
  const game = { ...session.game, moves: session.game.moves.slice(0, keptMoves) };
  const notes = { ...withoutNoted(session, withdrawn), counts: [] };
  return {
    ...withSession(hand, { game, draft: emptyDraft(game.rules.pegs), ...notes }),
    heldBackAt,
  };
}

export function showObjection(hand: Hand, objection: Objection): Update<Hand> {
  const shown = { hint: objection, stage: 'reason' } as const;
  const before = objection.rewind ? rewound(hand, objection.rewind) : hand;
  return { state: { ...before, hint: shown, hintsAsked: 0 }, events: [{ kind: 'hinted', shown }] };
}
