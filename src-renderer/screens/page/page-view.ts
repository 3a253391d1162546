import type { ItemView, PageView } from '../../model/view';
import { keyTip, tipLine, type Controls } from '../control-names';
import type { Item, Page } from './page';

function promptFor(controls: Controls, { erase, isOneWay }: Page): string {
  if (controls.device === 'pointer') return 'Click to choose';
  const leaving =
    controls.device === 'pad'
      ? keyTip(controls, 'erase', erase ? 'erase' : 'back')
      : keyTip(controls, 'menu', 'back');
  return tipLine([keyTip(controls, 'fire', 'choose'), isOneWay ? '' : leaving]);
}

function itemView(item: Item): ItemView {
  const { label, value, adjust, level, emblem, note, place, cells, tone, isLetter } = item;
  const adjustable = Boolean(adjust);
  return { label, value, adjustable, level, emblem, note, place, cells, tone, isLetter };
}

export function pageView(page: Page, selected: number, controls: Controls): PageView {
  const { name, title, emblem, isTitleScreen, example, poster, heads, blocks = [], items } = page;
  return {
    kind: 'page',
    name,
    title,
    emblem,
    isTitleScreen,
    example,
    poster,
    heads,
    blocks,
    items: items.map(itemView),
    selected,
    note: items[selected]?.note ?? '',
    prompt: items.length > 0 ? promptFor(controls, page) : '',
  };
}
