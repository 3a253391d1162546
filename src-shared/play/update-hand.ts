// Playing one game: a pure function from state, action and time to state and events.
import { isContest, isDone } from '../contests/contest';
import { correctRow, play, rowsOf, statusOf } from '../engine/game';
import type { GameAction, HandAction } from './actions';
import { elapsedAt, startClock, stopClock, withElapsed } from './clock';
import { playRivalsGuess, applyToContest, useProbe } from './contesting';
import { editRow } from './edit-row';
import { quietly, withRefusal, withRemark, type PlayEvent, type Update } from './events';
import { withSession, type Hand } from './hand';
import { showObjection } from './slip';
import { wonIfAllStruck } from './striking';
import { submit, takeScored } from './submit';
import { takeHelp } from './take-help';
import { takeNote } from './take-note';
import { unmark } from './unmark';

function applyToGame(hand: Hand, action: GameAction, now: number): Update<Hand> {
  const { game } = hand.session;
  switch (action.kind) {
    case 'type':
    case 'erase':
    case 'move-cursor':
    case 'place-cursor':
    case 'step-symbol':
    case 'fill':
    case 'repeat-row':
    case 'deal-secret':
      return editRow(hand, action, now);
    case 'accept-help':
    case 'set-warnings':
    case 'suggest':
    case 'show-hint':
    case 'ask-hint':
    case 'close-hint':
    case 'keep-notes':
    case 'take-back':
      return takeHelp(hand, action);
    case 'submit':
      return submit(hand, now);
    case 'resign': {
      const result = play(game, { kind: 'resign' });
      return result.ok
        ? quietly(withSession(hand, { game: result.value }))
        : withRefusal(hand, result.reason);
    }
    case 'toggle-note':
    case 'step-note':
      return takeNote(hand, action, now);
    case 'object':
      return hand.wrongAnswer ? showObjection(hand, action.objection) : quietly(hand);
    case 'propose': {
      const { guess } = action;
      const proposed: PlayEvent = { kind: 'proposed', guess, rowIndex: rowsOf(game).length };
      return { state: { ...hand, proposal: guess }, events: [proposed] };
    }
    case 'rival-guess':
      return playRivalsGuess(hand, action.guess, now);
    case 'probe':
      return useProbe(hand, action.probe);
    case 'unmark':
      return unmark(hand);
    case 'correct-row':
      return takeScored(hand, correctRow(game, action.rows, action.rowIndex, action.score), now);
  }
}

/** Every change to a game passes through here to be timed and reported, so this is where a game ends. */
function timeAndReport(before: Hand, applied: Update<Hand>, now: number): Update<Hand> {
  if (applied.state.session === before.session) return applied;

  const state = withElapsed(applied.state, elapsedAt(before, now), now);
  const { session } = state;
  const hasAdvanced = isContest(session.game) && session.game !== before.session.game;
  const kind = isDone(session.game) ? 'ended' : hasAdvanced ? 'advanced' : 'changed';
  return { state, events: [{ kind, session }, ...applied.events] };
}

export function updateHand(hand: Hand, action: HandAction, now: number): Update<Hand> {
  switch (action.kind) {
    case 'run-clock':
      return action.isRunning ? startClock(hand, now) : stopClock(hand, now);
    case 'uncover':
      return quietly({ ...hand, uncoveredAt: now });
    case 'remark':
      return withRemark(hand, action.remark);
    case 'next-safe':
    case 'close-run':
    case 'next-turn':
      return timeAndReport(hand, quietly(applyToContest(hand, action)), now);
    default:
      if (statusOf(hand.session.game) !== 'playing') return quietly(hand);
      return timeAndReport(hand, wonIfAllStruck(applyToGame(hand, action, now), now), now);
  }
}
