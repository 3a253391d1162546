import type { DrawnKeyPress } from '../model/presses';
import type { PressedKey } from './key-ids';
import { intentOfKey, textEditOfKey } from './keys';
import type { InputLink } from './receiver';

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
