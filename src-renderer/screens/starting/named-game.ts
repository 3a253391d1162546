// A game that the player names, by its seed or its game code. They may have begun it, or played it before.
import type { FixedGame } from '../../../src-shared/engine/deal';
import { hasDaily, hasDailySeed } from '../../../src-shared/games/daily';
import type { Game } from '../../../src-shared/games/game';
import { gameCodeOf, hasExpired } from '../../../src-shared/games/kinds';
import { dealFixed, defaultSetup } from '../../../src-shared/games/modes';
import { asPractice, fingerprintOf, haveOneCode } from '../../../src-shared/games/practice';
import { unfinishedGames } from '../../../src-shared/play/play-state';
import type { GameSource } from '../../../src-shared/play/slot-choice';
import type { Needs } from '../context';
import { waitingScreen } from '../page/waiting-screens';
import { dealGame } from './enter-game';
import { offerGame, resume, type StartNeeds } from './offer-game';

export interface NamedGame {
  readonly game: Game;
  readonly source: GameSource;
}

/** The run that a text gives. */
export const namedRun = (context: StartNeeds, text: string): NamedGame => ({
  game: dealGame(context, defaultSetup('run'), text),
  source: 'dealt',
});

export const namedByCode = (context: StartNeeds, fixed: FixedGame): NamedGame => ({
  game: dealFixed(context.randomText(), fixed),
  source: 'code',
});

const isSameGame = (one: Game, other: Game): boolean =>
  haveOneCode(one, other) && gameCodeOf(one) === gameCodeOf(other);

async function isInHistory({ bridge }: Needs<'bridge'>, game: Game): Promise<boolean> {
  const fingerprint = fingerprintOf(game);
  return fingerprint !== null && bridge.request('hasPlayed', fingerprint);
}

/** Says whether the game was under way already. */
function resumeNamedGame(context: StartNeeds, named: NamedGame): boolean {
  const begun = unfinishedGames(context.play.state).find(
    ({ game }) => isSameGame(game, named.game) && !hasExpired(game, context.today()),
  );
  if (begun) resume(context, begun);
  return begun !== undefined;
}

function offerNamedGame(context: StartNeeds, named: NamedGame, wasPlayed: boolean): void {
  if (resumeNamedGame(context, named)) return;
  const { game, source } = named;
  const daily = dealGame(context, defaultSetup('daily'));
  // Played as any other game, today's daily would be spoilt.
  if (!wasPlayed && hasDaily(context.today()) && isSameGame(game, daily)) offerGame(context, daily);
  else offerGame(context, wasPlayed || hasDailySeed(game) ? asPractice(game) : game, { source });
}

export async function launchNamedGame(context: StartNeeds, named: NamedGame): Promise<void> {
  if (!resumeNamedGame(context, named))
    offerNamedGame(context, named, await isInHistory(context, named.game));
}

/** The same, from a page. A long history takes a moment to search, and the player can leave meanwhile. */
export function chooseNamedGame(context: StartNeeds, named: NamedGame): void {
  if (resumeNamedGame(context, named)) return;
  const title = (): string => context.present(named.game).title;
  const offer = (wasPlayed: boolean): void => offerNamedGame(context, named, wasPlayed);
  context.navigation.open(waitingScreen(context, title, isInHistory(context, named.game), offer));
}
