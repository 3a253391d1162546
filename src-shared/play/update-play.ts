// Playing across the save slots: the active game is updated, begun afresh, or exchanged for another.
import type { Game, SaveSlot } from '../games/game';
import { withGameAsPractice } from '../games/practice';
import type { ActiveAction } from './actions';
import { activeOf, NEVER, switchTo, type ActiveGame } from './active-game';
import { elapsedAt } from './clock';
import { quietly, type PlayEvent, type Update } from './events';
import { turnToDay } from './lapsing';
import {
  allSavedGames,
  isActive,
  playStateOf,
  savedGameIn,
  unfinishedTwinsOf,
  withSavedGame,
  type Mistake,
  type PlayState,
  type StartingPoint,
} from './play-state';
import { savedGameOf, type SavedGame } from './saved-game';
import { isRecordedIfGivenUp } from './stakes';
import { updateActive } from './update-active';

export type PlayAction =
  | ActiveAction
  /** The game in that save slot, which is the new game's own unless one is given, is given up. */
  | {
      readonly kind: 'begin';
      readonly game: Game;
      readonly saveSlot?: SaveSlot;
      readonly graded?: boolean;
      /** The one that it goes back to, and those that are to follow. */
      readonly mistakes?: readonly Mistake[];
    }
  /** Games that can no longer be finished are lost. */
  | { readonly kind: 'turn-calendar'; readonly today: number }
  /** A game from a file that could not be read at launch goes back in its save slot. */
  | { readonly kind: 'put-back'; readonly saved: SavedGame }
  | { readonly kind: 'resume'; readonly saved: SavedGame }
  | { readonly kind: 'restore'; readonly start: StartingPoint };

const changed = (saved: SavedGame): PlayEvent => ({ kind: 'changed', saved });

/** The game on the board can show the code of any twin that it has, so those become practice. */
function activate(state: PlayState, saved: SavedGame, now: number): Update<PlayState> {
  const leaving = { ...state.active.saved, elapsedMs: elapsedAt(state.active, now) };
  const left = allSavedGames({ ...state, active: { ...state.active, saved: leaving } });
  const hasTimeToSave =
    leaving.saveSlot !== saved.saveSlot && leaving.elapsedMs > state.active.saved.elapsedMs;
  const saving = hasTimeToSave ? [changed(leaving)] : [];
  const switched = { ...state, left, active: switchTo(state.active, saved, now) };
  const spoilt = unfinishedTwinsOf(switched, saved.game)
    .filter(({ game }) => !game.practice)
    .map(withGameAsPractice);
  return {
    state: spoilt.reduce(withSavedGame, switched),
    events: [...saving, { kind: 'activated', saveSlot: saved.saveSlot }, ...spoilt.map(changed)],
  };
}

/** A saved game as it is being played, or would be. */
const activeFor = (state: PlayState, saved: SavedGame): ActiveGame =>
  isActive(state, saved.saveSlot) ? state.active : activeOf(saved);

function begin(
  state: PlayState,
  action: PlayAction & { kind: 'begin' },
  now: number,
): Update<PlayState> {
  const { game, saveSlot, graded = false, mistakes } = action;
  const saved = { ...savedGameOf(game, saveSlot), graded };
  const replaced = savedGameIn(state, saved.saveSlot);
  const givenUp =
    replaced && isRecordedIfGivenUp(replaced)
      ? updateActive(activeFor(state, replaced), { kind: 'resign' }, now).events
      : [];
  const begun = activate(state, saved, now);
  const drill = mistakes ? { gameId: game.id, mistakes } : state.drill;
  return {
    state: { ...begun.state, drill },
    events: [...givenUp, ...begun.events, changed(saved)],
  };
}

function putBack(state: PlayState, saved: SavedGame, now: number): Update<PlayState> {
  return {
    state: isActive(state, saved.saveSlot)
      ? { ...state, active: switchTo(state.active, saved, now) }
      : withSavedGame(state, saved),
    events: [changed(saved)],
  };
}

export function updatePlay(state: PlayState, action: PlayAction, now: number): Update<PlayState> {
  switch (action.kind) {
    case 'begin':
      return begin(state, action, now);
    case 'turn-calendar':
      return turnToDay(state, action.today, now);
    case 'put-back':
      return putBack(state, action.saved, now);
    case 'resume': {
      const isAlreadyActive = action.saved.game.id === state.active.saved.game.id;
      return isAlreadyActive ? quietly(state) : activate(state, action.saved, now);
    }
    case 'restore': {
      const { active, left } = playStateOf(action.start);
      return quietly({ ...state, left, active: switchTo(state.active, active.saved, now) });
    }
    default: {
      const { state: active, events } = updateActive(state.active, action, now);
      const hasMoved = state.hasMoved || active.movedAt !== NEVER;
      return { state: active === state.active ? state : { ...state, active, hasMoved }, events };
    }
  }
}
