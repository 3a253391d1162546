// Finding the game that the player asks for: by its mode, by its seed or code, or as another of the same.
import type { FixedGame } from '../../../src-shared/engine/deal';
import type { Game } from '../../../src-shared/engine/game';
import { gameCodeOf } from '../../../src-shared/engine/game-code';
import { hasLapsed } from '../../../src-shared/engine/lapse';
import { DEFAULT_MODE, type Mode } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { dealFixed, setupOf, type Setup } from '../../../src-shared/modes/dealing';
import { tableOf } from '../../../src-shared/modes/tables';
import {
  isInHand,
  lastSetupIn,
  unfinishedIn,
  unfinishedSessions,
} from '../../../src-shared/play/play-state';
import type { Source } from '../../../src-shared/play/seating';
import type { Session } from '../../../src-shared/play/session';
import { isWorthGoingBackTo } from '../../../src-shared/play/stakes';
import { gameInHand, type Needs } from '../context';
import type { PageNeeds } from '../page/page';
import { dealGame } from './deal-game';
import { offerGame, resume } from './offer-game';

export type StartNeeds = PageNeeds<
  'play' | 'daily' | 'desktop' | 'bridge' | 'today' | 'randomText'
>;

/** The game left unfinished in a mode. In a dated mode, that is today's. */
export function unfinished(
  { play, today }: Needs<'play' | 'today'>,
  mode: Mode,
): Session | undefined {
  return unfinishedIn(play.state, mode, today());
}

export const lastSetup = (
  { play, preferences }: Needs<'play' | 'preferences'>,
  mode: Mode,
): Setup => lastSetupIn(play.state, mode, preferences.current.setups);

/**
 * A game that the player has named, and so may have begun or played before. A long history takes a
 * while to say which, and the game does not wait for that.
 */
export function offerNamedGame(context: StartNeeds, game: Game, source: Source): void {
  const code = gameCodeOf(game) ?? '';
  const begun = unfinishedSessions(context.play.state).find(
    (session) => gameCodeOf(session.game) === code && !hasLapsed(session.game, context.today()),
  );
  if (begun) {
    resume(context, begun);
    return;
  }
  offerGame(context, game, source, context.bridge.request('hasPlayed', code));
}

export function offerFixedGame(context: StartNeeds, fixed: FixedGame): void {
  offerNamedGame(context, dealFixed(context.randomText(), fixed), 'code');
}

/** The game named by a code or a seed that is waiting beside the mode's own, if there is one. */
export function friendsGameIn({ play }: Needs<'play'>, mode: Mode): Session | undefined {
  return unfinishedSessions(play.state).find(
    ({ game, table }) => table === 'friend' && game.mode === mode,
  );
}

/** Goes on with the mode's game, or begins one. */
export function enterMode(context: StartNeeds, mode: Mode): void {
  const session = unfinished(context, mode);
  if (session) resume(context, session);
  else offerGame(context, dealGame(context, lastSetup(context, mode)));
}

/** The player's own game in the mode, if it is waiting while they play on a side table. */
function ownGameWaiting(context: Needs<'play' | 'today'>): Session | undefined {
  const { game, table } = context.play.state.hand.session;
  if (descriptorOf(game.mode).isDated || table === tableOf(game)) return undefined;
  const own = unfinished(context, game.mode);
  return isWorthGoingBackTo(own) ? own : undefined;
}

/** Where `playAgain` leads: back to the player's own game, to the default mode, or to another of the same. */
export type NextGame = 'own' | 'default' | 'again';

/** At most ten characters each. */
export const NEXT_GAME_NAMES: Record<NextGame, string> = {
  own: 'Your game',
  default: descriptorOf(DEFAULT_MODE).name,
  again: 'Play again',
};

export function nextGame(context: Needs<'play' | 'today'>): NextGame {
  if (ownGameWaiting(context)) return 'own';
  return descriptorOf(gameInHand(context).mode).isDated ? 'default' : 'again';
}

/** Another game like the one in hand. A dated mode has no other today, so it leads to the default mode. */
export function playAgain(context: StartNeeds): void {
  const game = gameInHand(context);
  const own = ownGameWaiting(context);
  if (own) {
    resume(context, own);
    context.play.act({ kind: 'remark', remark: { kind: 'own-game-waited' } });
  } else if (descriptorOf(game.mode).isDated) {
    const isWaiting = isWorthGoingBackTo(unfinished(context, DEFAULT_MODE));
    enterMode(context, DEFAULT_MODE);
    if (isWaiting) context.play.act({ kind: 'remark', remark: { kind: 'own-game-waited' } });
  } else {
    offerGame(context, dealGame(context, setupOf(game)));
  }
}

export const isAtDefaultTable = ({ play }: Needs<'play'>): boolean =>
  isInHand(play.state, tableOf({ mode: DEFAULT_MODE }));
