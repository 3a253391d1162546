import { shallowRef, type Ref } from 'vue';
import { dispatch, typeOnPage } from '../../input/dispatch';
import type { Intent } from '../../model/intent';
import { intentOfKey, textOfKey } from '../../input/keys';
import { usePreferencesStore } from '../../stores/preferences';

export interface DrawnKey {
  /** The real key that it stands for: see `keyId`. */
  readonly id: string;
  /** What it means with shift, where that differs. */
  readonly shifted?: Intent;
}

interface DrawnKeys {
  /** A mouse cannot hold two keys, so a clicked shift stays down for the next one. */
  readonly isShifted: Ref<boolean>;
  readonly press: (key: DrawnKey) => void;
}

export function useDrawnKeys(): DrawnKeys {
  const preferences = usePreferencesStore();
  const isShifted = shallowRef(false);

  function press({ id, shifted }: DrawnKey): void {
    const wasShifted = isShifted.value;
    isShifted.value = id.startsWith('Shift') && !wasShifted;
    const key = { code: id, key: id, shiftKey: false };
    if (!wasShifted && typeOnPage(textOfKey(key))) return;
    // The legends are printed on, so the player's own bindings do not apply.
    const plain = intentOfKey(key, {}, preferences.machine.symbolKeys);
    dispatch(wasShifted ? (shifted ?? plain) : plain, 'pointer');
  }

  return { isShifted, press };
}
