import { shallowRef, type Ref } from 'vue';
import type { DrawnKey, DrawnKeyPress } from '../../model/presses';

interface StickyShift {
  readonly isShifted: Readonly<Ref<boolean>>;
  readonly press: (key: DrawnKey) => void;
}

/** A mouse cannot hold two keys, so a clicked shift stays down for the next one. */
export function useStickyShift(onPress: (press: DrawnKeyPress) => void): StickyShift {
  const isShifted = shallowRef(false);

  function press(key: DrawnKey): void {
    const wasShifted = isShifted.value;
    isShifted.value = key.id.startsWith('Shift') && !wasShifted;
    onPress({ key, isShifted: wasShifted });
  }

  return { isShifted, press };
}
