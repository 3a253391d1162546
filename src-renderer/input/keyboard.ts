// Turns key presses into intents, from the real keyboard and the drawn ones.
import type { DrawnKeyPress, TextEdit } from '../model/presses';
import { say } from '../model/say';
import { accentOfDeadKey, withAccent } from './dead-keys';
import { keyId, keyName, type PressedKey } from './key-ids';
import { commandOfKey, intentOfKey, textEditOfKey } from './keys';
import type { InputLink } from './receiver';
import { Repeater } from './repeater';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock'];

const isFullscreenKey = (event: KeyboardEvent): boolean =>
  event.key === 'F11' || (event.altKey && keyId(event) === 'Enter');

/** Letters such as ł are typed with a Mac's Option key, which is reported as Alt, and on Windows with Ctrl+Alt. */
const isAltLetter = ({ altKey, key }: KeyboardEvent): boolean =>
  altKey && /^(?![a-z])\p{Script=Latin}$/iu.test(key);

/** Shortcuts belong to the native menu and the system. AltGr types characters. */
const isShortcut = (event: KeyboardEvent): boolean =>
  (event.metaKey || ((event.ctrlKey || event.altKey) && !isAltLetter(event))) &&
  !event.getModifierState('AltGraph');

/** A bare tap of Alt would hand the next key to the menu bar. Alt with a menu's letter still opens it. */
function keepMenuBarShut(event: KeyboardEvent): void {
  if (event.key === 'Alt') event.preventDefault();
}

export function listenToKeyboard(link: InputLink): void {
  const { receiver, monitor, bindings, symbolKeys, keyLegends } = link;
  const repeater = new Repeater((intent) => receiver.dispatch(intent, 'keyboard'));
  let repeatingCode = '';
  /** That of the last key, if it was a dead one. */
  let accent = '';

  /** What a key does to text, given the key before it. */
  function editOf(key: PressedKey, hasAltGr: boolean): TextEdit | null {
    const accented = withAccent(key.key, accent);
    // A key's legend says nothing of what it gives with AltGr.
    accent = key.key === 'Dead' && !hasAltGr ? accentOfDeadKey(key, keyLegends()) : '';
    return textEditOfKey({ ...key, key: accented });
  }

  function releaseAll(): void {
    accent = '';
    monitor.releaseAllKeys();
    repeater.release();
  }

  function press(event: KeyboardEvent): void {
    const { keys } = bindings();
    monitor.holdKey(event.code, { id: keyId(event), command: commandOfKey(event, keys) });
    if (MODIFIERS.includes(event.key)) return;
    const legend = new Map([[event.code, event.key]]);
    monitor.notePress(() => say.keys.pressed.key({ name: keyName(keyId(event), legend) }));
    if (receiver.offerPress({ device: 'keyboard', id: keyId(event) })) return;

    const hasAltGr = event.getModifierState('AltGraph');
    const key = { code: event.code, key: event.key, shiftKey: event.shiftKey || hasAltGr };
    const edit = editOf(key, hasAltGr);
    if (edit && receiver.offerText(edit)) {
      monitor.noteInput('keyboard');
      return;
    }

    const intent = intentOfKey(key, keys, symbolKeys());
    if (intent.kind === 'move') {
      repeatingCode = event.code;
      repeater.press(intent.direction);
    } else {
      repeater.release();
      receiver.dispatch(intent, 'keyboard');
    }
  }

  addEventListener('keydown', (event) => {
    const isPaste = (event.ctrlKey || event.metaKey) && keyId(event) === 'V';
    if (isPaste && receiver.offerText({ kind: 'paste' })) event.preventDefault();
    keepMenuBarShut(event);
    // macOS sends no release while Cmd is down, and a native menu keeps the releases to itself.
    if (isShortcut(event)) releaseAll();
    if (event.key === 'Tab' || (isShortcut(event) && !isFullscreenKey(event))) return;
    if (!MODIFIERS.includes(event.key)) event.preventDefault();
    // A held key counts once; directions repeat at our own pace.
    if (event.repeat) return;
    if (isFullscreenKey(event)) receiver.dispatch({ kind: 'fullscreen' }, 'keyboard');
    else press(event);
  });
  addEventListener('keyup', (event) => {
    keepMenuBarShut(event);
    monitor.releaseKey(event.code);
    if (event.code === repeatingCode) repeater.release();
  });
  // A key held through Alt-Tab never sends its release.
  addEventListener('blur', releaseAll);
}

/** A click on one of the machine's drawn keys. */
export function pressDrawnKey(
  { receiver, symbolKeys }: InputLink,
  { key, isShifted }: DrawnKeyPress,
): void {
  const real: PressedKey = { code: key.id, key: key.id, shiftKey: false };
  const edit = isShifted ? null : textEditOfKey(real);
  if (edit && receiver.offerText(edit)) return;
  // A drawn key does what is printed on it, so the player's own bindings do not apply.
  const plain = intentOfKey(real, {}, symbolKeys());
  receiver.dispatch(isShifted ? (key.shifted ?? plain) : plain, 'pointer');
}
