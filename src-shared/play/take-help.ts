import { draftOf } from '../engine/draft';
import { rowsOf } from '../engine/game';
import { aidRefusalIn, helpRefusalIn, takeBack } from '../modes/coach-help';
import type { SlotFact } from '../reasoning/facts';
import type { HelpAction } from './actions';
import { withSaved, type ActiveGame } from './active-game';
import type { BoardMessage } from './board-message';
import { quietly, withMessage, withRefusal, type Update } from './events';
import { askHint, keepNotes, showHint, suggest } from './hinting';
import { withoutNoted } from './noted-facts';

function assisted(active: ActiveGame): ActiveGame {
  const { game } = active.saved;
  return game.assisted ? active : withSaved(active, { game: { ...game, assisted: true } });
}

/** The last guess leaves the log, and is the row being built again. The counts may have rested on it. */
function takeBackRow(active: ActiveGame, withdrawn: readonly SlotFact[]): Update<ActiveGame> {
  const result = takeBack(active.saved.game);
  if (!result.ok) return withRefusal(active, result.reason);
  const rows = rowsOf(active.saved.game);
  const draft = draftOf(rows.at(-1)?.guess ?? active.saved.draft.slots);
  const message: BoardMessage = { kind: 'taken-back', rowIndex: rows.length - 1 };
  const notes = { ...withoutNoted(active.saved, withdrawn), counts: [] };
  return withMessage(withSaved(active, { game: result.value, draft, ...notes }), message);
}

const isAboutHint = ({ kind }: HelpAction): boolean =>
  kind === 'ask-hint' || kind === 'show-hint' || kind === 'close-hint';

export function takeHelp(active: ActiveGame, action: HelpAction): Update<ActiveGame> {
  const problem = (isAboutHint(action) ? helpRefusalIn : aidRefusalIn)(active.saved.game);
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
