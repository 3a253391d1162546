import { useEventListener } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';
import type { KeyLegends } from '../input/key-ids';

declare global {
  interface Navigator {
    readonly keyboard: { getLayoutMap(): Promise<KeyLegends> };
  }
}

/** No event tells of a new layout, so it is read again whenever the window gets the focus. */
export function followKeyLegends(): Readonly<Ref<KeyLegends>> {
  const legends = shallowRef<KeyLegends>(new Map());
  const read = (): void =>
    void navigator.keyboard.getLayoutMap().then((map) => (legends.value = map));
  useEventListener('focus', read);
  read();
  return legends;
}
