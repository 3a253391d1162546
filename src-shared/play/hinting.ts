// A hint on the board, which each press takes one stage further.
import { draftOf } from '../engine/draft';
import type { Facts } from '../reasoning/facts';
import type { Hint, Objection } from '../solver/hint-kinds';
import type { Suggestion } from '../solver/suggestion';
import { withSaved, type ActiveGame, type ShownHint } from './active-game';
import { quietly, withMessage, type Update } from './events';
import { withoutNoted, withProven } from './noted-facts';
import { showObjection } from './wrong-answer';

export function suggest(active: ActiveGame, suggestion: Suggestion): Update<ActiveGame> {
  const filled = withSaved(active, { draft: draftOf(suggestion.guess) });
  return withMessage(filled, { kind: 'suggested', suggestion });
}

const showing = (active: ActiveGame, shown: ShownHint): Update<ActiveGame> => ({
  state: { ...active, message: null, hint: shown, hintsAsked: 0 },
  events: [{ kind: 'hinted', shown }],
});

function takeUp(active: ActiveGame, hint: Exclude<Hint, Objection>): Update<ActiveGame> {
  if (hint.kind === 'guess') return suggest(active, hint.suggestion);
  const { saved } = active;
  const notes =
    hint.kind === 'step'
      ? withProven(saved.game.board.rules, saved, hint.known)
      : withoutNoted(saved, hint.facts);
  return showing(withSaved(active, notes), { hint, stage: 'noted' });
}

/** Presses that came while the solver thought are not lost. A guess has no rows to look at first. */
export function showHint(active: ActiveGame, hint: Hint): Update<ActiveGame> {
  if (active.hintsAsked === 0) return quietly(active);
  if (hint.kind === 'objection') return showObjection(active, hint);
  const skipsLook = hint.kind === 'guess' || active.hintsAsked > 1;
  const isTakenUp = active.hintsAsked > (hint.kind === 'guess' ? 1 : 2);
  return isTakenUp
    ? takeUp(active, hint)
    : showing(active, { hint, stage: skipsLook ? 'reason' : 'look' });
}

export function askHint(active: ActiveGame): Update<ActiveGame> {
  const { hint, stage } = active.hint ?? {};
  if (!hint || hint.kind === 'objection' || stage === 'noted')
    return quietly({ ...active, hintsAsked: active.hintsAsked + 1 });
  return stage === 'look' ? showing(active, { hint, stage: 'reason' }) : takeUp(active, hint);
}

/** The player did not ask just now, so a message stays. A hint may have been overtaken, and is asked for again. */
export function keepNotes(active: ActiveGame, known: Facts): ActiveGame {
  const { saved, hint, hintsAsked } = active;
  const { game } = saved;
  return {
    ...active,
    saved: {
      ...saved,
      ...withProven(game.board.rules, saved, known),
      game: game.assisted ? game : { ...game, assisted: true },
    },
    hint: null,
    hintsAsked: hint ? 1 : hintsAsked,
  };
}
