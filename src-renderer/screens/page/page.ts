import { withCommas } from '../../../src-shared/words';
import type { Block, PageView, Tone } from '../../model/view';
import type { Context, Needs } from '../context';
import { keyTip, tipLine, type Controls } from '../control-names';
import type { Item } from '../screen';

/** The usual kind of screen: some words, then a list to choose from. */
export interface Page extends Omit<
  PageView,
  'kind' | 'blocks' | 'items' | 'selected' | 'note' | 'prompt'
> {
  readonly blocks?: readonly Block[];
  readonly items: readonly Item[];
  /** What going back does, for a page that is not on the stack. */
  readonly back?: () => void;
  /** Leaving it leads on and not back, so the prompt does not offer that. */
  readonly isOneWay?: boolean;
  /** What erasing does, where there is something to erase. Otherwise it goes back. */
  readonly erase?: () => void;
}

/** What every page needs, and the parts that this one needs besides. */
export type PageNeeds<Part extends keyof Context = never> = Needs<
  'navigation' | 'feedback' | 'input' | 'preferences' | Part
>;

export const text = (words: string, tone?: Tone): Block => ({ kind: 'text', text: words, tone });

function promptFor(controls: Controls, { erase, isOneWay }: Page): string {
  const choosing =
    controls.device === 'pointer' ? 'Click: pick' : keyTip(controls, 'fire', 'choose');
  // A stick may have no button that erases.
  const leaving =
    (controls.device === 'pad' && keyTip(controls, 'erase', erase ? 'erase' : 'back')) ||
    keyTip(controls, 'menu', 'back');
  return tipLine([choosing], isOneWay ? '' : leaving);
}

export function pageView(page: Page, selected: number, controls: Controls): PageView {
  const { blocks = [], items, back, erase, isOneWay, ...shown } = page;
  return {
    ...shown,
    kind: 'page',
    blocks,
    items: items.map(({ choose, adjust, setLevel, slides, ...item }) => ({
      ...item,
      adjustable: adjust !== undefined,
    })),
    selected,
    note: items[selected]?.note ?? '',
    prompt: items.length > 0 ? promptFor(controls, page) : '',
  };
}

/** The longest bar fills its room. */
export function barsBlock(
  caption: string,
  counts: readonly { label: string; count: number }[],
): Block {
  const most = Math.max(1, ...counts.map(({ count }) => count));
  const bars = counts.map(({ label, count }) => ({
    label,
    length: count / most,
    value: withCommas(count),
  }));
  return { kind: 'bars', caption, bars };
}
