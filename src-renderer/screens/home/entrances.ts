// The way into each mode, from a menu and from the command line, and what is under way there.
import { playsAsClassic } from '../../../src-shared/engine/locks';
import { variantOf } from '../../../src-shared/engine/offers';
import { CLASSIC_RULES, VARIANT_RULES } from '../../../src-shared/engine/rules';
import type { FreePlayMode } from '../../../src-shared/games/modes';
import type { Mode } from '../../../src-shared/mode-ids';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { holdsWork } from '../../../src-shared/play/stakes';
import { MODE_WORDS } from '../../model/mode-words';
import type { Context } from '../context';
import { courseScreen } from '../course/course-screen';
import { courseProgress } from '../course/course-words';
import { launchCourse } from '../course/open-level';
import { dailyScreen } from '../daily/daily-screen';
import { dailyProgress, todaysStanding, unfinishedDaily } from '../daily/daily-words';
import { enterDaily } from '../daily/enter-daily';
import { duelScreen } from '../duel/duel-screen';
import { gameCodesScreen } from '../game-codes/code-entry-screen';
import { link } from '../page/items';
import { runScreen } from '../run/run-screen';
import { namedRun } from '../run/start-run';
import type { Item, Screen } from '../screen';
import { dealGame, enterMode, lastSetup } from '../starting/enter-game';
import { freePlayScreen } from '../starting/free-play-screen';
import type { NamedGame } from '../starting/named-game';
import {
  setupScreen,
  strengthItems,
  variantItems,
  type SetupItems,
} from '../starting/setup-screen';

export type Shelf = 'home' | 'free-play' | 'versus';

export interface GameItem extends Item {
  readonly isUnderWay?: boolean;
}

interface Entrance {
  /** Where it is offered: on Home itself, or on one of the pages that Home leads to. */
  readonly shelf: Shelf;
  /** What choosing it does. */
  readonly open: (context: Context) => void;
  /** What its flag does: it goes straight to a board. */
  readonly play: (context: Context) => void | Promise<void>;
  /** The game that `--game` names in it. */
  readonly named: (context: Context, seed: string) => NamedGame;
  /** What its item says of how things stand. */
  readonly status: (context: Context) => Partial<GameItem>;
}

export const UNDER_WAY = { value: 'Under way', isUnderWay: true };

const underWay = (saved: SavedGame | undefined): Partial<GameItem> =>
  holdsWork(saved) ? UNDER_WAY : {};

/** With no page, choosing the mode goes to its board. */
function entrance(mode: Mode, shelf: Shelf, page?: (context: Context) => Screen): Entrance {
  const play = (context: Context): void => enterMode(context, mode);
  return {
    shelf,
    open: page ? (context) => context.navigation.open(page(context)) : play,
    play,
    named: (context, seed) => ({
      game: dealGame(context, lastSetup(context, mode), seed),
      source: 'seed',
    }),
    status: (context) => underWay(unfinishedIn(context.play.state, mode)),
  };
}

const withSetup = (
  mode: Mode,
  shelf: Shelf,
  explanation: string,
  options: readonly SetupItems[],
): Entrance => entrance(mode, shelf, (context) => setupScreen(context, mode, explanation, options));

export const freePlayPage = (context: Context, mode?: FreePlayMode): Screen =>
  freePlayScreen(context, link(context, 'game-codes', gameCodesScreen), mode);

/** Menus list them in this order. The daily comes first, so that it is always two presses from the board. */
export const ENTRANCES: Readonly<Record<Mode, Entrance>> = {
  daily: {
    ...entrance('daily', 'home'),
    // One that is still to be played opens at once.
    open: (context) =>
      todaysStanding(context)?.game
        ? context.navigation.open(dailyScreen(context))
        : void enterDaily(context),
    play: enterDaily,
    status: (context) => ({
      value: dailyProgress(context),
      ...(!todaysStanding(context)?.game && underWay(unfinishedDaily(context, context.today()))),
      ...(unfinishedDaily(context, context.today() - 1) && {
        note: "Yesterday's waits in Free play.",
      }),
    }),
  },
  classic: entrance('classic', 'home'),
  course: {
    ...entrance('course', 'home', courseScreen),
    play: launchCourse,
    status: (context) => ({ value: courseProgress(context) }),
  },
  duel: entrance('duel', 'home', duelScreen),
  run: { ...entrance('run', 'home', runScreen), named: namedRun },
  boards: {
    ...entrance('boards', 'free-play', freePlayPage),
    named(context, seed) {
      // Only `--lock` changes how a seed's game is marked, whatever lock was last chosen.
      const setup = lastSetup(context, 'boards');
      const variant = variantOf(setup.rules);
      const rules =
        playsAsClassic(setup.rules) || variant === 'custom' ? setup.rules : VARIANT_RULES[variant];
      return { game: dealGame(context, { ...setup, rules }, seed), source: 'seed' };
    },
  },
  puzzle: {
    ...entrance('puzzle', 'free-play', (context) => freePlayPage(context, 'puzzle')),
    // A seed names one puzzle for good, whatever board and lock were last chosen.
    named: (context, seed) => ({
      game: dealGame(context, { ...lastSetup(context, 'puzzle'), rules: CLASSIC_RULES }, seed),
      source: 'seed',
    }),
  },
  devious: entrance('devious', 'free-play', (context) => freePlayPage(context, 'devious')),
  'machine-breaks': withSetup(
    'machine-breaks',
    'versus',
    'Think of a code. The machine guesses, and you give the marks.',
    [variantItems, strengthItems],
  ),
  'set-code': withSetup(
    'set-code',
    'versus',
    'Set a hidden code for a friend to break, here or from its game code.',
    [variantItems],
  ),
};

export function modeItems(context: Context, shelf: Shelf): GameItem[] {
  const modes = (Object.keys(ENTRANCES) as Mode[]).filter(
    (mode) => ENTRANCES[mode].shelf === shelf,
  );
  return modes.map((mode) => {
    const { name, teaser, emblem } = MODE_WORDS[mode];
    const { open, status } = ENTRANCES[mode];
    return {
      id: mode,
      label: name,
      emblem,
      value: '',
      note: teaser,
      ...status(context),
      choose: () => open(context),
    };
  });
}

/** What a page's own item says of the games on it. */
export const summaryOf = (items: readonly GameItem[]): string =>
  items.some(({ isUnderWay }) => isUnderWay) ? UNDER_WAY.value : '';
