import type { PageView } from '../../model/view';
import { hintFor, hintLine, type Controls } from '../control-names';
import type { Page } from './page';

function promptFor(controls: Controls, { erase }: Page): string {
  if (controls.device === 'pointer') return 'Click to choose';
  const leaving =
    controls.device === 'pad'
      ? hintFor(controls, 'erase', erase ? 'erase' : 'back')
      : hintFor(controls, 'menu', 'back');
  return hintLine([hintFor(controls, 'fire', 'choose'), leaving]);
}

export function pageView(page: Page, selected: number, controls: Controls): PageView {
  const { name, title, blocks = [], items } = page;
  return {
    kind: 'page',
    name,
    title,
    blocks,
    items: items.map(({ label, value, adjust }) => ({ label, value, adjustable: Boolean(adjust) })),
    selected,
    note: items[selected]?.note ?? '',
    prompt: items.length > 0 ? promptFor(controls, page) : '',
  };
}
