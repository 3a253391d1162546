import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef } from 'vue';
import type { Action } from '../../src-shared/profile/settings';
import { STANDARD } from '../input/pad-buttons';
import type { HeldKey } from '../input/receiver';
import type { Device } from '../model/intent';
import type { RawPress } from '../model/presses';

/** Which device the player is using, and what is held down on it. */
export const useInputStore = defineStore('input', () => {
  const device = shallowRef<Device>('keyboard');
  const lastInputAt = shallowRef(performance.now());
  const padIndex = shallowRef<number | null>(null);
  const padLayout = shallowRef(STANDARD);
  const lastPressed = shallowRef('');
  /** While set, it is given the next key or button in place of the game. */
  const capture = shallowRef<((press: RawPress) => void) | null>(null);

  const keys = shallowReactive(new Map<string, HeldKey>());
  const onPads = shallowRef<readonly Action[]>([]);
  /** By id. A set of its own, so that a press wakes one drawn key and not all of them. */
  const heldKeys = shallowReactive(new Set<string>());
  const heldActions = computed(
    () => new Set([...onPads.value, ...[...keys.values()].flatMap(({ action }) => action ?? [])]),
  );

  return {
    device,
    lastInputAt,
    padIndex,
    padLayout,
    lastPressed,
    capture,
    heldKeys,
    heldActions,
    notePress: (name: string): void => void (lastPressed.value = name),
    noteInput(used?: Device): void {
      if (used) device.value = used;
      lastInputAt.value = performance.now();
    },
    notePad(index: number, layout: string): void {
      padIndex.value = index;
      padLayout.value = layout;
    },
    noteNoPads(): void {
      padIndex.value = null;
      if (device.value === 'pad') device.value = 'keyboard';
    },
    offerToCapture(press: RawPress): boolean {
      const take = capture.value;
      take?.(press);
      return take !== null;
    },
    holdKey(code: string, key: HeldKey): void {
      keys.set(code, key);
      heldKeys.add(key.id);
    },
    releaseKey(code: string): void {
      heldKeys.delete(keys.get(code)?.id ?? '');
      keys.delete(code);
    },
    releaseAllKeys(): void {
      keys.clear();
      heldKeys.clear();
    },
    holdOnPads(actions: readonly Action[]): void {
      if (actions.join() !== onPads.value.join()) onPads.value = actions;
    },
  };
});
