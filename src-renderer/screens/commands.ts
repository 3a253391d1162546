// What the native menu, the console keys and the command line can ask for.
import type { LaunchRequest, MenuCommand } from '../../src-shared/bridge';
import { useGameStore } from '../stores/game';
import { useNavigationStore } from '../stores/navigation';
import { usePowerStore } from '../stores/power';
import { creditsPage, helpPage } from './help-pages';
import { requestNewGame } from './new-game';
import { settingsPage } from './settings-pages';
import { openStatistics } from './statistics-page';

export function runCommand(command: MenuCommand): void {
  const navigation = useNavigationStore();
  const power = usePowerStore();
  if (command === 'switch') {
    power.switchMachine();
    return;
  }
  power.finishBoot();
  navigation.close();
  if (command === 'new-game') requestNewGame();
  else if (command === 'statistics') openStatistics();
  else navigation.open({ settings: settingsPage, help: helpPage, credits: creditsPage }[command]);
}

export function applyLaunchRequest({ machine, seed }: LaunchRequest): void {
  if (machine) usePowerStore().selectMachine(machine);
  if (seed === undefined) return;
  const { game, status } = useGameStore();
  useNavigationStore().close();
  if (status !== 'playing' || game.codemaker.seed !== seed) requestNewGame(seed);
}
