// Playing across the save slots: the active game is updated, begun afresh, or exchanged for another.
import type { Game, SaveSlot } from '../games/game';
import { hasExpired, withLapseId } from '../games/kinds';
import type { ActiveAction } from './actions';
import { activeOf, NEVER, type ActiveGame } from './active-game';
import { elapsedAt } from './clock';
import { quietly, type PlayEvent, type Update } from './events';
import {
  isActive,
  playStateOf,
  savedGameIn,
  unfinishedGames,
  type Mistake,
  type PlayState,
  type StartingPoint,
} from './play-state';
import { savedGameOf, type SavedGame } from './saved-game';
import { countsIfGivenUp } from './stakes';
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
  /** Puts a game in a save slot that holds no work. The player stays where they are. */
  | { readonly kind: 'put-back'; readonly saved: SavedGame }
  | { readonly kind: 'resume'; readonly saved: SavedGame }
  | { readonly kind: 'restore'; readonly start: StartingPoint };

/** A change of game neither starts nor stops the clock, and fire is still ignored just after a page has closed. */
function switchTo(
  { countedUntil, uncoveredAt }: ActiveGame,
  saved: SavedGame,
  now: number,
): ActiveGame {
  return { ...activeOf(saved), uncoveredAt, countedUntil: countedUntil === null ? null : now };
}

function activate(state: PlayState, saved: SavedGame, now: number): Update<PlayState> {
  const leaving = { ...state.active.saved, elapsedMs: elapsedAt(state.active, now) };
  const left = { ...state.left, [leaving.saveSlot]: leaving };
  const hasTimeToSave =
    leaving.saveSlot !== saved.saveSlot && leaving.elapsedMs > state.active.saved.elapsedMs;
  const saving: PlayEvent[] = hasTimeToSave ? [{ kind: 'changed', saved: leaving }] : [];
  return {
    state: { ...state, left, active: switchTo(state.active, saved, now) },
    events: [...saving, { kind: 'activated', saveSlot: saved.saveSlot }],
  };
}

/** A saved game as it is being played, or would be. */
const activeFor = (state: PlayState, saved: SavedGame): ActiveGame =>
  isActive(state, saved.saveSlot) ? state.active : activeOf(saved);

function withActive(state: PlayState, active: ActiveGame): PlayState {
  const { saved } = active;
  return isActive(state, saved.saveSlot)
    ? { ...state, active }
    : { ...state, left: { ...state.left, [saved.saveSlot]: saved } };
}

function begin(
  state: PlayState,
  action: PlayAction & { kind: 'begin' },
  now: number,
): Update<PlayState> {
  const { game, saveSlot, graded = false, mistakes } = action;
  const saved = { ...savedGameOf(game, saveSlot), graded };
  const replaced = savedGameIn(state, saved.saveSlot);
  const givenUp =
    replaced && countsIfGivenUp(replaced.game)
      ? updateActive(activeFor(state, replaced), { kind: 'resign' }, now).events
      : [];
  const begun = activate(state, saved, now);
  return {
    state: mistakes ? { ...begun.state, drill: { gameId: game.id, mistakes } } : begun.state,
    events: [...givenUp, ...begun.events, { kind: 'changed', saved }],
  };
}

/** A longer leap is more likely a wrong clock, so the game is kept as it is, with its secret hidden. */
const LONGEST_ABSENCE_DAYS = 366;

/** The games under way that this day makes losses. */
export const lapsingGames = (state: PlayState, today: number): SavedGame[] =>
  unfinishedGames(state).filter(
    ({ game }) =>
      countsIfGivenUp(game) &&
      hasExpired(game, today) &&
      !hasExpired(game, today - LONGEST_ABSENCE_DAYS),
  );

function turnCalendar(before: PlayState, today: number, now: number): Update<PlayState> {
  let state = before;
  const events: PlayEvent[] = [];
  for (const saved of lapsingGames(before, today)) {
    const game = withLapseId(saved.game);
    const lapsing = { ...activeFor(state, saved), saved: { ...saved, game } };
    const lost = updateActive(lapsing, { kind: 'resign' }, now);
    state = withActive(state, lost.state);
    state = withActive(state, { ...state.active, message: { kind: 'lapsed', game } });
    events.push(...lost.events);
  }
  return { state, events };
}

export function updatePlay(state: PlayState, action: PlayAction, now: number): Update<PlayState> {
  switch (action.kind) {
    case 'begin':
      return begin(state, action, now);
    case 'turn-calendar':
      return turnCalendar(state, action.today, now);
    case 'put-back': {
      const { saved } = action;
      const events: PlayEvent[] = [{ kind: 'changed', saved }];
      return { state: withActive(state, switchTo(state.active, saved, now)), events };
    }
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
