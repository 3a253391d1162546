// The kinds of item that pages are made of.
import { shallowRef } from 'vue';
import { wrap } from '../../../src-shared/numbers';
import type { Needs } from '../context';
import type { Screen } from '../screen';
import type { ChoosableItem, Item } from './page';

export function backItem({ navigation }: Needs<'navigation'>, label = 'Back'): Item {
  return { label, choose: navigation.back };
}

/** Opens another screen, which is made only when it is chosen. */
export function link<Given extends Needs<'navigation'>>(
  context: Given,
  label: string,
  screenOf: (context: Given) => Screen,
  note?: string,
): ChoosableItem {
  return { label, note, choose: () => context.navigation.open(screenOf(context)) };
}

/** An item that cannot be had yet. Its note says why, and choosing it says that again. */
export function unavailableItem(
  { feedback }: Needs<'feedback'>,
  label: string,
  note: string,
): Item {
  return { label, note, tone: 'faint', choose: () => feedback.announce(note) };
}

/** Steps round a ring of options. A value that is none of them enters the ring at either end. */
export function picker<T>(
  label: string,
  options: readonly T[],
  current: T,
  nameOf: (option: T) => string,
  pick: (option: T) => void,
): Item {
  function adjust(step: 1 | -1): void {
    const index = options.indexOf(current);
    const from = index < 0 && step < 0 ? 0 : index;
    // An option may itself be undefined, so there is no telling it from a missing one.
    pick(options[wrap(from + step, options.length)] as T);
  }
  return { label, value: nameOf(current), adjust };
}

export function onOff(label: string, on: boolean, set: (on: boolean) => void): Item {
  return picker(label, [false, true], on, (value) => (value ? 'On' : 'Off'), set);
}

/** Gives a maker of items that copy a text. The item whose text was copied last says so. */
export function copyItems({
  bridge,
  feedback,
}: Needs<'bridge' | 'feedback'>): (label: string, copyable: string) => Item {
  const copied = shallowRef('');
  return (label, copyable) => ({
    label,
    note: copied.value === copyable ? 'Copied.' : '',
    choose() {
      copied.value = copyable;
      void bridge.request('copy', copyable);
      feedback.announce('Copied.');
    },
  });
}
