// Playing across the tables: the game in hand is updated, begun afresh, or exchanged for another.
import { hasLapsed } from '../engine/daily';
import { statusOf, type Game } from '../engine/game';
import type { Table } from '../modes';
import type { HandAction } from './actions';
import { elapsedAt } from './clock';
import { quietly, type PlayEvent, type Update } from './events';
import { handOf, NEVER, type Hand } from './hand';
import {
  playStateOf,
  sessionAt,
  sessionsOf,
  unfinishedSessions,
  type PlayState,
  type SavedGames,
} from './play-state';
import { sessionOf, type Session } from './session';
import { countsIfGivenUp } from './stakes';
import { updateHand } from './update-hand';

export type PlayAction =
  | HandAction
  /** The game on that table, which is its mode's own unless one is given, is given up. */
  | { readonly kind: 'begin'; readonly game: Game; readonly table?: Table }
  /** The history turns out to hold this game already, so it is practice. */
  | { readonly kind: 'mark-practice'; readonly gameId: string }
  /** Dailies that can no longer be finished are lost. */
  | { readonly kind: 'turn-calendar'; readonly today: number }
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
const handFor = ({ hand }: PlayState, session: Session): Hand =>
  session.table === hand.session.table ? hand : handOf(session);

function withHand(state: PlayState, hand: Hand): PlayState {
  const { session } = hand;
  return session.table === state.hand.session.table
    ? { ...state, hand }
    : { ...state, left: { ...state.left, [session.table]: session } };
}

function begin(state: PlayState, session: Session, now: number): Update<PlayState> {
  const replaced = sessionAt(state, session.table);
  const givenUp =
    replaced && countsIfGivenUp(replaced.game)
      ? updateHand(handFor(state, replaced), { kind: 'resign' }, now).events
      : [];
  const seated = sitDown(state, session, now);
  return {
    state: seated.state,
    events: [...givenUp, ...seated.events, { kind: 'changed', session }],
  };
}

function markPractice(state: PlayState, gameId: string): Update<PlayState> {
  const found = Object.values(sessionsOf(state)).find(({ game }) => game.id === gameId);
  if (!found) return quietly(state);
  const session = { ...found, game: { ...found.game, practice: true } };
  return {
    state: withHand(state, { ...handFor(state, found), session }),
    // The main process marks a game that ended before the answer came.
    events: statusOf(found.game) === 'playing' ? [{ kind: 'changed', session }] : [],
  };
}

/** A longer leap is more likely a wrong clock, and the game is kept for when that is put right. */
const LONGEST_ABSENCE_DAYS = 366;

function turnCalendar(before: PlayState, today: number, now: number): Update<PlayState> {
  const isLost = ({ game }: Session): boolean =>
    countsIfGivenUp(game) &&
    hasLapsed(game, today) &&
    !hasLapsed(game, today - LONGEST_ABSENCE_DAYS);
  let state = before;
  const events: PlayEvent[] = [];
  for (const session of unfinishedSessions(before).filter(isLost)) {
    const resigned = updateHand(handFor(state, session), { kind: 'resign' }, now);
    state = withHand(state, { ...resigned.state, remark: { kind: 'lapsed' } });
    events.push(...resigned.events);
  }
  return { state, events };
}

export function updatePlay(state: PlayState, action: PlayAction, now: number): Update<PlayState> {
  switch (action.kind) {
    case 'begin':
      return begin(state, sessionOf(action.game, action.table), now);
    case 'mark-practice':
      return markPractice(state, action.gameId);
    case 'turn-calendar':
      return turnCalendar(state, action.today, now);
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
