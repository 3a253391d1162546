// What works on a page, for its prompt and for the printed card.
import type { Device } from '../../model/intent';
import type { ControlList } from '../../model/view';
import { controlFor, keyTip, tipLine, type Controls } from '../control-names';
import type { Item } from '../screen';

export interface PageWays {
  readonly items: readonly Item[];
  /** Leaving it leads on and not back, so that is not offered. */
  readonly isOneWay?: boolean;
  /** What erasing does, where there is something to erase. Otherwise it goes back. */
  readonly erase?: () => void;
  /** It takes the keyboard's letters as text, or takes the next press on a device to bind it. */
  readonly takes?: 'text' | Exclude<Device, 'pointer'>;
}

export const SELECTING: Record<Device, ControlList[number]> = {
  keyboard: ['Arrows', 'Select'],
  pad: ['Directions', 'Select'],
  pointer: ['Screen', 'Click a choice'],
};

/** Whether left and right change it. In a grid they otherwise move. */
export const hasArrows = ({ adjust, place, cells, isLetter }: Item): boolean =>
  adjust !== undefined && !isLetter && !(place && cells);

const hasLetters = ({ items }: PageWays): boolean => items.some(({ isLetter }) => isLetter);

const BINDING = { keyboard: 'Any key', pad: 'Any button' };

/** A stick may have no button that erases, and among letters that button goes to the one before. */
const wayBack = (controls: Controls, page: PageWays): string =>
  (controls.device === 'pad' &&
    !page.erase &&
    !hasLetters(page) &&
    controlFor(controls, 'erase')) ||
  controlFor(controls, 'menu');

/** While a press is awaited, Escape or any other device calls it off. */
function bindingControls(controls: Controls, device: keyof typeof BINDING): ControlList {
  const others: Record<Device, string> = {
    keyboard: 'Esc',
    pad: device === 'pad' ? '' : 'Any button',
    pointer: controlFor(controls, 'menu'),
  };
  return [
    [BINDING[device], 'Bind it'],
    [others[controls.device], 'Back'],
  ];
}

function listControls(controls: Controls, page: PageWays): ControlList {
  const { device } = controls;
  const { items, takes, erase, isOneWay } = page;
  const hasPickers = items.some(hasArrows);
  const when = (works: unknown, name: string): string => (works ? name : '');
  const [selector, selecting] = SELECTING[device];
  const turnsLetters = hasLetters(page) && device !== 'pointer';
  const isTyping = takes === 'text' && device === 'keyboard';
  return [
    [when(isTyping, 'Letters'), 'Type'],
    [
      when(items.length > 1 || device === 'pointer', turnsLetters ? 'Left, right' : selector),
      selecting,
    ],
    [when(turnsLetters, 'Up, down'), 'Change'],
    [when(hasPickers, device === 'pointer' ? '◂ ▸' : 'Left, right'), 'Change'],
    [controlFor(controls, 'fire'), 'Choose'],
    [when(erase, controlFor(controls, 'erase')), 'Erase'],
    [when(!isOneWay, wayBack(controls, page)), 'Back'],
    [controlFor(controls, 'switch'), 'Other machine'],
  ];
}

export function pageControls(controls: Controls, page: PageWays): ControlList {
  const { takes, items } = page;
  const isBinding = takes === 'keyboard' || takes === 'pad';
  if (!isBinding && items.length === 0) return [];
  const all = isBinding ? bindingControls(controls, takes) : listControls(controls, page);
  return all.filter(([name]) => name);
}

function actionTip(controls: Controls, item: Item): string {
  const isPicker = item.adjust && !item.choose;
  if (item.isLetter && controls.device !== 'pointer') return keyTip(controls, 'fire', 'next');
  if (controls.device === 'pointer') return isPicker ? 'Click: change' : 'Click: pick';
  return isPicker && hasArrows(item)
    ? '←→: change'
    : keyTip(controls, 'fire', isPicker ? 'change' : 'choose');
}

/** What can be done to the selected item, and the way back. */
export function pagePrompt(controls: Controls, page: PageWays, selected: number): string {
  const item = page.items[selected];
  const back = pageControls(controls, page).find(([, effect]) => effect === 'Back');
  const leaving = back ? `${back[0]}: back` : '';
  if (!item || page.takes === 'keyboard' || page.takes === 'pad') return leaving;
  const erasing = page.erase && controls.device === 'pad' && keyTip(controls, 'erase', 'erase');
  const isInert = item.tone === 'faint';
  return tipLine([isInert ? '' : actionTip(controls, item)], erasing || leaving);
}
