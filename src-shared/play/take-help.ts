// The coach's aids, other than hints.
import { rewound, rowsOf } from '../engine/board';
import { draftOf } from '../engine/draft';
import { aidRefusalIn } from '../games/kinds';
import type { Facts, SlotFact } from '../reasoning/facts';
import type { Suggestion } from '../solver/suggestion';
import type { HelpAction } from './actions';
import { withBoard, withSaved, type ActiveGame } from './active-game';
import { quietly, withMessage, withRefusal, type Update } from './events';
import { withoutNoted, withProven } from './noted-facts';

export function suggest(active: ActiveGame, suggestion: Suggestion): Update<ActiveGame> {
  const filled = withSaved(active, { draft: draftOf(suggestion.guess) });
  return withMessage(filled, { kind: 'suggested', suggestion });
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

export function assisted(active: ActiveGame): ActiveGame {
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

export function takeHelp(active: ActiveGame, action: HelpAction): Update<ActiveGame> {
  const problem = aidRefusalIn(active.saved.game);
  if (problem) return withRefusal(active, problem);

  switch (action.kind) {
    case 'accept-help':
      return quietly(assisted(active));
    case 'set-warnings':
      return quietly(withSaved(action.warns ? assisted(active) : active, { warns: action.warns }));
    case 'set-suspects': {
      const { showsSuspects } = action;
      const helped = showsSuspects ? assisted(active) : active;
      return quietly({ ...withSaved(helped, { showsSuspects }), suspects: null });
    }
    case 'suggest':
      return suggest(assisted(active), action.suggestion);
    case 'keep-notes':
      return quietly(keepNotes(active, action.known));
    case 'take-back':
      return takeBackRow(active, action.withdrawn ?? []);
  }
}
