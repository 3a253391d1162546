// Playing one game: a pure function from state, action and time to state and events.
import { isContest, isDone } from '../contests/contest';
import { correctRow, play, rowsOf, statusOf } from '../engine/game';
import type { ActiveAction, GameAction } from './actions';
import { withSaved, type ActiveGame } from './active-game';
import { elapsedAt, startClock, stopClock, withElapsed } from './clock';
import { applyToContest, playRivalsGuess, useProbe } from './contesting';
import { editRow } from './edit-row';
import { quietly, withMessage, withRefusal, type PlayEvent, type Update } from './events';
import { wonIfAllStruck } from './striking';
import { submit, takeScored } from './submit';
import { takeHelp } from './take-help';
import { takeNote } from './take-note';
import { unmark } from './unmark';
import { showObjection } from './wrong-answer';

function applyToGame(active: ActiveGame, action: GameAction, now: number): Update<ActiveGame> {
  const { game } = active.saved;
  switch (action.kind) {
    case 'type':
    case 'erase':
    case 'move-cursor':
    case 'place-cursor':
    case 'step-symbol':
    case 'fill':
    case 'repeat-row':
    case 'deal-secret':
      return editRow(active, action, now);
    case 'accept-help':
    case 'set-warnings':
    case 'suggest':
    case 'show-hint':
    case 'ask-hint':
    case 'close-hint':
    case 'keep-notes':
    case 'take-back':
      return takeHelp(active, action);
    case 'submit':
      return submit(active, now);
    case 'resign': {
      const result = play(game, { kind: 'resign' });
      return result.ok
        ? quietly(withSaved(active, { game: result.value }))
        : withRefusal(active, result.reason);
    }
    case 'toggle-note':
    case 'step-note':
      return takeNote(active, action, now);
    case 'object':
      return active.wrongAnswer ? showObjection(active, action.objection) : quietly(active);
    case 'propose': {
      const { guess } = action;
      const proposed: PlayEvent = { kind: 'proposed', guess, rowIndex: rowsOf(game).length };
      return { state: { ...active, proposal: guess }, events: [proposed] };
    }
    case 'rival-guess':
      return playRivalsGuess(active, action.guess, now);
    case 'probe':
      return useProbe(active, action.probe);
    case 'unmark':
      return unmark(active);
    case 'correct-row':
      return takeScored(active, correctRow(game, action.rows, action.rowIndex, action.score), now);
  }
}

/** Every change to a game passes through here to be timed and reported, so this is where a game ends. */
function timeAndReport(
  before: ActiveGame,
  applied: Update<ActiveGame>,
  now: number,
): Update<ActiveGame> {
  if (applied.state.saved === before.saved) return applied;

  const state = withElapsed(applied.state, elapsedAt(before, now), now);
  const { saved } = state;
  const hasAdvanced = isContest(saved.game) && saved.game !== before.saved.game;
  const kind = isDone(saved.game) ? 'ended' : hasAdvanced ? 'advanced' : 'changed';
  return { state, events: [{ kind, saved }, ...applied.events] };
}

export function updateActive(
  active: ActiveGame,
  action: ActiveAction,
  now: number,
): Update<ActiveGame> {
  switch (action.kind) {
    case 'run-clock':
      return action.isRunning ? startClock(active, now) : stopClock(active, now);
    case 'uncover':
      return quietly({ ...active, uncoveredAt: now });
    case 'tell':
      return withMessage(active, action.message);
    case 'next-safe':
    case 'close-run':
    case 'next-turn':
      return timeAndReport(active, quietly(applyToContest(active, action)), now);
    default:
      if (statusOf(active.saved.game) !== 'playing') return quietly(active);
      return timeAndReport(active, wonIfAllStruck(applyToGame(active, action, now), now), now);
  }
}
