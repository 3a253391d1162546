// Every way into a game.
import type { Startup } from '../../../src-shared/bridge';
import type { FixedGame } from '../../../src-shared/engine/deal';
import type { Game } from '../../../src-shared/engine/game';
import { gameCodeOf } from '../../../src-shared/engine/game-code';
import { DEFAULT_MODE, MODES, type Mode } from '../../../src-shared/mode-ids';
import { descriptorOf, gameTitle } from '../../../src-shared/modes';
import {
  choicesOf,
  deal,
  dealFixed,
  defaultChoices,
  type Choices,
} from '../../../src-shared/modes/dealing';
import { isUnderWay, tableOf } from '../../../src-shared/modes/tables';
import {
  lastChoicesIn,
  sessionAt,
  unfinishedIn,
  type SavedGames,
} from '../../../src-shared/play/play-state';
import { sessionOf, type Session } from '../../../src-shared/play/session';
import { gameInHand, type Needs } from '../context';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

export type StartNeeds = PageNeeds<'play' | 'daily' | 'bridge' | 'today' | 'randomText'>;

/** With no seed, the secret is a random one. */
export function dealGame(
  context: Needs<'today' | 'randomText'>,
  choices: Choices,
  seed = context.randomText(),
): Game {
  return deal(context.randomText(), { ...choices, day: context.today() }, seed);
}

/** The games that main has kept, with a new one for a player who has none. */
export function savedGamesOf(
  context: Needs<'today' | 'randomText'>,
  { sessions, preferences }: Pick<Startup, 'sessions' | 'preferences'>,
): SavedGames {
  const fallback = dealGame(context, defaultChoices(DEFAULT_MODE));
  return { sessions, table: preferences.table, fallback };
}

/** The game left unfinished in a mode. In a dated mode, that is today's. */
export function unfinished(
  { play, today }: Needs<'play' | 'today'>,
  mode: Mode,
): Session | undefined {
  return unfinishedIn(play.state, mode, today());
}

export function resume({ navigation, play }: Needs<'navigation' | 'play'>, session: Session): void {
  navigation.closeAll();
  play.act({ kind: 'resume', session });
}

function begin({ navigation, play }: Needs<'navigation' | 'play'>, game: Game): void {
  navigation.closeAll();
  play.act({ kind: 'begin', game });
}

function giveUpScreen(context: PageNeeds<'play'>, underWay: Session, next: Game): Screen {
  // The table may have changed hands while this page lay under another.
  const goBack = (): void =>
    resume(context, sessionAt(context.play.state, tableOf(next)) ?? underWay);
  return pageScreen(context, () => ({
    name: 'confirm',
    title: 'Give up?',
    blocks: [
      text(
        `Your ${gameTitle(underWay.game)} game is under way. Starting another counts it as lost.`,
      ),
    ],
    items: [
      { label: 'Back to that game', choose: goBack },
      { label: 'Give up and start another', choose: () => begin(context, next) },
    ],
  }));
}

/** Begins a game, after asking if that gives one up. A dated game that is in the way has simply lapsed. */
export function offerGame(context: PageNeeds<'play'>, game: Game): void {
  const replaced = sessionAt(context.play.state, tableOf(game));
  if (replaced && isUnderWay(replaced.game) && !descriptorOf(game.mode).isDated) {
    context.navigation.open(giveUpScreen(context, replaced, game));
  } else {
    begin(context, game);
  }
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
async function finishedToday({ daily }: Needs<'daily'>): Promise<Session | undefined> {
  await daily.refresh();
  return daily.standing?.game ? sessionOf(daily.standing.game) : undefined;
}

/** Goes on with the mode's game, or begins one. Only a dated mode has to wait for the history. */
export async function enterMode(context: StartNeeds, mode: Mode): Promise<void> {
  const finished = descriptorOf(mode).isDated ? await finishedToday(context) : undefined;
  const session = finished ?? unfinished(context, mode);
  if (session) resume(context, session);
  else offerGame(context, dealGame(context, lastChoicesIn(context.play.state, mode)));
}

/** Another game like the one in hand. A dated mode has no other today, so it leads to the default mode. */
export function playAgain(context: StartNeeds): void {
  const game = gameInHand(context);
  if (descriptorOf(game.mode).isDated) void enterMode(context, DEFAULT_MODE);
  else offerGame(context, dealGame(context, choicesOf(game)));
}
