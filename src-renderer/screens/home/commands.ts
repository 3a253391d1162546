// What the command line, the native menu and the console keys can ask for.
import type { LaunchRequest, MenuCommand } from '../../../src-shared/bridge';
import { parseGameCode } from '../../../src-shared/engine/game-code';
import { sameRules } from '../../../src-shared/engine/rules';
import type { Setup } from '../../../src-shared/games/game';
import { lockedSetup } from '../../../src-shared/games/modes';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { unfinishedGames } from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { HomeChoice } from '../../model/theme';
import { coachScreen } from '../coach/coach-screen';
import type { Context } from '../context';
import { enterLevel } from '../course/enter-level';
import { creditsScreen, helpScreen } from '../help/help-screen';
import { recordsScreen } from '../records/records-screen';
import type { Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { dealGame, enterMode } from '../starting/enter-game';
import { launchNamedGame, namedByCode } from '../starting/named-game';
import { nextGame } from '../starting/next-game';
import { resume } from '../starting/offer-game';
import { gameNamed, playMode } from './entrances';
import { homeScreen, openHomeChoice } from './home-screen';
import { playScreen } from './play-screen';

const SCREENS: Record<Exclude<MenuCommand, 'switch' | 'new-game'>, (context: Context) => Screen> = {
  modes: homeScreen,
  coach: coachScreen,
  statistics: recordsScreen,
  settings: settingsScreen,
  help: helpScreen,
  credits: creditsScreen,
};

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
  else if (next.isNoNewGame) navigation.open(playScreen(context));
  else next.choose();
}

/** Puts in a tape or a disk, wherever the player is. Play's loads straight into Classic. */
export function loadTitle(context: Context, title: HomeChoice): void {
  context.power.turnOnAtOnce();
  context.navigation.closeAll();
  if (title === 'play') enterMode(context, DEFAULT_MODE);
  else openHomeChoice(context, title);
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
    await launchNamedGame(context, gameNamed(context, mode ?? DEFAULT_MODE, seed));
  else if (level) enterLevel(context, level);
  else if (mode) await playMode(context, mode);
}
