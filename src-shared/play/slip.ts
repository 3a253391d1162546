// A wrong answer to a level: it is counted, the solver gives its reason, and the player tries again.
import type { WrongAnswer } from '../course/answers';
import { emptyDraft } from '../engine/draft';
import type { Game } from '../engine/game';
import type { Objection } from '../solver/hint-kinds';
import { withRefusal, type Update } from './events';
import { withSession, type Hand } from './hand';
import { sessionOf } from './session';

const withSlip = (game: Game): Game =>
  game.exercise
    ? { ...game, exercise: { ...game.exercise, slips: game.exercise.slips + 1 } }
    : game;

/** The same answer twice running is more likely a second press than a second thought, so it counts once. */
export function slip(hand: Hand, wrongAnswer: WrongAnswer, now: number): Update<Hand> {
  const isRepeat = JSON.stringify(wrongAnswer) === JSON.stringify(hand.wrongAnswer);
  const counted = isRepeat ? hand : withSession(hand, { game: withSlip(hand.session.game) });
  const reason = wrongAnswer.kind === 'strike' ? 'That one is still open.' : 'Not that. Try again.';
  return withRefusal({ ...counted, wrongAnswer, heldBackAt: now }, reason);
}

/** The notes may have rested on the rows that go. */
function rewound(hand: Hand, keptMoves: number): Hand {
  const game = { ...hand.session.game, moves: hand.session.game.moves.slice(0, keptMoves) };
  const { notes, certain, counts } = sessionOf(game);
  const draft = emptyDraft(game.rules.pegs);
  const { heldBackAt } = hand;
  return { ...withSession(hand, { game, draft, notes, certain, counts }), heldBackAt };
}

export function showObjection(hand: Hand, objection: Objection): Update<Hand> {
  const shown = { hint: objection, stage: 'reason' } as const;
  const { keptMoves } = objection;
  const before = keptMoves === undefined ? hand : rewound(hand, keptMoves);
  return { state: { ...before, hint: shown, hintsAsked: 0 }, events: [{ kind: 'hinted', shown }] };
}
