// What works on a page, for its prompt and for the printed card.
import { keyName } from '../../input/key-ids';
import type { Device } from '../../model/intent';
import { say } from '../../model/say';
import type { ControlList } from '../../model/view';
import { controlFor, keyTip, tip, tipLine, type Controls } from '../control-names';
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

/** In characters. A page's type is narrower than that of the Original boards. */
export const PAGE_PROMPT_WIDTH = 34;

export function selecting(device: Device): ControlList[number] {
  if (device === 'pointer') return [say.pages.presses.screen, say.pages.effects.clickChoice];
  const directions = device === 'pad' ? say.pages.presses.dPad : say.pages.presses.arrows;
  return [directions, say.pages.effects.select];
}

/** Whether left and right change it. In a grid they otherwise move. */
export const hasArrows = ({ adjust, place, cells, isLetter }: Item): boolean =>
  adjust !== undefined && !isLetter && !(place && cells);

const hasLetters = ({ items }: PageWays): boolean => items.some(({ isLetter }) => isLetter);

const isBinding = ({ takes }: PageWays): boolean => takes === 'keyboard' || takes === 'pad';

/** While a press is awaited, Escape or any other device calls it off. */
function wayOutOfBinding(controls: Controls, { takes }: PageWays): string {
  switch (controls.device) {
    case 'keyboard':
      return keyName('Escape');
    case 'pad':
      return takes === 'pad' ? '' : say.pages.presses.anyButton;
    case 'pointer':
      return controlFor(controls, 'menu');
  }
}

/** What leaves the page. Empty if nothing does. */
function wayBack(controls: Controls, page: PageWays): string {
  if (isBinding(page)) return wayOutOfBinding(controls, page);
  if (page.isOneWay || page.items.length === 0) return '';
  // A stick may have no button that erases, and among letters that button goes to the one before.
  const canErase = controls.device === 'pad' && !page.erase && !hasLetters(page);
  return (canErase && controlFor(controls, 'erase')) || controlFor(controls, 'menu');
}

function bindingControls(controls: Controls, page: PageWays): ControlList {
  const press = page.takes === 'pad' ? say.pages.presses.anyButton : say.pages.presses.anyKey;
  return [
    [press, say.pages.effects.bind],
    [wayBack(controls, page), say.pages.effects.back],
  ];
}

function listControls(controls: Controls, page: PageWays): ControlList {
  const { device } = controls;
  const { items, takes, erase } = page;
  const hasPickers = items.some(hasArrows);
  const when = (works: unknown, name: string): string => (works ? name : '');
  const [selector, selects] = selecting(device);
  const turnsLetters = hasLetters(page) && device !== 'pointer';
  const isTyping = takes === 'text' && device === 'keyboard';
  const sideways = say.pages.presses.leftAndRight;
  return [
    [when(isTyping, say.pages.presses.letters), say.pages.effects.type],
    [when(items.length > 1 || device === 'pointer', turnsLetters ? sideways : selector), selects],
    [when(turnsLetters, say.pages.presses.upAndDown), say.pages.effects.change],
    [when(hasPickers, device === 'pointer' ? '◂ ▸' : sideways), say.pages.effects.change],
    [controlFor(controls, 'fire'), say.pages.effects.choose],
    [when(erase, controlFor(controls, 'erase')), say.pages.effects.erase],
    [wayBack(controls, page), say.pages.effects.back],
    [controlFor(controls, 'switch'), say.pages.effects.otherMachine],
  ];
}

export function pageControls(controls: Controls, page: PageWays): ControlList {
  if (!isBinding(page) && page.items.length === 0) return [];
  const all = isBinding(page) ? bindingControls(controls, page) : listControls(controls, page);
  return all.filter(([name]) => name);
}

function actionTip(controls: Controls, item: Item): string {
  const isPicker = item.adjust && (!item.choose || item.setLevel);
  const effect = isPicker ? say.pages.tips.change : say.pages.tips.choose;
  if (controls.device === 'pointer') return tip(say.pages.presses.click, effect);
  if (item.isLetter) return keyTip(controls, 'fire', say.pages.tips.next);
  return isPicker && hasArrows(item) ? tip('←→', effect) : keyTip(controls, 'fire', effect);
}

/** What can be done to the selected item, and the way back. */
export function pagePrompt(controls: Controls, page: PageWays, selected: number): string {
  const item = page.items[selected];
  const leaving = tip(wayBack(controls, page), say.pages.tips.back);
  if (!item || isBinding(page)) return leaving;
  const erasing =
    page.erase && controls.device === 'pad' && keyTip(controls, 'erase', say.pages.tips.erase);
  const isInert = item.tone === 'faint';
  return tipLine([isInert ? '' : actionTip(controls, item)], erasing || leaving, PAGE_PROMPT_WIDTH);
}
