import { say } from '../../model/say';
import type { Theme } from '../../model/theme';
import type { Block, PageView, Tone } from '../../model/view';
import type { Context, Needs } from '../context';
import type { Controls } from '../control-names';
import { pageControls, pagePrompt, type PageWays } from './page-controls';
import { PAGE_THEMES, type PageName } from './page-names';

/** The usual kind of screen: some words, then a list to choose from. */
export interface Page
  extends
    PageWays,
    Omit<
      PageView,
      'kind' | 'name' | 'theme' | 'blocks' | 'items' | 'selected' | 'note' | 'prompt' | 'controls'
    > {
  readonly name: PageName;
  readonly theme?: Theme;
  readonly blocks?: readonly Block[];
  /** What going back does, for a page that is not on the stack. */
  readonly back?: () => void;
}

/** What every page needs, and the parts that this one needs besides. */
export type PageNeeds<Part extends keyof Context = never> = Needs<
  'navigation' | 'feedback' | 'input' | 'preferences' | Part
>;

export const text = (words: string, tone?: Tone): Block => ({ kind: 'text', text: words, tone });

export function pageView(page: Page, selected: number, controls: Controls): PageView {
  const { blocks = [], items, back, erase, isOneWay, takes, ...shown } = page;
  return {
    ...shown,
    kind: 'page',
    theme: page.theme ?? PAGE_THEMES[page.name],
    blocks,
    items: items.map(({ choose, adjust, setLevel, slides, ...item }) => ({
      ...item,
      adjustable: adjust !== undefined,
    })),
    selected,
    note: items[selected]?.note ?? '',
    prompt: pagePrompt(controls, page, selected),
    controls: pageControls(controls, page),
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
    value: say.format.number(count),
  }));
  return { kind: 'bars', caption, bars };
}
