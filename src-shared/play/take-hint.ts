// Asking for a hint, reading it, and taking it up.
import { hintRefusalIn } from '../games/kinds';
import type { Sentence } from '../reasoning/sentence';
import type { Hint } from '../solver/hint-kinds';
import type { HintAction } from './actions';
import { withSaved, type ActiveGame } from './active-game';
import { quietly, withRefusal, type Update } from './events';
import { withoutNoted, withProven } from './noted-facts';
import {
  conclusionOf,
  indexAt,
  lastIndexOf,
  reasonOf,
  sentencesAt,
  shownFromStart,
  type ShownHint,
} from './shown-hint';
import { assisted, suggest } from './take-help';
import { showObjection } from './wrong-answer';

const showing = (
  active: ActiveGame,
  shown: ShownHint,
  said: readonly Sentence[],
): Update<ActiveGame> => ({
  state: { ...active, message: null, hint: shown, hintsAsked: 0 },
  events: [{ kind: 'hinted', shown, said, isOpening: active.hint?.hint !== shown.hint }],
});

/** A guess goes into the row, and any other conclusion into the notes. `unheard` is said before it. */
function conclude(
  active: ActiveGame,
  shown: ShownHint,
  unheard: readonly Sentence[] = [],
): Update<ActiveGame> {
  const { hint } = shown;
  const { saved } = active;
  if (hint.kind === 'objection') return quietly(active);
  if (hint.kind === 'guess') return suggest(active, hint.suggestion);
  const notes =
    hint.kind === 'proof'
      ? withProven(saved.game.board.rules, saved, hint.known)
      : withoutNoted(saved, hint.facts);
  const concluded = { ...shown, isConcluded: true, index: reasonOf(hint).length };
  return showing(withSaved(active, notes), concluded, [...unheard, ...conclusionOf(hint)]);
}

const tellsSomething = (hint: Hint): boolean => hint.kind !== 'guess' || !hint.isInNotes;

/** A second press that came while the solver thought is not lost. */
function showHint(active: ActiveGame, hint: Hint, now: number): Update<ActiveGame> {
  if (active.hintsAsked === 0) return quietly(active);
  const helped = tellsSomething(hint) ? assisted(active) : active;
  if (hint.kind === 'objection') return showObjection(helped, hint, now);
  const shown = shownFromStart(hint, active.saved, now);
  return (active.hintsAsked > 1 ? conclude : showing)(helped, shown, reasonOf(hint));
}

function askHint(active: ActiveGame): Update<ActiveGame> {
  const { hint: shown, hintsAsked } = active;
  return shown && !shown.isConcluded && shown.hint.kind !== 'objection'
    ? conclude(active, shown)
    : quietly({ ...active, hintsAsked: hintsAsked + 1 });
}

function readHint(active: ActiveGame, step: 1 | -1, now: number): Update<ActiveGame> {
  const { hint: shown } = active;
  if (!shown) return quietly(active);
  const index = Math.max(0, indexAt(shown, now) + step);
  if (index > lastIndexOf(shown))
    return shown.isConcluded ? quietly(active) : conclude(active, shown);
  const turned = { ...shown, index, since: step > 0 && shown.since !== null ? now : null };
  return showing(active, turned, sentencesAt(turned));
}

export function takeHint(active: ActiveGame, action: HintAction, now: number): Update<ActiveGame> {
  const problem = hintRefusalIn(active.saved.game);
  if (problem) return withRefusal(active, problem);

  switch (action.kind) {
    case 'ask-hint':
      return askHint(active);
    case 'show-hint':
      return showHint(active, action.hint, now);
    case 'read-hint':
      return readHint(active, action.step, now);
    case 'close-hint':
      return quietly({ ...active, hint: null, hintsAsked: 0 });
  }
}
