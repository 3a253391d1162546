// Playing across the tables: the game in hand is updated, begun afresh, or exchanged for another.
import { statusOf, type Game } from '../engine/game';
import { withLapseId } from '../engine/lapse';
import { gameTitle, type Table } from '../modes';
import { sideTableOf } from '../modes/tables';
import type { HandAction } from './actions';
import { elapsedAt } from './clock';
import { quietly, type PlayEvent, type Update } from './events';
import { handOf, NEVER, type Hand } from './hand';
import { lapsingSessions } from './lapsing';
import {
  isInHand,
  playStateOf,
  sessionAt,
  sessionsOf,
  type PlayState,
  type SavedGames,
} from './play-state';
import { byTable, sessionOf, type Session } from './session';
import { countsIfGivenUp, holdsWork } from './stakes';
import { updateHand } from './update-hand';

export type PlayAction =
  | HandAction
  /** The game on that table, which is its mode's own unless one is given, is given up. */
  | {
      readonly kind: 'begin';
      readonly game: Game;
      readonly table?: Table;
      readonly graded?: boolean;
    }
  /** The history turns out to hold this game already, so it is practice. */
  | { readonly kind: 'mark-practice'; readonly gameId: string }
  /** Dailies that can no longer be finished are lost. */
  | { readonly kind: 'turn-calendar'; readonly today: number }
  /** Lays a game on a table that holds no work. The player stays where they are. */
  | { readonly kind: 'put-back'; readonly session: Session }
  | { readonly kind: 'resume'; readonly session: Session }
  | { readonly kind: 'restore'; readonly saved: SavedGames };

/** A change of game neither starts nor stops the clock, and a page's closing still guards the new row. */
function swapHand({ countedUntil, uncoveredAt }: Hand, session: Session, now: number): Hand {
  return { ...handOf(session), uncoveredAt, countedUntil: countedUntil === null ? null : now };
}

function sitDown(state: PlayState, session: Session, now: number): Update<PlayState> {
  const leaving = { ...state.hand.session, elapsedMs: elapsedAt(state.hand, now) };
  const left = { ...state.left, [leaving.table]: leaving };
  const hasTimeToSave =
    leaving.table !== session.table && leaving.elapsedMs > state.hand.session.elapsedMs;
  const saved: PlayEvent[] = hasTimeToSave ? [{ kind: 'changed', session: leaving }] : [];
  return {
    state: { ...state, left, hand: swapHand(state.hand, session, now) },
    events: [...saved, { kind: 'sat-down', table: session.table }],
  };
}

/** The hand in which a session is, or would be, played. */
const handFor = (state: PlayState, session: Session): Hand =>
  isInHand(state, session.table) ? state.hand : handOf(session);

function withHand(state: PlayState, hand: Hand): PlayState {
  const { session } = hand;
  return isInHand(state, session.table)
    ? { ...state, hand }
    : { ...state, left: { ...state.left, [session.table]: session } };
}

function begin(state: PlayState, session: Session, now: number): Update<PlayState> {
  const replaced = sessionAt(state, session.table);
  const kind = replaced?.game.run ? 'close-run' : 'resign';
  const givenUp =
    replaced && countsIfGivenUp(replaced.game)
      ? updateHand(handFor(state, replaced), { kind }, now).events
      : [];
  const seated = sitDown(state, session, now);
  return {
    state: seated.state,
    events: [...givenUp, ...seated.events, { kind: 'changed', session }],
  };
}

function putBack(state: PlayState, session: Session, now: number): Update<PlayState> {
  const hand = isInHand(state, session.table)
    ? swapHand(state.hand, session, now)
    : handOf(session);
  return {
    state: withHand(state, hand),
    events: [{ kind: 'changed', session }],
  };
}

/** The game moves to the side table if it can, so that it does not pass for the player's own. */
function markPractice(state: PlayState, gameId: string): Update<PlayState> {
  const found = Object.values(sessionsOf(state)).find(({ game }) => game.id === gameId);
  if (!found) return quietly(state);
  const game = { ...found.game, practice: true };
  // The main process marks a game that ended before the answer came.
  if (statusOf(game) !== 'playing')
    return quietly(withHand(state, { ...handFor(state, found), session: { ...found, game } }));

  const side = sideTableOf(game);
  const isSideTaken = isInHand(state, side) || holdsWork(sessionAt(state, side));
  const session = { ...found, game, table: isSideTaken ? found.table : side };
  const others = Object.values(state.left).filter(({ table }) => table !== found.table);
  const left = byTable([...others, session]);
  const changed: PlayEvent = { kind: 'changed', session };
  if (!isInHand(state, found.table)) return { state: { ...state, left }, events: [changed] };
  return {
    state: { ...state, left, hand: { ...state.hand, session } },
    events: [changed, { kind: 'sat-down', table: session.table }],
  };
}

function turnCalendar(before: PlayState, today: number, now: number): Update<PlayState> {
  let state = before;
  const events: PlayEvent[] = [];
  for (const session of lapsingSessions(before, today)) {
    const game = withLapseId(session.game);
    const lapsing = { ...handFor(state, session), session: { ...session, game } };
    const resigned = updateHand(lapsing, { kind: 'resign' }, now);
    state = withHand(state, resigned.state);
    state = withHand(state, { ...state.hand, remark: { kind: 'lapsed', title: gameTitle(game) } });
    events.push(...resigned.events);
  }
  return { state, events };
}

export function updatePlay(state: PlayState, action: PlayAction, now: number): Update<PlayState> {
  switch (action.kind) {
    case 'begin':
      return begin(
        state,
        { ...sessionOf(action.game, action.table), graded: action.graded ?? false },
        now,
      );
    case 'mark-practice':
      return markPractice(state, action.gameId);
    case 'turn-calendar':
      return turnCalendar(state, action.today, now);
    case 'put-back':
      return putBack(state, action.session, now);
    case 'resume': {
      const isAlreadyInHand = action.session.game.id === state.hand.session.game.id;
      return isAlreadyInHand ? quietly(state) : sitDown(state, action.session, now);
    }
    case 'restore': {
      const { hand, left } = playStateOf(action.saved);
      return quietly({ ...state, left, hand: swapHand(state.hand, hand.session, now) });
    }
    default: {
      const { state: hand, events } = updateHand(state.hand, action, now);
      const hasMoved = state.hasMoved || hand.movedAt !== NEVER;
      return { state: hand === state.hand ? state : { ...state, hand, hasMoved }, events };
    }
  }
}
