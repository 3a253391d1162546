// What the native menu and the console keys can ask for.
import type { MenuCommand } from '../../../src-shared/bridge';
import type { Mode } from '../../../src-shared/mode-ids';
import { coachScreen } from '../coach/coach-screen';
import type { Context } from '../context';
import { creditsScreen } from '../help/credits-screen';
import { helpScreen } from '../help/help-screen';
import { NEXT_GAME_NAMES, nextGame, playAgain } from '../next-game/next-game';
import { backItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { progressScreen } from '../records/progress-screen';
import { highScoresScreen } from '../run/high-scores-screen';
import type { Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { homeScreen } from './home-screen';
import { enter } from './mode-items';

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
function noNewGameScreen(context: Context): Screen {
  return pageScreen(context, () => ({
    name: 'confirm',
    title: 'New game',
    blocks: [
      text(
        nextGame(context) === 'own'
          ? 'Your own game is still waiting.'
          : 'There is one daily a day.',
      ),
    ],
    items: [
      { label: NEXT_GAME_NAMES[nextGame(context)], choose: () => playAgain(context) },
      backItem(context),
    ],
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
  if (command !== 'new-game') navigation.open(SCREENS[command](context));
  else if (['own', 'default'].includes(nextGame(context)))
    navigation.open(noNewGameScreen(context));
  else playAgain(context);
}

/** Goes to a mode from wherever the player is. */
export function loadMode(context: Context, mode: Mode): void {
  context.power.turnOnAtOnce();
  context.navigation.closeAll();
  enter(context, mode);
}
