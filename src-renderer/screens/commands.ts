// What the native menu, the console keys and the command line can ask for.
import type { LaunchRequest, MenuCommand } from '../../src-shared/bridge';
import { parseGameCode } from '../../src-shared/engine/game-code';
import { dealFresh } from '../stores/dealing';
import { useNavigationStore } from '../stores/navigation';
import { usePowerStore } from '../stores/power';
import { coachPage } from './coach/coach-page';
import { creditsPage, helpPage } from './help-pages';
import { modesPage } from './modes/modes-page';
import { enterDaily, enterMode, lastChoices, offerCode, offerKnown, playAgain } from './new-game';
import { openStatistics } from './records/statistics-page';
import { settingsPage } from './settings-pages';

export function runCommand(command: MenuCommand): void {
  const navigation = useNavigationStore();
  const power = usePowerStore();
  if (command === 'switch') {
    power.switchMachine();
    return;
  }
  power.finishBoot();
  navigation.close();
  const pages = {
    modes: modesPage,
    coach: coachPage,
    settings: settingsPage,
    help: helpPage,
    credits: creditsPage,
  };
  if (command === 'new-game') playAgain();
  else if (command === 'statistics') openStatistics();
  else navigation.open(pages[command]);
}

export async function applyLaunchRequest({
  machine,
  mode,
  seed,
  code,
}: LaunchRequest): Promise<void> {
  if (machine) usePowerStore().selectMachine(machine);
  const fixed = code === undefined ? undefined : parseGameCode(code);
  if (fixed?.ok) await offerCode(fixed.value);
  else if (seed !== undefined) await offerKnown(dealFresh(lastChoices(mode ?? 'classic'), seed));
  else if (mode === 'daily') await enterDaily();
  else if (mode) enterMode(mode);
}
