import { rewound, rowsOf } from '../engine/board';
import { draftOf } from '../engine/draft';
import { aidRefusalIn, hintRefusalIn } from '../games/kinds';
import type { SlotFact } from '../reasoning/facts';
import type { HelpAction } from './actions';
import { withBoard, withSaved, type ActiveGame } from './active-game';
import { quietly, withMessage, withRefusal, type Update } from './events';
import { askHint, keepNotes, showHint, suggest } from './hinting';
import { withoutNoted } from './noted-facts';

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
