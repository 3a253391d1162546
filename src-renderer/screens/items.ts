// The kinds of item that pages are made of.
import { shallowRef } from 'vue';
import { clamp, wrap } from '../../src-shared/numbers';
import { MAX_LEVEL, type Preferences } from '../../src-shared/profile/settings';
import { tell } from '../services/bridge';
import { useFeedbackStore } from '../stores/feedback';
import { useNavigationStore } from '../stores/navigation';
import { usePreferencesStore } from '../stores/preferences';
import type { Item, Page } from './page';

type NameOf<T> = {
  [K in keyof Preferences]: Preferences[K] extends T ? K : never;
}[keyof Preferences];

export const backItem = (label = 'Back'): Item => ({ label, choose: useNavigationStore().back });

export function link(label: string, page: () => Page, note?: string): Item {
  return { label, note, choose: () => useNavigationStore().open(page) };
}

/** Steps round a ring of options. */
export function picker<T>(
  label: string,
  options: readonly T[],
  current: T,
  nameOf: (option: T) => string,
  pick: (option: T) => void,
): Item {
  const adjust = (step: number): void =>
    pick(options[wrap(options.indexOf(current) + step, options.length)] ?? current);
  return { label, value: nameOf(current), adjust };
}

/** Makes items that copy a text, and then say so for as long as it is the same text. */
export function copyItem(label: string): (copyable: string) => Item {
  const copied = shallowRef('');
  return (copyable) => ({
    label,
    note: copied.value === copyable ? 'Copied.' : '',
    choose() {
      tell('copy', (copied.value = copyable));
      useFeedbackStore().announce('Copied.');
    },
  });
}

export function onOff(label: string, on: boolean, set: (on: boolean) => void): Item {
  return picker(label, [false, true], on, (value) => (value ? 'On' : 'Off'), set);
}

export function toggle(label: string, name: NameOf<boolean>, note?: string): Item {
  const { current, change } = usePreferencesStore();
  return { ...onOff(label, current[name], (on) => change({ [name]: on })), note };
}

export function level(label: string, name: NameOf<number>, note?: string): Item {
  const { current, change } = usePreferencesStore();
  return {
    label,
    note,
    value: current[name] === 0 ? 'None' : String(current[name]),
    slides: true,
    adjust: (step) => change({ [name]: clamp(current[name] + step, 0, MAX_LEVEL) }),
    choose: () => change({ [name]: wrap(current[name] + 1, MAX_LEVEL + 1) }),
  };
}
