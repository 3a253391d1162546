import { rewound, rowsOf } from '../engine/board';
import { draftOf } from '../engine/draft';
import { aidRefusalIn, hintRefusalIn } from '../games/kinds';
import type { Facts, SlotFact } from '../reasoning/facts';
import type { Hint, Objection } from '../solver/hint-kinds';
import type { Suggestion } from '../solver/suggestion';
import type { HelpAction } from './actions';
import { withBoard, withSaved, type ActiveGame, type ShownHint } from './active-game';
import { quietly, withMessage, withRefusal, type Update } from './events';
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
function showHint(active: ActiveGame, hint: Hint): Update<ActiveGame> {
  if (active.hintsAsked === 0) return quietly(active);
  if (hint.kind === 'objection') return showObjection(active, hint);
  const skipsLook = hint.kind === 'guess' || active.hintsAsked > 1;
  const isTakenUp = active.hintsAsked > (hint.kind === 'guess' ? 1 : 2);
  return isTakenUp
    ? takeUp(active, hint)
    : showing(active, { hint, stage: skipsLook ? 'reason' : 'look' });
}

function askHint(active: ActiveGame): Update<ActiveGame> {
  const { hint, stage } = active.hint ?? {};
  if (!hint || hint.kind === 'objection' || stage === 'noted')
    return quietly({ ...active, hintsAsked: active.hintsAsked + 1 });
  return stage === 'look' ? showing(active, { hint, stage: 'reason' }) : takeUp(active, hint);
}

/** The player did not ask just now, so a message stays. A hint may have been overtaken, and is asked for again. */
function keepNotes(active: ActiveGame, known: Facts): ActiveGame {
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

function assisted(active: ActiveGame): ActiveGame {
  const { game } = active.saved;
  return game.assisted ? active : withSaved(active, { game: { ...game, assisted: true } });
}

/** The last guess leaves the log, and is the row being built again. The counts may have rested on it. */
function takeBackRow(active: ActiveGame, withdrawn: readonly SlotFact[]): Update<ActiveGame> {
  const { board } = active.saved.game;
  const last = board.moves.at(-1);
  if (last?.kind !== 'guess') return withRefusal(active, { kind: 'no-row-to-take-back' });
  const work = { draft: draftOf(last.code), ...withoutNoted(active.saved, withdrawn), counts: [] };
  const takenBack = withBoard(assisted(active), rewound(board, board.moves.length - 1), work);
  return withMessage(takenBack, { kind: 'taken-back', rowIndex: rowsOf(board).length - 1 });
}

const isAboutHint = ({ kind }: HelpAction): boolean =>
  kind === 'ask-hint' || kind === 'show-hint' || kind === 'close-hint';

export function takeHelp(active: ActiveGame, action: HelpAction): Update<ActiveGame> {
  const problem = (isAboutHint(action) ? hintRefusalIn : aidRefusalIn)(active.saved.game);
  if (problem) return withRefusal(active, problem);

  switch (action.kind) {
    case 'accept-help':
      return quietly(assisted(active));
    case 'set-warnings':
      return quietly(withSaved(action.warns ? assisted(active) : active, { warns: action.warns }));
    case 'suggest':
      return suggest(assisted(active), action.suggestion);
    case 'ask-hint':
      return askHint(assisted(active));
    case 'show-hint':
      return showHint(active, action.hint);
    case 'close-hint':
      return quietly({ ...active, hint: null, hintsAsked: 0 });
    case 'keep-notes':
      return quietly(keepNotes(active, action.known));
    case 'take-back':
      return takeBackRow(active, action.withdrawn ?? []);
  }
}
