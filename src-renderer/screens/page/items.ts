// The kinds of item that pages are made of.
import { shallowRef } from 'vue';
import { range, wrap } from '../../../src-shared/numbers';
import { say } from '../../model/say';
import { named, type ChoiceName } from '../choices';
import type { Needs } from '../context';
import type { ChoosableItem, Item, Screen } from '../screen';

export const choice = (name: ChoiceName, choose: () => void): ChoosableItem => ({
  ...named(name),
  choose,
});

export const backItem = ({ navigation }: Needs<'navigation'>, name: ChoiceName = 'back'): Item =>
  choice(name, navigation.back);

/** Opens another screen, which is made only when it is chosen. */
export const link = <Given extends Needs<'navigation'>>(
  context: Given,
  name: ChoiceName,
  screenOf: (context: Given) => Screen,
): ChoosableItem => choice(name, () => context.navigation.open(screenOf(context)));

/** An item that cannot be had yet. Its note says why, and choosing it says that again. */
export function unavailableItem(
  { feedback }: Needs<'feedback'>,
  name: ChoiceName,
  note: string,
): Item {
  return { ...choice(name, () => feedback.announce(note)), note, tone: 'faint' };
}

/** Steps round a ring of options. A value that is none of them enters the ring at either end. */
export function picker<T>(
  name: ChoiceName,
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
  return { ...named(name), value: nameOf(current), adjust };
}

export function onOff(name: ChoiceName, on: boolean, set: (on: boolean) => void): Item {
  return picker(name, [false, true], on, (value) => (value ? say.common.on : say.common.off), set);
}

/** Gives a maker of items that copy a text. The item whose text was copied last says so. */
export function copyItems({
  bridge,
  feedback,
}: Needs<'bridge' | 'feedback'>): (name: ChoiceName, copyable: string) => Item {
  const copied = shallowRef('');
  return (name, copyable) => ({
    ...named(name),
    note: copied.value === copyable ? say.common.copied : '',
    choose() {
      copied.value = copyable;
      void bridge.request('copy', copyable);
      feedback.announce(say.common.copied);
    },
  });
}

/** A page has room for ten rows, or for eight and the item that turns it. */
const MOST_ROWS = { alone: 10, withTurner: 8 };

export interface RowPages<T> {
  readonly shown: () => readonly T[];
  /** The item that turns the pages, if there is more than one. */
  readonly items: () => Item[];
}

/** Shows the rows of a long game a page at a time. */
export function rowPages<T>(rows: readonly T[]): RowPages<T> {
  const perPage = rows.length > MOST_ROWS.alone ? MOST_ROWS.withTurner : MOST_ROWS.alone;
  const starts = range(Math.ceil(rows.length / perPage)).map((page) => page * perPage);
  const first = shallowRef(0);
  const nameOf = (start: number): string =>
    `${start + 1}-${Math.min(rows.length, start + perPage)}`;
  const turnTo = (start: number): void => void (first.value = start);
  return {
    shown: () => rows.slice(first.value, first.value + perPage),
    items: () => (starts.length > 1 ? [picker('rows', starts, first.value, nameOf, turnTo)] : []),
  };
}
