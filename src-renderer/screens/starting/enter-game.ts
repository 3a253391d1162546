// Finding or dealing the game that the player asks for: by its mode, or by its seed or game code.
import type { Startup } from '../../../src-shared/bridge';
import type { FixedGame } from '../../../src-shared/engine/deal';
import type { Game, Setup } from '../../../src-shared/games/game';
import { gameCodeOf, hasExpired, isOver } from '../../../src-shared/games/kinds';
import { deal, dealAtRandom, dealFixed, defaultSetup } from '../../../src-shared/games/modes';
import { DEFAULT_MODE, type Mode } from '../../../src-shared/mode-ids';
import {
  lastSetupIn,
  unfinishedGames,
  unfinishedIn,
  type StartingPoint,
} from '../../../src-shared/play/play-state';
import type { GameSource } from '../../../src-shared/play/slot-choice';
import { gameInPlay, type Needs } from '../context';
import { waitingScreen } from '../page/waiting-screens';
import { offerGame, resume, type StartNeeds } from './offer-game';

/** With no seed, the secret is a random one. */
export function dealGame(
  { today, randomText }: Needs<'today' | 'randomText'>,
  setup: Setup,
  seed?: string,
): Game {
  return seed === undefined
    ? dealAtRandom(randomText(), setup, randomText, today())
    : deal(randomText(), setup, seed, today());
}

/** The games that main has kept, with a new one for a player who has none. */
export function startingPointOf(
  context: Needs<'today' | 'randomText'>,
  { savedGames, preferences }: Pick<Startup, 'savedGames' | 'preferences'>,
): StartingPoint {
  const fallback = dealGame(context, defaultSetup(DEFAULT_MODE));
  return { savedGames, saveSlot: preferences.saveSlot, fallback };
}

export const lastSetup = (
  { play, preferences }: Needs<'play' | 'preferences'>,
  mode: Mode,
): Setup => lastSetupIn(play.state, mode, preferences.current.setups);

/** Goes on with the game in the mode's own save slot, or begins one. */
export function enterMode(context: StartNeeds, mode: Mode): void {
  const saved = unfinishedIn(context.play.state, mode);
  if (saved) resume(context, saved);
  else offerGame(context, dealGame(context, lastSetup(context, mode)));
}

/** A game that the player has named, and so may have begun or played before. */
export interface NamedGame {
  readonly game: Game;
  readonly source: GameSource;
  readonly isSameAs: (other: Game) => boolean;
  /** Asks the history. */
  readonly wasPlayed: () => Promise<boolean>;
}

export function namedByGameCode(
  { bridge }: Needs<'bridge'>,
  game: Game,
  source: GameSource,
): NamedGame {
  const code = gameCodeOf(game) ?? '';
  const isSameAs = (other: Game): boolean => gameCodeOf(other) === code;
  return { game, source, isSameAs, wasPlayed: () => bridge.request('hasPlayed', code) };
}

/** Says whether the game was under way already. */
function resumeNamedGame(context: StartNeeds, { isSameAs }: NamedGame): boolean {
  const begun = unfinishedGames(context.play.state).find(
    ({ game }) => isSameAs(game) && !hasExpired(game, context.today()),
  );
  if (begun) resume(context, begun);
  return begun !== undefined;
}

/** One that has been played before is practice. This is the only place that decides so. */
function offerNamedGame(context: StartNeeds, named: NamedGame, wasPlayed: boolean): void {
  const { game, source } = named;
  if (!resumeNamedGame(context, named))
    offerGame(context, wasPlayed ? { ...game, practice: true } : game, { source });
}

export async function launchNamedGame(context: StartNeeds, named: NamedGame): Promise<void> {
  if (!resumeNamedGame(context, named)) offerNamedGame(context, named, await named.wasPlayed());
}

/** The same, from a page. A long history takes a moment to search, and the player can leave meanwhile. */
export function chooseNamedGame(context: StartNeeds, named: NamedGame): void {
  if (resumeNamedGame(context, named)) return;
  const { title } = context.present(named.game);
  const offer = (wasPlayed: boolean): void => offerNamedGame(context, named, wasPlayed);
  context.navigation.open(waitingScreen(context, title, named.wasPlayed(), offer));
}

/** A game whose time has passed is lost. If it had no guess yet there is nothing to lose, and the player is moved to Classic. */
export function turnCalendar(context: StartNeeds): void {
  const today = context.today();
  context.play.act({ kind: 'turn-calendar', today });
  const game = gameInPlay(context);
  if (!isOver(game) && hasExpired(game, today)) enterMode(context, DEFAULT_MODE);
}

export const namedByCode = (context: StartNeeds, fixed: FixedGame): NamedGame =>
  namedByGameCode(context, dealFixed(context.randomText(), fixed), 'code');
