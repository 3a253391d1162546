// What the command line, the native menu and the console keys can ask for.
import type { LaunchRequest, MenuCommand } from '../../../src-shared/bridge';
import { parseGameCode } from '../../../src-shared/engine/game-code';
import { sameRules } from '../../../src-shared/engine/rules';
import type { Setup } from '../../../src-shared/games/game';
import { lockedSetup } from '../../../src-shared/games/modes';
import { DEFAULT_MODE, type Mode } from '../../../src-shared/mode-ids';
import { unfinishedGames } from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { coachScreen } from '../coach/coach-screen';
import type { Context } from '../context';
import { enterLevel } from '../course/enter-level';
import { creditsScreen, helpScreen } from '../help/help-screen';
import { backItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { NextGame } from '../presenter';
import { progressScreen } from '../records/progress-screen';
import { highScoresScreen } from '../run/high-scores-screen';
import type { Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { dealGame } from '../starting/enter-game';
import { launchNamedGame, namedByCode } from '../starting/named-game';
import { nextGame } from '../starting/next-game';
import { resume } from '../starting/offer-game';
import { ENTRANCES } from './entrances';
import { homeScreen } from './home-screen';

const SCREENS: Record<Exclude<MenuCommand, 'switch' | 'new-game'>, (context: Context) => Screen> = {
  modes: homeScreen,
  coach: coachScreen,
  statistics: progressScreen,
  'high-scores': highScoresScreen,
  settings: settingsScreen,
  help: helpScreen,
  credits: creditsScreen,
};

/** These controls are always labelled as a new game. Where there is none to give, they say so first. */
function noNewGameScreen(context: Context, next: NextGame, why: string): Screen {
  return pageScreen(context, () => ({
    name: 'confirm',
    title: 'New game',
    blocks: [text(why)],
    items: [{ ...next, note: undefined }, backItem(context)],
  }));
}

export function runCommand(context: Context, command: MenuCommand): void {
  const { navigation, power } = context;
  if (command === 'switch') {
    power.switchMachine();
    return;
  }
  power.turnOnAtOnce();
  navigation.closeAll();
  const next = nextGame(context);
  if (command !== 'new-game') navigation.open(SCREENS[command](context));
  else if (next.whyNoNewGame) navigation.open(noNewGameScreen(context, next, next.whyNoNewGame));
  else next.choose();
}

/** Goes to a mode from wherever the player is. */
export function loadMode(context: Context, mode: Mode): void {
  context.power.turnOnAtOnce();
  context.navigation.closeAll();
  ENTRANCES[mode].open(context);
}

/** With no seed, it goes on with any game that is under way by the same rules. It replaces no other unasked. */
async function launchLocked(context: Context, setup: Setup, seed?: string): Promise<void> {
  const isAlike = ({ game: { mode, board, practice } }: SavedGame): boolean =>
    mode === setup.mode && sameRules(board.rules, setup.rules) && !practice;
  const underWay = seed === undefined && unfinishedGames(context.play.state).find(isAlike);
  if (underWay) resume(context, underWay);
  else
    await launchNamedGame(context, {
      game: dealGame(context, setup, seed),
      source: seed === undefined ? 'flag' : 'seed',
    });
}

/** Does what the command line asks, at this launch or a later one. */
export async function applyLaunchRequest(
  context: Context,
  { machine, layout, mode, lock, level, seed, code }: LaunchRequest,
): Promise<void> {
  if (machine) context.power.selectMachine(machine);
  if (layout) context.preferences.change({ layout });

  const fixed = code === undefined ? undefined : parseGameCode(code);
  const locked = lock && lockedSetup(lock, mode);
  if (fixed?.ok) await launchNamedGame(context, namedByCode(context, fixed.value));
  else if (locked?.ok) await launchLocked(context, locked.value, seed);
  else if (seed !== undefined)
    await launchNamedGame(context, ENTRANCES[mode ?? DEFAULT_MODE].named(context, seed));
  else if (level) enterLevel(context, level);
  else if (mode) await ENTRANCES[mode].play(context);
}
