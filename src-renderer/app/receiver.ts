import type { Ref } from 'vue';
import type { InputReceiver } from '../input/receiver';
import type { Intent } from '../model/intent';
import type { Context } from '../screens/context';
import { runCommand } from '../screens/menu/commands';
import type { Screen } from '../screens/screen';
import type { Stores } from './create-stores';

/** Every device's input passes through here, to the cabinet or to the screen that is showing. */
export function createReceiver(
  { input, power, preferences, desktop, feedback }: Stores,
  context: Context,
  showing: Readonly<Ref<Screen>>,
): InputReceiver {
  function act(intent: Intent): void {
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
      case 'mute':
        preferences.change({ muted: !preferences.current.muted });
        break;
      case 'volume':
        preferences.change({ volume: intent.level, muted: false });
        feedback.sound({ kind: 'choose' });
        break;
      case 'command':
        runCommand(context, intent.command);
        break;
      default:
        showing.value.handle(intent);
    }
  }

  return {
    dispatch(intent, device) {
      // Pointing at an item and turning the knob do not set the cursor blinking.
      if (intent.kind !== 'select' && intent.kind !== 'volume') input.noteInput(device);
      act(intent);
    },
    offerPress(press) {
      const { takePress } = showing.value;
      takePress?.(press);
      return takePress !== undefined;
    },
    offerText(edit) {
      const { takeText } = showing.value;
      takeText?.(edit);
      return takeText !== undefined;
    },
  };
}
