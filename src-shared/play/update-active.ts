// Playing one game: a pure function from state, action and time to state and events.
import { isPlaying } from '../engine/board';
import { correctRow } from '../engine/moves';
import type { Game } from '../games/game';
import { earlierBoards, isOver, kindOf } from '../games/kinds';
import type { ActiveAction, GameAction } from './actions';
import { activeOf, withoutMessage, withSaved, type ActiveGame } from './active-game';
import { elapsedAt, startClock, stopClock, withElapsed } from './clock';
import { editRow } from './edit-row';
import { quietly, withMessage, type Update } from './events';
import { moveFlag, toggleHold } from './hold-and-flag';
import { savedGameOf } from './saved-game';
import { submit, takeRobotsGuess, takeScored, unmark } from './submit';
import { takeHelp } from './take-help';
import { takeHint } from './take-hint';
import { takeNote, wonIfAllStruck } from './take-note';
import { noteToolsWork } from './tools-work';
import { showObjection } from './wrong-answer';

function applyToBoard(active: ActiveGame, action: GameAction, now: number): Update<ActiveGame> {
  const { board } = active.saved.game;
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
    case 'set-suspects':
    case 'keep-notes':
    case 'take-back':
      return takeHelp(active, action);
    case 'ask-hint':
    case 'show-hint':
    case 'read-hint':
    case 'close-hint':
      return takeHint(active, action, now);
    case 'submit':
      return submit(active, now);
    case 'hold':
      return toggleHold(active, action.slot);
    case 'flag':
      return moveFlag(active, action.rowIndex);
    case 'toggle-note':
    case 'step-note':
      return takeNote(active, action, now);
    case 'object':
      return active.wrongAnswer ? showObjection(active, action.objection, now) : quietly(active);
    case 'robot-guess':
      return takeRobotsGuess(active, action.guess, now);
    case 'unmark':
      return unmark(active);
    case 'correct-row':
      return takeScored(active, correctRow(board, action.rows, action.rowIndex, action.score), now);
  }
}

/** Follows what a game's kind has made of it. */
function withChangedGame(active: ActiveGame, game: Game): Update<ActiveGame> {
  const { saved, countedUntil, uncoveredAt } = active;
  if (game === saved.game) return quietly(active);
  if (earlierBoards(game).length === earlierBoards(saved.game).length)
    return noteToolsWork(withSaved(active, { game }), saved.game.board.moves.length);
  // A new board has an empty row and empty notes.
  const begun = { ...activeOf(savedGameOf(game, saved.saveSlot)), countedUntil, uncoveredAt };
  return noteToolsWork(begun, 0);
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
  const hasAdvanced = kindOf(saved.game).savesEachMove && saved.game !== before.saved.game;
  const kind = isOver(saved.game) ? 'ended' : hasAdvanced ? 'advanced' : 'changed';
  return { state, events: [{ kind, saved }, ...applied.events] };
}

export function updateActive(
  active: ActiveGame,
  action: ActiveAction,
  now: number,
): Update<ActiveGame> {
  const { game } = active.saved;
  switch (action.kind) {
    case 'run-clock':
      return action.isRunning ? startClock(active, now) : stopClock(active, now);
    case 'uncover':
      return quietly({ ...active, uncoveredAt: now });
    case 'tell':
      return withMessage(active, action.message);
    case 'dismiss-message':
      return quietly(withoutMessage(active));
    case 'sorted':
      return quietly({ ...active, suspects: action.suspects });
    case 'reviewed':
      return quietly({ ...active, review: action.review });
    case 'resign':
    case 'by-kind': {
      if (isOver(game)) return quietly(active);
      const { givenUp, act } = kindOf(game);
      const changed = action.kind === 'resign' ? givenUp(game) : act(game, action.action);
      return timeAndReport(active, withChangedGame(active, changed), now);
    }
    default:
      if (!isPlaying(game.board)) return quietly(active);
      return timeAndReport(active, wonIfAllStruck(applyToBoard(active, action, now), now), now);
  }
}
