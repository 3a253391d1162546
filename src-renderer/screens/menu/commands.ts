// What the native menu and the console keys can ask for.
import type { MenuCommand } from '../../../src-shared/bridge';
import { coachScreen } from '../coach/coach-screen';
import type { Context } from '../context';
import { creditsScreen, helpScreen } from '../help/help-screens';
import { statisticsScreen } from '../records/statistics-screen';
import type { Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { modesScreen } from './modes-screen';
import { playAgain } from '../starting/enter-game';

const SCREENS: Record<Exclude<MenuCommand, 'switch' | 'new-game'>, (context: Context) => Screen> = {
  modes: modesScreen,
  coach: coachScreen,
  statistics: statisticsScreen,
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
  if (command === 'new-game') playAgain(context);
  else navigation.open(SCREENS[command](context));
}
