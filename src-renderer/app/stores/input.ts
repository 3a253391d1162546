import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef } from 'vue';
import type { Action } from '../../../src-shared/profile/settings';
import { STANDARD, type PadMake } from '../../input/pad-buttons';
import type { HeldKey, InputMonitor } from '../../input/receiver';
import type { Device, PadInTurn, PadOwners } from '../../model/intent';
import type { InputPort } from '../../screens/context';
import type { Services } from '../../services';

/** Which device the player is using, and what is held down on it. */
export interface InputStore extends InputPort, InputMonitor {
  readonly lastInputAt: number;
  isVeiled: boolean;
  /** The pad last used, while any is connected. */
  readonly padIndex: number | null;
  /** Never saved, since the system numbers the pads afresh. */
  padOwners: PadOwners;
}

export function createInputStore({ now, keyLegends }: Services): InputStore {
  return defineStore('input', () => {
    const device = shallowRef<Device>('keyboard');
    const lastInputAt = shallowRef(now());
    const padIndex = shallowRef<number | null>(null);
    const padLayout = shallowRef(STANDARD);
    const padMake = shallowRef<PadMake>('generic');
    const nameLastPress = shallowRef<() => string>(() => '');
    const padInTurn = shallowRef<PadInTurn>('any');
    const padOwners = shallowRef<PadOwners>([[], []]);
    const isVeiled = shallowRef(false);

    const keysByCode = shallowReactive(new Map<string, HeldKey>());
    const onPads = shallowRef<readonly Action[]>([]);
    /** Not derived from `keysByCode`, so that a press wakes one drawn key and not all of them. */
    const heldKeys = shallowReactive(new Set<string>());
    const heldCommands = computed(() => {
      const onKeys = [...keysByCode.values()].flatMap(({ command }) => command ?? []);
      return new Set([...onPads.value, ...onKeys]);
    });

    const monitor: InputMonitor = {
      noteInput(used) {
        if (used) device.value = used;
        lastInputAt.value = now();
      },
      notePad(index, layout, make) {
        padIndex.value = index;
        padLayout.value = layout;
        padMake.value = make;
      },
      noteNoPads() {
        padIndex.value = null;
        if (device.value === 'pad') device.value = 'keyboard';
      },
      notePadInTurn(pad) {
        padInTurn.value = pad;
      },
      notePress(name) {
        if (!isVeiled.value) nameLastPress.value = name;
      },
      holdKey(code, key) {
        if (isVeiled.value) return;
        keysByCode.set(code, key);
        heldKeys.add(key.id);
      },
      releaseKey(code) {
        heldKeys.delete(keysByCode.get(code)?.id ?? '');
        keysByCode.delete(code);
      },
      releaseAllKeys() {
        keysByCode.clear();
        heldKeys.clear();
      },
      holdOnPads(actions) {
        const shown = isVeiled.value ? [] : actions;
        if (shown.join() !== onPads.value.join()) onPads.value = shown;
      },
    };
    return {
      device,
      lastInputAt,
      padIndex,
      padLayout,
      padMake,
      keyLegends,
      lastPressed: computed(() => nameLastPress.value()),
      padInTurn,
      padOwners,
      freePads(): void {
        padOwners.value = [[], []];
      },
      isVeiled,
      heldKeys,
      heldCommands,
      ...monitor,
    };
  })();
}
