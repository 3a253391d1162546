// Playing across the tables: the game in hand is updated, begun afresh, or exchanged for another.
import type { Game } from '../engine/game';
import type { Table } from '../modes';
import { isUnderWay, tableOf } from '../modes/tables';
import type { HandAction } from './actions';
import { elapsedAt } from './clock';
import { quietly, type PlayEvent, type Update } from './events';
import { handOf, NEVER, type Hand } from './hand';
import { isInHand, playStateOf, sessionAt, type PlayState, type SavedGames } from './play-state';
import { sessionOf, type Session } from './session';
import { updateHand } from './update-hand';

export type PlayAction =
  | HandAction
  /** A game that is under way on the same table is given up. */
  | { readonly kind: 'begin'; readonly game: Game }
  | { readonly kind: 'resume'; readonly session: Session }
  | { readonly kind: 'restore'; readonly saved: SavedGames };

/** A change of game neither starts nor stops the clock, and a page's closing still guards the new row. */
function swapHand({ countedUntil, uncoveredAt }: Hand, session: Session, now: number): Hand {
  return { ...handOf(session), uncoveredAt, countedUntil: countedUntil === null ? null : now };
}

function sitDown(state: PlayState, session: Session, now: number): Update<PlayState> {
  const leaving = { ...state.hand.session, elapsedMs: elapsedAt(state.hand, now) };
  const left = { ...state.left, [tableOf(leaving.game)]: leaving };
  return {
    state: { ...state, left, hand: swapHand(state.hand, session, now) },
    events: [{ kind: 'sat-down', table: tableOf(session.game) }],
  };
}

/** The events of giving up the table's game, if one is under way there. */
function giveUp(state: PlayState, table: Table, now: number): readonly PlayEvent[] {
  const session = sessionAt(state, table);
  if (!session || !isUnderWay(session.game)) return [];
  const hand = isInHand(state, table) ? state.hand : handOf(session);
  return updateHand(hand, { kind: 'resign' }, now).events;
}

function begin(state: PlayState, game: Game, now: number): Update<PlayState> {
  const session = sessionOf(game);
  const seated = sitDown(state, session, now);
  return {
    state: seated.state,
    events: [...giveUp(state, tableOf(game), now), ...seated.events, { kind: 'changed', session }],
  };
}

export function updatePlay(state: PlayState, action: PlayAction, now: number): Update<PlayState> {
  switch (action.kind) {
    case 'begin':
      return begin(state, action.game, now);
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
