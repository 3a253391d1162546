import { draftOf } from '../engine/draft';
import { rowsOf } from '../engine/game';
import { aidRefusalIn, helpRefusalIn, takeBack } from '../modes/coach-help';
import type { SlotFact } from '../reasoning/facts';
import type { HelpAction } from './actions';
import { quietly, withRefusal, withRemark, type Update } from './events';
import { withSession, type Hand } from './hand';
import { askHint, keepNotes, showHint, suggest } from './hinting';
import { withoutNoted } from './noted-facts';
import type { Remark } from './remark';

function assisted(hand: Hand): Hand {
  const { game } = hand.session;
  return game.assisted ? hand : withSession(hand, { game: { ...game, assisted: true } });
}

/** The last guess leaves the log, and is the row being built again. The counts may have rested on it. */
function takeBackRow(hand: Hand, withdrawn: readonly SlotFact[]): Update<Hand> {
  const result = takeBack(hand.session.game);
  if (!result.ok) return withRefusal(hand, result.reason);
  const rows = rowsOf(hand.session.game);
  const draft = draftOf(rows.at(-1)?.guess ?? hand.session.draft.slots);
  const remark: Remark = { kind: 'taken-back', rowIndex: rows.length - 1 };
  const notes = { ...withoutNoted(hand.session, withdrawn), counts: [] };
  return withRemark(withSession(hand, { game: result.value, draft, ...notes }), remark);
}

const isAboutHint = ({ kind }: HelpAction): boolean =>
  kind === 'ask-hint' || kind === 'show-hint' || kind === 'close-hint';

export function takeHelp(hand: Hand, action: HelpAction): Update<Hand> {
  const problem = (isAboutHint(action) ? helpRefusalIn : aidRefusalIn)(hand.session.game);
  if (problem) return withRefusal(hand, problem);

  switch (action.kind) {
    case 'accept-help':
      return quietly(assisted(hand));
    case 'set-warnings':
      return quietly(withSession(action.warns ? assisted(hand) : hand, { warns: action.warns }));
    case 'suggest':
      return suggest(assisted(hand), action.suggestion);
    case 'ask-hint':
      return askHint(assisted(hand));
    case 'show-hint':
      return showHint(hand, action.hint);
    case 'close-hint':
      return quietly({ ...hand, hint: null, hintsAsked: 0 });
    case 'keep-notes':
      return quietly(keepNotes(hand, action.known));
    case 'take-back':
      return takeBackRow(hand, action.withdrawn ?? []);
  }
}
