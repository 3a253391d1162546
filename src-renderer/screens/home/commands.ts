// What the command line, the native menu and the console keys can ask for.
import type { LaunchRequest, MenuCommand } from '../../../src-shared/bridge';
import { parseGameCode } from '../../../src-shared/engine/game-code';
import { DEFAULT_MODE, type Mode } from '../../../src-shared/mode-ids';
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
import { launchNamedGame, namedByCode } from '../starting/named-game';
import { nextGame } from '../starting/next-game';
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

/** Does what the command line asks, at this launch or a later one. */
export async function applyLaunchRequest(
  context: Context,
  { machine, layout, mode, level, seed, code }: LaunchRequest,
): Promise<void> {
  if (machine) context.power.selectMachine(machine);
  if (layout) context.preferences.change({ layout });

  const fixed = code === undefined ? undefined : parseGameCode(code);
  if (fixed?.ok) await launchNamedGame(context, namedByCode(context, fixed.value));
  else if (seed !== undefined)
    await launchNamedGame(context, ENTRANCES[mode ?? DEFAULT_MODE].named(context, seed));
  else if (level) enterLevel(context, level);
  else if (mode) await ENTRANCES[mode].play(context);
}
