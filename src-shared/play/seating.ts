// Which table a new game takes. If that holds work, the player has to be asked first.
import type { Game } from '../engine/game';
import { hasLapsed } from '../engine/lapse';
import { descriptorOf, type Table } from '../modes';
import { sideTableOf, tableOf } from '../modes/tables';
import { sessionAt, type PlayState } from './play-state';
import type { Session } from './session';
import { countsIfGivenUp, holdsWork, isWorthGoingBackTo } from './stakes';

/** A dealt game is the player's own next one. The others are named by a seed or a game code, or are a review's retry. */
export type Source = 'dealt' | 'seed' | 'code' | 'review';

/** A daily that lapsed before its first guess has nothing left to lose. */
function isFreeFor(game: Game, session: Session | undefined): boolean {
  if (!session || !holdsWork(session)) return true;
  return (
    game.day !== undefined && hasLapsed(session.game, game.day) && !countsIfGivenUp(session.game)
  );
}

export interface TableChoice {
  readonly table: Table;
  /** The game that would have to be given up. */
  readonly inTheWay: Session | undefined;
}

/** The tables that a game would rather have, and the one that it asks for if none is free. */
function choicesFor(
  state: PlayState,
  game: Game,
  source: Source,
): { preferred: Table[]; asksFor: Table } {
  const [own, side] = [tableOf(game), sideTableOf(game)];
  if (game.practice) return { preferred: [], asksFor: side };
  if (descriptorOf(game.mode).isDated) return { preferred: [own, side], asksFor: own };

  // A seed starts the player's own next game, so one with a guess in it has to be settled first.
  const owned = sessionAt(state, own);
  const replacesOwn = source === 'seed' ? owned && countsIfGivenUp(owned.game) : source === 'dealt';
  if (replacesOwn) return { preferred: [], asksFor: own };
  return { preferred: isWorthGoingBackTo(owned) ? [] : [own], asksFor: side };
}

export function seatFor(state: PlayState, game: Game, source: Source): TableChoice {
  const { preferred, asksFor } = choicesFor(state, game, source);
  const free = [...preferred, asksFor].find((table) => isFreeFor(game, sessionAt(state, table)));
  return free
    ? { table: free, inTheWay: undefined }
    : { table: asksFor, inTheWay: sessionAt(state, asksFor) };
}
