import { tell } from '../services/bridge';
import { controlBoard } from '../screens/board/controls';
import { runCommand } from '../screens/commands';
import { controlPage } from '../screens/page-controls';
import { useDesktopStore } from '../stores/desktop';
import { useInputStore } from '../stores/input';
import { useNavigationStore } from '../stores/navigation';
import { usePowerStore } from '../stores/power';
import type { Device, Intent } from '../model/intent';

/** Every device's intents pass through here on their way to the screen that is showing. */
export function dispatch(intent: Intent, device?: Device): void {
  const power = usePowerStore();
  if (intent.kind !== 'select') useInputStore().use(device);

  if (intent.kind === 'fullscreen') tell('setFullscreen', !useDesktopStore().fullscreen);
  else if (intent.kind === 'power') power.toggle();
  else if (intent.kind === 'reboot') power.reboot();
  else if (intent.kind === 'switch') power.switchMachine();
  else if (intent.kind === 'command') runCommand(intent.command);
  else if (power.state !== 'on') wake(intent);
  else if (useNavigationStore().page) controlPage(intent);
  else controlBoard(intent);
}

/** Gives a key to the page as text, if the page takes text and the key is some. */
export function typeOnPage(character: string): boolean {
  const { typing } = useNavigationStore().page ?? {};
  if (!typing || usePowerStore().state !== 'on') return false;
  if (character === 'Backspace') typing.erase();
  else if (character === 'Paste') typing.paste();
  else if (character.length === 1) typing.type(character);
  else return false;
  return true;
}

/** The press that wakes the machine or skips its boot does nothing else. */
function wake(intent: Intent): void {
  const power = usePowerStore();
  if (intent.kind === 'select' || (intent.kind === 'move' && intent.repeated)) return;
  if (power.state === 'off') power.toggle();
  else power.finishBoot();
}
