import type { PageView } from '../../model/view';
import { buttonFor, keyFor, type Controls } from '../control-names';
import type { Page } from './page';

function promptFor(controls: Controls, { erase }: Page): string {
  switch (controls.device) {
    case 'keyboard':
      return `${keyFor(controls, 'fire')}: choose  ${keyFor(controls, 'menu')}: back`;
    case 'pad': {
      const back = buttonFor(controls, 'erase');
      return `${buttonFor(controls, 'fire')}: choose${back && `  ${back}: ${erase ? 'erase' : 'back'}`}`;
    }
    case 'pointer':
      return 'Click to choose';
  }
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
