import type { Ref } from 'vue';
import type { InputReceiver } from '../input/receiver';
import type { Device, Intent, ScreenIntent } from '../model/intent';
import { gameInPlay, type Context } from '../screens/context';
import { loadTitle, runCommand } from '../screens/home/commands';
import { switchLayout } from '../screens/settings/layout';
import { isBusy, type Screen } from '../screens/screen';
import type { Services } from '../services';
import type { Stores } from './create-stores';
import { DoublePressGuard } from './double-press';

/** Every device's input passes through here, to the cabinet or to the screen that is showing. */
export function createReceiver(
  { checkCalendar, now }: Pick<Services, 'checkCalendar' | 'now'>,
  { input, power, preferences, desktop, feedback, screens }: Stores,
  context: Context,
  showing: Readonly<Ref<Screen>>,
): InputReceiver {
  const guard = new DoublePressGuard();

  /** What comes from no device, such as a screen reader's choice, is always meant. */
  function handOver(intent: ScreenIntent, device: Device | undefined): void {
    const screen = showing.value;
    const scene = [screen, gameInPlay(context).id];
    if (!device || guard.admits(intent, device, scene, now())) screen.handle(intent);
  }

  /** On a machine that is off or loading, these keys and buttons wake it like any other. */
  const onlyWakes = ({ kind }: Intent, device: Device | undefined): boolean =>
    (kind === 'layout' || kind === 'close-up') &&
    power.state !== 'on' &&
    (device === 'keyboard' || device === 'pad');

  function act(intent: Intent, device: Device | undefined): void {
    switch (intent.kind) {
      case 'fullscreen':
        void context.bridge.request('setFullscreen', !desktop.fullscreen);
        break;
      case 'power':
        power.toggle();
        break;
      case 'reboot':
        power.boot();
        break;
      case 'switch':
        power.switchMachine();
        break;
      case 'machine':
        power.selectMachine(intent.machine);
        break;
      case 'layout':
        switchLayout(context);
        break;
      case 'close-up':
        preferences.change({ closeUp: !preferences.current.closeUp });
        break;
      case 'load':
        if (!isBusy(screens.stack)) loadTitle(context, intent.title);
        break;
      case 'mute':
        preferences.change({ muted: !preferences.current.muted });
        break;
      case 'volume':
        preferences.change({ volume: intent.level, muted: false });
        feedback.sound({ kind: 'choose' });
        break;
      case 'command':
        if (!isBusy(screens.stack)) runCommand(context, intent.command);
        break;
      default:
        handOver(intent, device);
    }
  }

  return {
    dispatch(intent, device) {
      // Pointing at an item and turning the knob do not set the cursor blinking.
      if (intent.kind !== 'select' && intent.kind !== 'volume') input.noteInput(device);
      checkCalendar();
      act(onlyWakes(intent, device) ? { kind: 'other' } : intent, device);
    },
    offerPress(press) {
      const { takePress } = showing.value;
      takePress?.(press);
      return takePress !== undefined;
    },
    offerText(edit) {
      const { takeText } = showing.value;
      if (takeText) guard.forget();
      takeText?.(edit);
      return takeText !== undefined;
    },
  };
}
