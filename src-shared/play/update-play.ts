// Playing across the tables: the game in hand is updated, begun afresh, or exchanged for another.
import { statusOf, type Game } from '../engine/game';
import { withLapseId } from '../engine/lapse';
import { gameTitle, type SaveSlot } from '../modes';
import { sideSlotOf } from '../modes/tables';
import type { ActiveAction } from './actions';
import { activeOf, NEVER, type ActiveGame } from './active-game';
import { elapsedAt } from './clock';
import { quietly, type PlayEvent, type Update } from './events';
import { lapsingGames } from './lapsing';
import {
  allSavedGames,
  isActive,
  playStateOf,
  savedGameIn,
  type PlayState,
  type StartingPoint,
} from './play-state';
import { bySaveSlot, savedGameOf, type SavedGame } from './saved-game';
import { countsIfGivenUp, holdsWork } from './stakes';
import { updateActive } from './update-active';

export type PlayAction =
  | ActiveAction
  /** The game on that table, which is its mode's own unless one is given, is given up. */
  | {
      readonly kind: 'begin';
      readonly game: Game;
      readonly saveSlot?: SaveSlot;
      readonly graded?: boolean;
    }
  /** The history turns out to hold this game already, so it is practice. */
  | { readonly kind: 'mark-practice'; readonly gameId: string }
  /** Dailies that can no longer be finished are lost. */
  | { readonly kind: 'turn-calendar'; readonly today: number }
  /** Lays a game on a table that holds no work. The player stays where they are. */
  | { readonly kind: 'put-back'; readonly saved: SavedGame }
  | { readonly kind: 'resume'; readonly saved: SavedGame }
  | { readonly kind: 'restore'; readonly start: StartingPoint };

/** A change of game neither starts nor stops the clock, and a page's closing still guards the new row. */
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
  const start: PlayEvent[] = hasTimeToSave ? [{ kind: 'changed', saved: leaving }] : [];
  return {
    state: { ...state, left, active: switchTo(state.active, saved, now) },
    events: [...start, { kind: 'activated', saveSlot: saved.saveSlot }],
  };
}

/** The hand in which a session is, or would be, played. */
const activeFor = (state: PlayState, saved: SavedGame): ActiveGame =>
  isActive(state, saved.saveSlot) ? state.active : activeOf(saved);

function withActive(state: PlayState, active: ActiveGame): PlayState {
  const { saved } = active;
  return isActive(state, saved.saveSlot)
    ? { ...state, active }
    : { ...state, left: { ...state.left, [saved.saveSlot]: saved } };
}

function begin(state: PlayState, saved: SavedGame, now: number): Update<PlayState> {
  const replaced = savedGameIn(state, saved.saveSlot);
  const kind = replaced?.game.run ? 'close-run' : 'resign';
  const givenUp =
    replaced && countsIfGivenUp(replaced.game)
      ? updateActive(activeFor(state, replaced), { kind }, now).events
      : [];
  const seated = activate(state, saved, now);
  return {
    state: seated.state,
    events: [...givenUp, ...seated.events, { kind: 'changed', saved }],
  };
}

function putBack(state: PlayState, saved: SavedGame, now: number): Update<PlayState> {
  const active = isActive(state, saved.saveSlot)
    ? switchTo(state.active, saved, now)
    : activeOf(saved);
  return {
    state: withActive(state, active),
    events: [{ kind: 'changed', saved }],
  };
}

/** The game moves to the side table if it can, so that it does not pass for the player's own. */
function markPractice(state: PlayState, gameId: string): Update<PlayState> {
  const found = Object.values(allSavedGames(state)).find(({ game }) => game.id === gameId);
  if (!found) return quietly(state);
  const game = { ...found.game, practice: true };
  // The main process marks a game that ended before the answer came.
  if (statusOf(game) !== 'playing')
    return quietly(withActive(state, { ...activeFor(state, found), saved: { ...found, game } }));

  const side = sideSlotOf(game);
  const isSideTaken = isActive(state, side) || holdsWork(savedGameIn(state, side));
  const saved = { ...found, game, saveSlot: isSideTaken ? found.saveSlot : side };
  const others = Object.values(state.left).filter(({ saveSlot }) => saveSlot !== found.saveSlot);
  const left = bySaveSlot([...others, saved]);
  const changed: PlayEvent = { kind: 'changed', saved };
  if (!isActive(state, found.saveSlot)) return { state: { ...state, left }, events: [changed] };
  return {
    state: { ...state, left, active: { ...state.active, saved } },
    events: [changed, { kind: 'activated', saveSlot: saved.saveSlot }],
  };
}

function turnCalendar(before: PlayState, today: number, now: number): Update<PlayState> {
  let state = before;
  const events: PlayEvent[] = [];
  for (const saved of lapsingGames(before, today)) {
    const game = withLapseId(saved.game);
    const lapsing = { ...activeFor(state, saved), saved: { ...saved, game } };
    const resigned = updateActive(lapsing, { kind: 'resign' }, now);
    state = withActive(state, resigned.state);
    state = withActive(state, {
      ...state.active,
      message: { kind: 'lapsed', title: gameTitle(game) },
    });
    events.push(...resigned.events);
  }
  return { state, events };
}

export function updatePlay(state: PlayState, action: PlayAction, now: number): Update<PlayState> {
  switch (action.kind) {
    case 'begin':
      return begin(
        state,
        { ...savedGameOf(action.game, action.saveSlot), graded: action.graded ?? false },
        now,
      );
    case 'mark-practice':
      return markPractice(state, action.gameId);
    case 'turn-calendar':
      return turnCalendar(state, action.today, now);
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
