import type { Device, Intent, ScreenIntent } from '../model/intent';
import type { TextEdit } from '../model/presses';
import { controlBoard } from '../screens/board/controls';
import { runCommand } from '../screens/commands';
import { controlPage } from '../screens/page-controls';
import { tell } from '../services/bridge';
import { useDesktopStore } from '../stores/desktop';
import { useFeedbackStore } from '../stores/feedback';
import { useInputStore } from '../stores/input';
import { useNavigationStore } from '../stores/navigation';
import { usePowerStore } from '../stores/power';
import { usePreferencesStore } from '../stores/preferences';
import type { InputLink } from './receiver';

/** Every device's intents pass through here on their way to the screen that is showing. */
export function dispatch(intent: Intent, device?: Device): void {
  const power = usePowerStore();
  const preferences = usePreferencesStore();
  if (intent.kind !== 'select' && intent.kind !== 'volume') useInputStore().noteInput(device);

  if (intent.kind === 'fullscreen') tell('setFullscreen', !useDesktopStore().fullscreen);
  else if (intent.kind === 'power') power.toggle();
  else if (intent.kind === 'reboot') power.reboot();
  else if (intent.kind === 'switch') power.switchMachine();
  else if (intent.kind === 'machine') power.selectMachine(intent.machine);
  else if (intent.kind === 'mute') preferences.change({ muted: !preferences.current.muted });
  else if (intent.kind === 'volume') {
    preferences.change({ volume: intent.level, muted: false });
    useFeedbackStore().play({ kind: 'choose' });
  } else if (intent.kind === 'command') runCommand(intent.command);
  else if (power.state !== 'on') wake(intent);
  else if (useNavigationStore().page) controlPage(intent);
  else controlBoard(intent as ScreenIntent);
}

/** Gives a key to the page as text, if the page takes text and the key is some. */
export function typeOnPage(edit: TextEdit): boolean {
  const { typing } = useNavigationStore().page ?? {};
  if (!typing || usePowerStore().state !== 'on') return false;
  if (edit.kind === 'character') typing.type(edit.character);
  else typing[edit.kind]();
  return true;
}

/** The press that wakes the machine or skips its boot does nothing else. */
function wake(intent: Intent): void {
  const power = usePowerStore();
  if (intent.kind === 'select' || (intent.kind === 'move' && intent.repeated)) return;
  if (power.state === 'off') power.toggle();
  else power.finishBoot();
}

export const inputLink = (): InputLink => ({
  receiver: { dispatch, offerText: typeOnPage, offerPress: useInputStore().offerToCapture },
  monitor: useInputStore(),
  bindings: () => usePreferencesStore().current,
  symbolKeys: () => usePreferencesStore().machine.symbolKeys,
});
