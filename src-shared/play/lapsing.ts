// A game that expires under way is lost, but only on the word of a clock, which may be wrong. So the
// history is told of the loss, and the game itself waits in its save slot, whole and with its code unseen.
import { rowsOf, type Move } from '../engine/board';
import { resigned } from '../engine/moves';
import type { Game } from '../games/game';
import { hasExpired, lapseIdOf } from '../games/kinds';
import { switchTo } from './active-game';
import type { PlayEvent, Update } from './events';
import { unfinishedGames, type PlayState } from './play-state';
import type { SavedGame } from './saved-game';
import { countsIfGivenUp } from './stakes';

/** The rows with their marks, and no secret. Its own id leaves room in the history for the game's real ending. */
function lapseOf(game: Game): Game {
  const moves = rowsOf(game.board).map(({ guess, ...marks }): Move => ({
    kind: 'guess',
    code: guess,
    marks,
  }));
  const board = resigned({ ...game.board, codemaker: { kind: 'withheld' }, moves });
  return { ...game, id: lapseIdOf(game), board };
}

/** A game that has lapsed stays lost, even if it has since become practice. */
const isLate = ({ game, hasLapsed }: SavedGame, today: number): boolean =>
  (hasLapsed || countsIfGivenUp(game)) && hasExpired(game, today);

/** The games under way that this day makes losses. */
export const lapsingGames = (state: PlayState, today: number): SavedGame[] =>
  unfinishedGames(state).filter((saved) => isLate(saved, today) && !saved.hasLapsed);

/** Lapses a game, or brings it back. If it is on the board, it changes places there with its lapse. */
function withLapsed(
  state: PlayState,
  waiting: SavedGame,
  hasLapsed: boolean,
  now: number,
): Update<PlayState> {
  const saved = { ...waiting, hasLapsed };
  const lapse = { ...saved, game: lapseOf(saved.game) };
  const isOnShow = [saved.game.id, lapse.game.id].includes(state.active.saved.game.id);
  const active = isOnShow ? switchTo(state.active, hasLapsed ? lapse : saved, now) : state.active;
  const message = hasLapsed ? ({ kind: 'lapsed', game: lapse.game } as const) : active.message;
  const loss: PlayEvent[] = hasLapsed ? [{ kind: 'ended', saved: lapse }] : [];
  return {
    state: {
      ...state,
      active: { ...active, message },
      left: { ...state.left, [saved.saveSlot]: saved },
    },
    events: [...loss, { kind: 'changed', saved }],
  };
}

export function turnToDay(before: PlayState, today: number, now: number): Update<PlayState> {
  let state = before;
  const events: PlayEvent[] = [];
  for (const saved of unfinishedGames(before)) {
    if (saved.hasLapsed === isLate(saved, today)) continue;
    const turned = withLapsed(state, saved, !saved.hasLapsed, now);
    state = turned.state;
    events.push(...turned.events);
  }
  return { state, events };
}
