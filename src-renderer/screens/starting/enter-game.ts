// Finding the game that the player asks for: by its mode, by its seed or code, or as another of the same.
import type { FixedGame } from '../../../src-shared/engine/deal';
import type { Game } from '../../../src-shared/engine/game';
import { gameCodeOf } from '../../../src-shared/engine/game-code';
import { DEFAULT_MODE, MODES, type Mode } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { dealFixed, setupOf } from '../../../src-shared/modes/dealing';
import { lastSetupIn, unfinishedIn } from '../../../src-shared/play/play-state';
import { sessionOf, type Session } from '../../../src-shared/play/session';
import { gameInHand, type Needs } from '../context';
import type { PageNeeds } from '../page/page';
import { dealGame } from './deal-game';
import { offerGame, resume } from './offer-game';

export type StartNeeds = PageNeeds<'play' | 'daily' | 'bridge' | 'today' | 'randomText'>;

/** The game left unfinished in a mode. In a dated mode, that is today's. */
export function unfinished(
  { play, today }: Needs<'play' | 'today'>,
  mode: Mode,
): Session | undefined {
  return unfinishedIn(play.state, mode, today());
}

/** A game that the player has named by its seed or code, and so may have begun or played before. */
export async function offerNamedGame(context: StartNeeds, game: Game): Promise<void> {
  const code = gameCodeOf(game) ?? '';
  const begun = MODES.map((mode) => unfinished(context, mode)).find(
    (session) => session && gameCodeOf(session.game) === code,
  );
  if (begun) {
    resume(context, begun);
    return;
  }
  const hasPlayed = await context.bridge.request('hasPlayed', code);
  offerGame(context, hasPlayed ? { ...game, practice: true } : game);
}

export const offerFixedGame = (context: StartNeeds, fixed: FixedGame): Promise<void> =>
  offerNamedGame(context, dealFixed(context.randomText(), fixed));

/** There is one attempt a day, so a game that the history holds is shown as it ended. */
async function finishedDaily({ daily }: Needs<'daily'>): Promise<Session | undefined> {
  await daily.refresh();
  return daily.standing?.game ? sessionOf(daily.standing.game) : undefined;
}

/** Goes on with the mode's game, or begins one. Only the daily has to wait for the history. */
export async function enterMode(context: StartNeeds, mode: Mode): Promise<void> {
  const finished =
    descriptorOf(mode).entrance.kind === 'daily' ? await finishedDaily(context) : undefined;
  const session = finished ?? unfinished(context, mode);
  if (session) resume(context, session);
  else offerGame(context, dealGame(context, lastSetupIn(context.play.state, mode)));
}

/** Another game like the one in hand. A dated mode has no other today, so it leads to the default mode. */
export function playAgain(context: StartNeeds): void {
  const game = gameInHand(context);
  if (descriptorOf(game.mode).isDated) void enterMode(context, DEFAULT_MODE);
  else offerGame(context, dealGame(context, setupOf(game)));
}
