import { useInputStore } from '../stores/input';
import { usePreferencesStore } from '../stores/preferences';
import { dispatch, typeOnPage } from './dispatch';
import { actionOfKey, intentOfKey, keyId, keyName, textOfKey } from './keys';
import { Repeater } from './repeater';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock'];

const isFullscreenKey = (event: KeyboardEvent): boolean =>
  event.code === 'F11' || (event.altKey && keyId(event) === 'Enter');

/** Shortcuts belong to the native menu and the system. AltGr types characters. */
const isShortcut = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');

export function listenToKeyboard(): void {
  const input = useInputStore();
  const preferences = usePreferencesStore();
  const repeater = new Repeater((intent) => dispatch(intent, 'keyboard'));
  let repeatingCode = '';

  function press(event: KeyboardEvent): void {
    const { keys } = preferences.current;
    input.holdKey(event.code, { id: keyId(event), action: actionOfKey(event, keys) });
    if (MODIFIERS.includes(event.key)) return;
    input.lastPressed = `Key ${keyName(keyId(event))}`;
    if (input.offerToCapture({ device: 'keyboard', id: keyId(event) })) return;
    if (typeOnPage(textOfKey(event))) {
      input.use('keyboard');
      return;
    }

    const shiftKey = event.shiftKey || event.getModifierState('AltGraph');
    const key = { code: event.code, key: event.key, shiftKey };
    const intent = intentOfKey(key, keys, preferences.machine.symbolKeys);
    if (intent.kind === 'move') {
      repeatingCode = event.code;
      repeater.press(intent.direction);
    } else {
      repeater.release();
      dispatch(intent, 'keyboard');
    }
  }

  addEventListener('keydown', (event) => {
    const isPaste = (event.ctrlKey || event.metaKey) && keyId(event) === 'V';
    if (isPaste && typeOnPage('Paste')) event.preventDefault();
    if (event.code === 'Tab' || (isShortcut(event) && !isFullscreenKey(event))) return;
    if (!MODIFIERS.includes(event.key)) event.preventDefault();
    // A held key counts once; directions repeat at our own pace.
    if (event.repeat) return;
    if (isFullscreenKey(event)) dispatch({ kind: 'fullscreen' }, 'keyboard');
    else press(event);
  });
  addEventListener('keyup', ({ code }) => {
    input.releaseKey(code);
    if (code === repeatingCode) repeater.release();
  });
  // A key held through Alt-Tab never sends its release.
  addEventListener('blur', () => {
    input.releaseAllKeys();
    repeater.release();
  });
}
