// A hint on the board, which each press takes one stage further.
import { draftOf } from '../engine/draft';
import type { Facts } from '../reasoning/facts';
import type { Hint, Objection } from '../solver/hint-kinds';
import type { Suggestion } from '../solver/suggestion';
import { quietly, withRemark, type Update } from './events';
import { withSession, type Hand, type ShownHint } from './hand';
import { withoutNoted, withProven } from './noted-facts';
import { showObjection } from './slip';

export function suggest(hand: Hand, suggestion: Suggestion): Update<Hand> {
  const filled = withSession(hand, { draft: draftOf(suggestion.guess) });
  return withRemark(filled, { kind: 'suggested', suggestion });
}

const showing = (hand: Hand, shown: ShownHint): Update<Hand> => ({
  state: { ...hand, remark: null, hint: shown, hintsAsked: 0 },
  events: [{ kind: 'hinted', shown }],
});

function takeUp(hand: Hand, hint: Exclude<Hint, Objection>): Update<Hand> {
  if (hint.kind === 'guess') return suggest(hand, hint.suggestion);
  const { session } = hand;
  const notes =
    hint.kind === 'step'
      ? withProven(session.game.rules, session, hint.known)
      : withoutNoted(session, hint.facts);
  return showing(withSession(hand, notes), { hint, stage: 'noted' });
}

/** Presses that came while the solver thought are not lost. A guess has no rows to look at first. */
export function showHint(hand: Hand, hint: Hint): Update<Hand> {
  if (hand.hintsAsked === 0) return quietly(hand);
  if (hint.kind === 'objection') return showObjection(hand, hint);
  const skipsLook = hint.kind === 'guess' || hand.hintsAsked > 1;
  const isTakenUp = hand.hintsAsked > (hint.kind === 'guess' ? 1 : 2);
  return isTakenUp
    ? takeUp(hand, hint)
    : showing(hand, { hint, stage: skipsLook ? 'reason' : 'look' });
}

export function askHint(hand: Hand): Update<Hand> {
  const { hint, stage } = hand.hint ?? {};
  if (!hint || hint.kind === 'objection' || stage === 'noted')
    return quietly({ ...hand, hintsAsked: hand.hintsAsked + 1 });
  return stage === 'look' ? showing(hand, { hint, stage: 'reason' }) : takeUp(hand, hint);
}

/** The player did not ask just now, so a remark stays. A hint may have been overtaken, and is asked for again. */
export function keepNotes(hand: Hand, known: Facts): Hand {
  const { session, hint, hintsAsked } = hand;
  const { game } = session;
  return {
    ...hand,
    session: {
      ...session,
      ...withProven(game.rules, session, known),
      game: game.assisted ? game : { ...game, assisted: true },
    },
    hint: null,
    hintsAsked: hint ? 1 : hintsAsked,
  };
}
